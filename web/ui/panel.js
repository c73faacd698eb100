// The right column of a handout's tab: what is on the pages, and how to print them.

import {showFile} from '../app/material.js';
import {preview} from '../app/preview.js';
import {partId, partsAreCurrent, startAfresh} from '../app/sheets.js';
import {command, knownFields, sheet, state} from '../app/state.js';
import {h} from '../lib/dom.js';
import {sentence} from '../lib/words.js';
import {partAt} from '../work/address.js';
import {columnsView} from './columns.js';
import {icon, iconButton} from './icons.js';
import {outcomeView} from './outcome.js';
import {partEditor} from './part-editor.js';
import {additions, partList} from './parts.js';
import {noticeBox} from './problems.js';
import {openEditor} from './tools.js';
import {invitation, markdownPaths, writingView} from './writing.js';

/** @import {Made} from '../protocol.js' */

/** @param {string[] | undefined} advice */
export const adviceView = (advice) =>
  Boolean(advice?.length) &&
  h('div.advice', {}, icon('printer'), h('p', {}, advice?.map((line) => sentence(line, knownFields())).join(' ')));

/** @param {Made} made */
function head({root}) {
  return h(
    'div.panel-head',
    {},
    h(
      'div.words',
      {},
      h('h2', {id: partId([]), tabindex: -1}, root.title),
      root.detail && h('p.detail', {}, root.detail),
    ),
    Boolean(root.fields?.length) && iconButton('edit', `Edit ${root.title}`, () => openEditor([])),
  );
}

/** @param {Made | undefined} made */
function contents(made) {
  const edited = state.editing && partAt(made?.root, state.editing.at);
  if (state.editing && edited) return [partEditor(state.editing, edited)];
  const [key, paths, source] = [command()?.markdown, markdownPaths(), sheet()?.source];
  const more = made ? additions([], made.root) : [];
  const help = command()?.help;
  const bare = made && !key && !source && !made.outcome && !made.root.parts?.length;
  const leave = h('button.link', {type: 'button', onclick: startAfresh}, 'Put this file away');
  const takeEntries = () => paths.forEach((path) => showFile(path, {path, entries: true}));
  return [
    made && head(made),
    source && columnsView(source),
    key && (paths.length ? writingView(key, paths) : made && !sheet()?.edited && invitation(key)),
    paths.length === 1 && h('button.link.other', {type: 'button', onclick: takeEntries}, 'Make cards of this text'),
    bare && help && h('p.quiet', {}, sentence(help)),
    made?.outcome && outcomeView(made.outcome),
    made &&
      h(
        'div.listing',
        {'aria-busy': !partsAreCurrent()},
        partList([], made.root),
        (more.some(Boolean) || source) && h('div.more', {}, more, source && leave),
      ),
  ];
}

export function panel() {
  const made = preview().value;
  return h(
    'section.panel',
    {key: state.tab, 'aria-label': 'Contents'},
    h('div.panel-body', {tabindex: made?.outcome ? 0 : undefined}, contents(made)),
    noticeBox(made?.notices),
    adviceView(made?.advice),
  );
}

// A zine's Markdown, written beside its pages.

import {ask} from '../app/calls.js';
import {withText} from '../app/material.js';
import {addPicture} from '../app/opening.js';
import {problemLine, reasons} from '../app/messages.js';
import {previewProblems} from '../app/preview.js';
import {Query} from '../app/query.js';
import {command, commit, sheet, state, update, work} from '../app/state.js';
import {decodeText} from '../lib/bytes.js';
import {h, withValue} from '../lib/dom.js';
import {fileName} from '../lib/files.js';
import {newSheet, withSheet, without} from '../work/work.js';
import {options} from './controls.js';
import {problemBox} from './problems.js';

/** @import {Opened} from '../protocol.js' */

const FIRST_DRAFT = `---
title: My Own Zine
cover: flask
---

# The first chapter

Write here, and the pages follow. Stars make words *slanted* or **bold**.

> A line that starts like this one is set apart, as an aside.

- A dash starts a list
- of as many things as you like
`;

/** What the buttons over the text put in. */
const PIECES = [
  {label: 'Chapter', value: '# A new chapter'},
  {label: 'Aside', value: '> An aside.'},
  {label: 'Table', value: '| d4 | Result |\n|---|---|\n| 1–2 | One thing |\n| 3–4 | Another |'},
  {label: 'New page', value: '\\pagebreak'},
];

/** The text of a file of the served folder. @type {Query<Opened>} */
const onDisk = new Query();
/** Which file is in the box, if the zine has several. */
let chosenPath = '';

/** The Markdown files of the sheet in view. */
export function markdownPaths() {
  const key = command()?.markdown;
  const named = key ? [sheet()?.values[key] ?? []].flat().map(String) : [];
  return named.filter(
    (path) => work().files[path] != null || state.catalogue.material.some((file) => file.path === path),
  );
}

/** @param {string} key */
function beginWriting(key) {
  const written = state.catalogue.material.find(({kind, path}) => kind === 'markdown' && path === 'zine.md');
  const begun = written ? work() : withText('zine.md', FIRST_DRAFT);
  commit('begin a zine', withSheet(begun, state.tab, newSheet({...sheet()?.values, [key]: ['zine.md']})));
  update({focus: ['markdown']});
}

/** @param {string} key */
export const invitation = (key) =>
  h(
    'div.invitation',
    {},
    h(
      'p',
      {},
      'This is the rule booklet of your game. You can also write a zine of your own, and see it set as you type.',
    ),
    h('button.button.go', {type: 'button', onclick: () => beginWriting(key)}, 'Write my own'),
  );

const box = () => /** @type {HTMLTextAreaElement} */ (document.getElementById('markdown'));

/**
 * @param {string} path
 * @param {string} text
 */
function write(path, text) {
  leaveCover();
  const next = withText(path, text);
  const current = sheet();
  commit(
    `write ${fileName(path)}`,
    current ? withSheet(next, state.tab, {...current, ...newSheet(current.values)}) : next,
    path,
  );
}

/**
 * Puts a paragraph in after the line that the caret is on.
 * @param {string} path
 * @param {string} piece
 */
function insert(path, piece) {
  const area = box();
  const lineEnd = `${area.value}\n`.indexOf('\n', area.selectionEnd || area.value.length);
  area.setRangeText(`\n\n${piece}\n`, lineEnd, lineEnd, 'end');
  area.focus();
  write(path, area.value);
}

/** Turns past the cover once the GM writes below the first heading, so that the words can be seen being set. */
function leaveCover() {
  const {value, selectionEnd} = box();
  const stage = document.querySelector('.stage');
  if (stage?.scrollTop === 0 && /^#/m.test(value.slice(0, selectionEnd)))
    stage.querySelector('.page + .page')?.scrollIntoView();
}

/** @param {number} line From 1. */
function showLine(line) {
  const area = box();
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.focus();
}

/** @param {string} path */
function textOf(path) {
  const own = work().files[path];
  if (own != null) return {text: decodeText(own)};
  const {value, error} = onDisk.want([path, state.revision], (signal) => ask('open', {path, entries: false}, {signal}));
  return {text: value?.path === path ? value.text : undefined, error};
}

/**
 * @param {string} key
 * @param {string[]} paths
 */
export function writingView(key, paths) {
  const path = paths.includes(chosenPath) ? chosenPath : (paths[0] ?? '');
  const {text, error} = textOf(path);
  const problems = previewProblems().filter(({file}) => file === path);
  const picture = async () => {
    const added = await addPicture();
    if (added) insert(path, `![${fileName(added)}](<${added}>)`);
  };
  const stop = () =>
    commit('go back to the rules', withSheet(work(), state.tab, newSheet(without(sheet()?.values ?? {}, [key]))));
  const choose = withValue((value) => {
    chosenPath = value;
    update();
  });
  const button = (/** @type {string} */ label, /** @type {() => void} */ onclick) =>
    h('button.button.small', {key: label, type: 'button', disabled: text == null, onclick}, label);
  return h(
    'div.writing',
    {},
    paths.length > 1 &&
      h(
        'select',
        {'aria-label': 'Which file', value: path, onchange: choose},
        options(paths.map((value) => ({value, label: value}))),
      ),
    h(
      'div.actions',
      {role: 'group', 'aria-label': 'Put in'},
      [...PIECES, ...(command()?.snippets ?? [])].map(({label, value}) =>
        button(label ?? value, () => insert(path, value)),
      ),
      button('Picture…', picture),
    ),
    error && problemBox(reasons(error)),
    h('textarea', {
      key: path,
      id: 'markdown',
      'aria-label': `The text of ${fileName(path)}`,
      'aria-invalid': problems.length > 0,
      disabled: text == null,
      value: (text ?? '').replace(/\r\n?/g, '\n'),
      oninput: withValue((typed) => write(path, typed)),
    }),
    problems.map(({line, ...problem}) =>
      h(
        'p.error',
        {},
        line ? h('button.link', {type: 'button', onclick: () => showLine(line)}, `Line ${line}`) : undefined,
        ` ${problemLine({...problem, file: undefined})}`,
      ),
    ),
    h('button.link', {type: 'button', onclick: stop}, 'Back to the rule booklet'),
  );
}

// The form of one part. The page beside it follows each keystroke.

import {editProblems} from '../app/preview.js';
import {editPart, isLocked, partId} from '../app/sheets.js';
import {update} from '../app/state.js';
import {h} from '../lib/dom.js';
import {fieldViews, folds} from './form.js';
import {problemBox, unplaced} from './problems.js';

/** @import {Address, Part, Values} from '../protocol.js' */

/**
 * @param {{at: Address, values: Values}} editing
 * @param {Part} part
 */
export function partEditor(editing, part) {
  /** @type {import('./form.js').Form} */
  const form = {
    id: 'edit',
    fields: part.fields ?? [],
    values: {...part.values, ...editing.values},
    problems: editProblems.get(editing) ?? [],
    unset: 'None',
    set: (field, value) => editPart(part, field, value),
  };
  const close = () => update({editing: undefined, focus: [partId(editing.at)]});
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === 'Escape' && close();
  return h(
    'div.editor',
    {key: `${editing.at}`, onkeydown},
    h(
      'div.panel-head',
      {},
      h('h2', {id: 'editor-title', tabindex: -1}, `Edit this ${part.noun ?? 'part'}`),
      h('button.button.go', {type: 'button', onclick: close}, 'Done'),
    ),
    problemBox(unplaced(form.problems, form.fields)),
    h('div.fields', {}, fieldViews(form)),
    h('div.folds', {}, folds([form])),
    isLocked(editing.at) && h('p.quiet', {}, 'It is locked, so rolling again keeps your changes.'),
  );
}

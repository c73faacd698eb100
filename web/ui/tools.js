// What can be done to a part, and the selection that the page and the list share.

import {isLocked, partId, removePart, rerollPart, toggleLock} from '../app/sheets.js';
import {update} from '../app/state.js';
import {iconButton} from './icons.js';

/** @import {Address, Part} from '../protocol.js' */

/**
 * Selects a part, and brings it into view where it was not chosen.
 * @param {Address | undefined} at
 * @param {'list' | 'page'} from
 */
export function select(at, from) {
  update({selected: at, editing: undefined});
  requestAnimationFrame(() => {
    const row = at && document.getElementById(partId(at))?.closest('li');
    (from === 'page' ? row : document.querySelector('.area.selected'))?.scrollIntoView({block: 'nearest'});
  });
}

/** @param {Address} at */
export const openEditor = (at) =>
  update({selected: at.length ? at : undefined, editing: {at, values: {}}, pane: 'panel', focus: ['editor-title']});

/**
 * @param {Address} at
 * @param {Part} part
 */
export function rollTools(at, part) {
  if (!part.reroll) return [];
  const locked = isLocked(at);
  return [
    iconButton('die', `Reroll ${part.title}`, () => rerollPart(at, part), {'aria-disabled': locked}),
    iconButton(locked ? 'locked' : 'unlocked', `Lock ${part.title}`, () => toggleLock(at, part), {
      'aria-pressed': locked,
    }),
  ];
}

/**
 * @param {Address} at
 * @param {Part} part
 */
export const changeTools = (at, part) => [
  Boolean(part.fields?.length) && iconButton('edit', `Edit ${part.title}`, () => openEditor(at), {key: 'edit'}),
  part.remove && iconButton('cross', `Remove ${part.title}`, () => removePart(at, part), {key: 'remove'}),
];

// The one dialog that can be open.

import {state, update} from '../app/state.js';
import {h} from '../lib/dom.js';
import {iconButton} from './icons.js';

/** @param {import('../app/state.js').Dialog} dialog */
export const openDialog = (dialog) => update({dialog});

/** Closes it as Escape does, so that the focus goes back where it was. */
export function closeDialog() {
  document.querySelector('dialog')?.close();
  update({dialog: undefined});
}

export function dialog() {
  const shown = state.dialog;
  if (!shown) return undefined;
  return h(
    shown.wide ? 'dialog.wide' : 'dialog',
    {
      key: shown.title,
      'aria-labelledby': 'dialog-title',
      mount: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
      onclose: () => state.dialog === shown && update({dialog: undefined}),
      onmousedown: (/** @type {Event} */ event) => event.target === event.currentTarget && closeDialog(),
    },
    h('div.dialog-head', {}, h('h2', {id: 'dialog-title'}, shown.title), iconButton('cross', 'Close', closeDialog)),
    h('div.dialog-body', {}, shown.body()),
  );
}

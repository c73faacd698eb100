// What the whole window listens for: keys, dropped and pasted files, links and closing.

import {noteTyping} from '../app/calls.js';
import {keeping, wouldLoseWork} from '../app/keeping.js';
import {freeName, openFiles} from '../app/opening.js';
import {openLink} from '../app/sharing.js';
import {redo, undo} from '../app/sheets.js';
import {state} from '../app/state.js';
import {droppedFiles} from '../lib/files.js';
import {measurePages} from './stage.js';

/** @param {Event} event */
const isInText = ({target}) => target instanceof Element && target.matches('textarea, input:not([type=checkbox])');

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isInText(event) || state.dialog || keeping.elsewhere) return;
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

/** @param {DragEvent} event */
function drag(event) {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  const left = event.type === 'drop' || (event.type === 'dragleave' && !event.relatedTarget);
  document.body.classList.toggle('dropping', !left);
  if (event.type === 'drop' && !keeping.elsewhere) openFiles(droppedFiles(event.dataTransfer));
}

/** Cells copied from a spreadsheet are opened as a file would be. @param {ClipboardEvent} event */
function paste(event) {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isInText(event) || state.dialog || keeping.elsewhere || !text.includes('\t')) return;
  openFiles([new File([text], freeName('pasted', '.tsv'))]);
}

export function listen() {
  addEventListener('paste', paste);
  addEventListener('keydown', shortcut);
  addEventListener('input', (event) => isInText(event) && noteTyping(), {capture: true});
  addEventListener('dragover', drag);
  addEventListener('dragleave', drag);
  addEventListener('drop', drag);
  addEventListener('hashchange', openLink);
  addEventListener('resize', measurePages);
  addEventListener('beforeunload', (event) => wouldLoseWork() && event.preventDefault());
}

// The bar at the top: the tabs, undo, and the ways out to paper.

import {downloadKit, downloadSheet, saveFolder, saveZip} from '../app/downloads.js';
import {preview} from '../app/preview.js';
import {copyLink} from '../app/sharing.js';
import {redo, undo} from '../app/sheets.js';
import {command, MATERIAL, showTab, state} from '../app/state.js';
import {h} from '../lib/dom.js';
import {choiceLabel} from '../lib/words.js';
import {button} from './buttons.js';
import {closeDialog, openDialog} from './dialog.js';
import {icon, iconButton} from './icons.js';
import {adviceView} from './panel.js';

/** @param {string} link */
function showLink(link) {
  const onfocus = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select();
  const body = () => [
    h('p', {}, 'It holds this roll with your changes, and shows the GM’s secrets.'),
    h('input', {type: 'text', readonly: true, 'aria-label': 'The link', value: link, autofocus: true, onfocus}),
  ];
  openDialog({title: 'Copy this link', body});
}

const share = () => copyLink(showLink);

/**
 * @param {string} title
 * @param {string | undefined} detail
 * @param {() => void} run
 */
function offer(title, detail, run) {
  const onclick = () => {
    closeDialog();
    run();
  };
  const words = [h('span.title', {}, title), detail && h('span.detail', {}, detail)];
  return h('li', {}, h('button.offer', {type: 'button', onclick}, words));
}

function otherWays() {
  const made = preview().value;
  const copy = made?.views.find(({value}) => value === made.view);
  const {folder} = state.catalogue;
  const formats = made?.formats.map((format) =>
    offer(choiceLabel(format), format.help, () => downloadSheet(format.value)),
  );
  return [
    ...(made
      ? [
          h('h3', {}, copy && made.views.length > 1 ? choiceLabel(copy) : made.root.title),
          h('ul.offers', {}, formats, offer('Copy link', 'This roll with your changes.', share)),
          adviceView(made.advice),
        ]
      : []),
    h('h3', {}, 'Everything'),
    h(
      'ul.offers',
      {},
      offer('Whole kit', 'All that one evening needs, with the sheets as you have them.', downloadKit),
      offer('Save as a file', 'Your material and your rolls as a campaign, to open again.', saveZip),
      folder && offer(`Save in ${folder.name}`, 'The same, in the folder that philtre was started in.', saveFolder),
    ),
  ];
}

function tabs() {
  const all = [...state.catalogue.commands, {name: MATERIAL, title: 'My material', help: undefined}];
  const buttons = all.map(({name, title, help}) => {
    const current = name === state.tab && 'page';
    return h(
      'button',
      {key: name, type: 'button', title: help, 'aria-current': current, onclick: () => showTab(name)},
      title,
    );
  });
  return h('nav.tabs', {'aria-label': 'What to make'}, buttons);
}

export function header() {
  const {undoable, redoable} = state.history;
  const format = preview().value?.formats[0] ?? {value: 'pdf', label: 'PDF'};
  const {folder} = state.catalogue;
  const main = command()
    ? button(`Download ${choiceLabel(format)}`, () => downloadSheet(format.value), 'button.button.main')
    : button(folder ? 'Save in the folder' : 'Save as a file', folder ? saveFolder : saveZip, 'button.button.main');
  const more = {type: 'button', 'aria-label': 'More ways to download and save', 'aria-haspopup': 'dialog'};
  return h(
    'header.top',
    {},
    h(
      'div.brand',
      {},
      h('img', {src: 'icon.svg', alt: ''}),
      h('h1', {}, 'philtre'),
      folder && h('span.folder', {}, folder.name),
    ),
    tabs(),
    h(
      'div.exits',
      {},
      iconButton('undo', undoable ? `Undo: ${undoable.label}` : 'Undo', undo, {'aria-disabled': !undoable}),
      iconButton('redo', redoable ? `Redo: ${redoable.label}` : 'Redo', redo, {'aria-disabled': !redoable}),
      command() && button('Copy link', share, 'button.button.roomy'),
      button('Whole kit', downloadKit, 'button.button.roomy'),
      h(
        'div.split',
        {},
        main,
        h(
          'button.button.main.arrow',
          {...more, onclick: () => openDialog({title: 'Download and save', body: otherWays})},
          icon('down'),
        ),
      ),
    ),
  );
}

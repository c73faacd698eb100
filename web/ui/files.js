// The left column of "My material": the GM's files, and saving and opening them all.

import {saveFolder, saveZip} from '../app/downloads.js';
import {isAccessory, isImported, removeFile, showFile} from '../app/material.js';
import {openFolder} from '../app/opening.js';
import {state, work} from '../app/state.js';
import {h} from '../lib/dom.js';
import {fileName, isWithin} from '../lib/files.js';
import {link} from './buttons.js';
import {dropZone} from './choices.js';
import {iconButton} from './icons.js';
import {identify} from './identify.js';
import {problemBox, problemLines} from './problems.js';

/** @import {FileKind} from '../protocol.js' */

/** @type {Record<FileKind, string>} */
const KINDS = {
  campaign: 'Settings',
  import: 'A list of yours',
  pack: 'Entries',
  roll: 'A saved roll',
  markdown: 'Text for a zine',
  picture: 'A picture',
  messages: 'The words of a language',
  other: 'A file',
};

/** @param {{path: string, kind: FileKind}} file */
function fileRow({path, kind}) {
  const own = Object.entries(work().files).some(([name, data]) => data != null && isWithin(name, path));
  const unsaved = own && state.catalogue.folder;
  const words = h(
    'span.words',
    {},
    h('span.title', {}, fileName(path)),
    h('span.detail', {}, KINDS[kind], unsaved && ', not saved yet'),
  );
  const problems = state.catalogue.problems?.filter(({file}) => file === path) ?? [];
  const opens = !isAccessory(kind);
  return h(
    'li',
    {key: path},
    h(
      'div.line',
      {},
      opens
        ? h('button.name', {type: 'button', title: path, onclick: () => showFile(path)}, words)
        : h('div.name', {}, words),
      own && iconButton('cross', `Remove ${fileName(path)}`, () => removeFile(path)),
    ),
    problems.length > 0 && h('div.error', {role: 'alert'}, problemLines(problems)),
  );
}

export function files() {
  const {material, problems = [], folder} = state.catalogue;
  const made = Object.values(work().readings).flatMap((reading) => reading.made ?? []);
  const exists = (/** @type {string} */ own) => material.some(({path}) => isWithin(path, own));
  /** @type {{path: string, kind: FileKind}[]} */
  const listed = [
    ...Object.keys(work().readings)
      .filter(exists)
      .map((path) => ({path, kind: /** @type {const} */ ('import')})),
    ...material.filter(({path}) => !made.includes(path) && !isImported(work(), path)),
  ];
  return h(
    'section.choices.files',
    {'aria-labelledby': 'files-title'},
    h('h2', {id: 'files-title'}, 'My files'),
    problemBox((problems ?? []).filter(({file}) => !listed.some(({path}) => path === file))),
    listed.length
      ? h('ul', {}, listed.map(fileRow))
      : h('p.quiet', {}, 'Whatever you add joins the world, and turns up in loot, forage and cards.'),
    dropZone(),
    h(
      'div.links.stacked',
      {},
      folder && link(`Save in ${folder.name}`, saveFolder),
      link('Save everything as a file', saveZip),
      link('Open a campaign, or a folder of notes…', openFolder),
      link('Identify a card', identify),
    ),
    h('p.help', {}, `Your work stays on this computer. philtre ${state.catalogue.version}`),
  );
}

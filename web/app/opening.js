// Taking in the files and folders that the GM drops or chooses.

import {refused} from '../engine/errors.js';
import {toBase64} from '../lib/bytes.js';
import {chooseFiles, chooseFolder, fileName} from '../lib/files.js';
import {emptyWork, without} from '../work/work.js';
import {ask} from './calls.js';
import {show, withOpened} from './material.js';
import {attempt, toast} from './messages.js';
import {commit, state, work} from './state.js';

/** @import {Folder} from '../lib/files.js' */

/** More would not fit in a request. The engine has lower limits for most kinds of file. */
const MOST_MEGABYTES = 64;
const SETTINGS_FILE = 'philtre.yaml';
const MARKDOWN = /\.(md|markdown)$/i;

/** @param {string} message */
const refusal = (message) => refused([{message}]);

/** @param {File[]} files */
function checkSize(files) {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw refusal(`The page takes up to ${MOST_MEGABYTES} MB at a time.`);
}

/** @param {File} file */
async function contentsOf(file) {
  checkSize([file]);
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal(`The browser cannot read ${file.name}.`);
  });
  return toBase64(new Uint8Array(buffer));
}

/** A folder's files by their names in it. Only a campaign has a use for pictures. @param {Folder} folder */
async function contentsOfFolder(folder) {
  const files = await folder.files();
  const unwanted = files.has(SETTINGS_FILE) ? /pdf$/ : /pdf$|^(image|audio|video)\//;
  const wanted = [...files].filter(([, file]) => !unwanted.test(file.type));
  checkSize(wanted.map(([, file]) => file));
  /** @type {Record<string, string>} */
  const contents = {};
  for (const [name, file] of wanted) contents[name] = await contentsOf(file);
  return contents;
}

/** @param {File | Folder} item */
async function openOne(item) {
  const {name} = item;
  const data = await (item instanceof File ? contentsOf(item) : contentsOfFolder(item));
  // A folder that is dropped again may have lost some notes.
  const earlier = Object.keys(work().readings).find((path) => fileName(path) === name.replace(/\.zip$/i, ''));
  const stale = Object.keys(work().files).filter((path) => earlier && path.startsWith(`${earlier}/`));
  const opened = await ask('open', {path: name, data, files: without(work().files, stale)}, {label: `Reading ${name}`});
  const before = {...work(), files: without(work().files, stale), readings: without(work().readings, [opened.path])};
  show(name, opened, opened.kind === 'campaign' && name !== SETTINGS_FILE ? emptyWork() : before);
}

/**
 * A name that nothing in the material has.
 * @param {string} stem
 * @param {string} [ending]
 */
export function freeName(stem, ending = '') {
  const taken = state.catalogue.material.flatMap(({path}) => path.split('/'));
  let count = 1;
  while (taken.includes(`${stem}-${count}${ending}`)) count++;
  return `${stem}-${count}${ending}`;
}

/** @param {(File | Folder)[]} items */
export async function openFiles(items) {
  // Notes that come together make one deck, as they would in a folder.
  const notes = items.flatMap((item) => (item instanceof File && MARKDOWN.test(item.name) ? [item] : []));
  const folder = {name: freeName('notes'), files: async () => new Map(notes.map((file) => [file.name, file]))};
  const all = notes.length > 1 && notes.length === items.length ? [folder] : items;
  // Pictures and messages first, as the other files may name them.
  const isNamed = (/** @type {File | Folder} */ item) =>
    Number(item instanceof File && (item.type.startsWith('image/') || item.name.endsWith('.ftl')));
  const failures = [];
  for (const item of all.toSorted((one, other) => isNamed(other) - isNamed(one))) {
    const failure = await attempt(`${item.name} could not be opened.`, () => openOne(item));
    if (failure) failures.push(failure.title, ...(failure.lines ?? []));
  }
  // A file that opened later would have hidden them.
  const [title, ...lines] = failures;
  if (title) toast({title, lines, trouble: true});
}

export const chooseAndOpen = async () => openFiles(await chooseFiles({multiple: true}));

/** Opens a folder of notes, or a campaign in the place of the present work. */
export const openFolder = async () => openFiles(await chooseFolder());

/**
 * Asks for a file and adds it to the material, without showing it.
 * @param {{accept?: string, entries?: boolean}} options `entries` says how Markdown is read.
 * @returns {Promise<string | undefined>} Its path.
 */
export async function addFile({accept = '', entries}) {
  const [file] = await chooseFiles({accept});
  /** @type {string | undefined} */
  let path;
  if (!file) return path;
  await attempt(`${file.name} could not be opened.`, async () => {
    const request = {path: file.name, data: await contentsOf(file), entries};
    const opened = await ask('open', request, {label: `Reading ${file.name}`});
    commit(`add ${file.name}`, withOpened(work(), {...opened, sheets: [], settings: undefined}));
    path = opened.made?.[0] ?? opened.path;
  });
  return path;
}

export const addPicture = () => addFile({accept: 'image/png,image/jpeg,image/webp,image/gif,image/svg+xml'});

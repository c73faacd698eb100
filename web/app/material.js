// Taking in the GM's files, and changing them.

import {encodeText, toBase64} from '../lib/bytes.js';
import {chooseFiles, fileName} from '../lib/files.js';
import {emptyWork, followingWorld, newSheet, onlySet, withFiles, without, withSheet} from '../work/work.js';
import {ask} from './calls.js';
import {attempt, problemLine, toast} from './messages.js';
import {UNDO} from './sheets.js';
import {commit, MATERIAL, showTab, state, update, work} from './state.js';

/** @import {Files, Opened, Told} from '../protocol.js' */
/** @import {Reading, Work} from '../work/work.js' */

/** More would not fit in a request. The engine has lower limits for most kinds of file. */
const MOST_MEGABYTES = 64;
const SETTINGS_FILE = 'philtre.yaml';

/** @param {string} message */
const refusal = (message) => Object.assign(new Error(message), {kind: 'refused', problems: [{message}]});

/** @param {File[]} files */
function checkSize(files) {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw refusal(`The page takes up to ${MOST_MEGABYTES} MB at a time.`);
}

/** @param {File} file */
async function contentsOf(file) {
  checkSize([file]);
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal('It cannot be read. To open a folder, go to “My material”.');
  });
  return toBase64(new Uint8Array(buffer));
}

/**
 * The work after a change to the material. Sheets that name a file or an entry follow it, and so does a zine.
 * Any other stays as the GM saw it, until it is rolled again.
 * @param {Work} changed
 */
export const followingMaterial = (changed) =>
  followingWorld(changed, (name, {values}) => {
    const {markdown, fields = []} = state.catalogue.commands.find((command) => command.name === name) ?? {};
    return Boolean(markdown) || fields.some(({key, kind, list}) => key in values && (kind === 'file' || list));
  });

/**
 * How the GM has chosen to print a sheet, which holds for the next file too.
 * @param {Work} work
 * @param {string} name
 */
function printValues({sheets}, name) {
  const fields = state.catalogue.commands.find((command) => command.name === name)?.fields ?? [];
  const others = fields.filter(({print}) => !print).map(({key}) => key);
  return without(sheets[name]?.values ?? {}, others);
}

/**
 * The work with an opened file in it, and its sheets in the place of those that were there.
 * @param {Work} before
 * @param {Opened & Told} opened
 * @param {Reading} [reading]
 */
function withOpened(before, opened, reading) {
  let next = followingMaterial(withFiles(before, opened.changed));
  if (opened.settings) next = {...next, settings: {...next.settings, ...opened.settings}};
  const source = opened.kind === 'import' ? opened.path : undefined;
  if (source) next = {...next, readings: {...next.readings, [source]: {...reading, made: opened.made}}};
  for (const {command, values, roll} of opened.sheets ?? []) {
    const printing = roll == null && printValues(before, command);
    next = withSheet(next, command, {...newSheet(onlySet({...printing, ...values}), roll), source});
  }
  return next;
}

/**
 * @param {string} name
 * @param {Opened & Told} opened
 * @param {Work} [before]
 */
function show(name, opened, before = work()) {
  const replacesWork = before.seed !== work().seed && state.history.undoable;
  showTab(opened.sheets?.[0]?.command ?? (opened.kind === 'picture' ? state.tab : MATERIAL));
  update({selected: undefined, editing: undefined, pane: 'stage'});
  commit(`open ${name}`, withOpened(before, opened, before.readings[opened.path]));
  // An import's notices are shown beside its columns.
  const lines = opened.kind === 'import' ? [] : (opened.notices ?? []).map(problemLine);
  if (replacesWork) lines.push('It has taken the place of your earlier work, which Undo brings back.');
  toast({title: `Opened ${name}: ${opened.summary}.`, lines, actions: [UNDO]});
}

/** What the GM calls a file: a pack that was made of a spreadsheet goes by that one's name. @param {string} path */
export const ownName = (path) =>
  fileName(Object.entries(work().readings).find(([, {made}]) => made?.includes(path))?.[0] ?? path);

/** @param {File[]} files */
export async function openFiles(files) {
  // Pictures first, as the other files may name them.
  const isPicture = (/** @type {File} */ file) => Number(file.type.startsWith('image/'));
  const failures = [];
  for (const file of files.toSorted((one, other) => isPicture(other) - isPicture(one))) {
    const failure = await attempt(`${file.name} could not be opened.`, async () => {
      const request = {path: file.name, data: await contentsOf(file)};
      const opened = await ask('open', request, {label: `Reading ${file.name}`});
      const before = {...work(), readings: without(work().readings, [opened.path])};
      const isWhole = opened.kind === 'campaign' && file.name !== SETTINGS_FILE;
      show(file.name, opened, isWhole ? emptyWork() : before);
    });
    if (failure) failures.push(failure.title, ...(failure.lines ?? []));
  }
  // A file that opened later would have hidden them.
  const [title, ...lines] = failures;
  if (title) toast({title, lines, trouble: true});
}

export const chooseAndOpen = async () => openFiles(await chooseFiles({multiple: true}));

/** Opens a campaign folder in the place of the present work. */
export async function openFolder() {
  const chosen = await chooseFiles({webkitdirectory: true});
  const name = chosen[0]?.webkitRelativePath.split('/')[0];
  if (!name) return;
  await attempt(`${name} could not be opened.`, async () => {
    const pathOf = (/** @type {File} */ file) => file.webkitRelativePath.slice(name.length + 1);
    const wanted = chosen.filter((file) => !/(^|\/)\.|\.pdf$/i.test(pathOf(file)));
    if (!wanted.map(pathOf).includes(SETTINGS_FILE)) throw refusal('It is not a campaign that philtre saved.');
    checkSize(wanted);
    /** @type {Files} */
    const files = {};
    for (const file of wanted) files[pathOf(file)] = await contentsOf(file);
    const opened = await ask('open', {path: SETTINGS_FILE, files, settings: {}}, {label: `Reading ${name}`});
    show(name, opened, {...emptyWork(), files});
  });
}

/** Shows a file that is already in the material. @param {string} path */
export const showFile = (path) =>
  attempt(`${fileName(path)} could not be opened.`, async () => {
    const {columns, sort} = work().readings[path] ?? {};
    show(fileName(path), await ask('open', {path, columns, sort}, {label: `Reading ${fileName(path)}`}));
  });

/** The latest change to how a file is read, which overtakes any before it. @type {AbortController | undefined} */
let rereading;

/**
 * Reads an imported file in another way.
 * @param {string} path
 * @param {Reading} reading
 */
export function reread(path, {columns, sort}) {
  rereading?.abort();
  const {signal} = (rereading = new AbortController());
  return attempt(`${fileName(path)} cannot be read that way.`, async () => {
    const opened = await ask('open', {path, columns, sort}, {label: `Reading ${fileName(path)}`, signal});
    commit(`change the columns of ${fileName(path)}`, withOpened(work(), opened, {columns, sort}));
  });
}

/**
 * Asks for a file and adds it to the material, without showing it.
 * @param {string} [accept]
 * @returns {Promise<string | undefined>} Its path.
 */
export async function addFile(accept = '') {
  const [file] = await chooseFiles({accept});
  /** @type {string | undefined} */
  let path;
  if (!file) return path;
  await attempt(`${file.name} could not be opened.`, async () => {
    const opened = await ask('open', {path: file.name, data: await contentsOf(file)}, {label: `Reading ${file.name}`});
    commit(`add ${file.name}`, withOpened(work(), {...opened, sheets: [], settings: undefined}));
    path = opened.made?.[0] ?? opened.path;
  });
  return path;
}

export const addPicture = () => addFile('image/png,image/jpeg,image/webp,image/gif,image/svg+xml');

/** Takes a file out of the page's material, with what was made of it and any sheet that shows it. @param {string} path */
export function removeFile(path) {
  const {files, readings, sheets} = work();
  const gone = [path, ...(readings[path]?.made ?? [])];
  const usesIt = (/** @type {string} */ name) =>
    Object.values(sheets[name]?.values ?? {}).some((value) => [value].flat().some((one) => gone.includes(`${one}`)));
  const next = {
    ...work(),
    files: without(files, gone),
    readings: without(readings, gone),
    sheets: without(sheets, Object.keys(sheets).filter(usesIt)),
  };
  commit(`remove ${fileName(path)}`, followingMaterial(next));
  toast({title: `Removed ${fileName(path)}.`, actions: [UNDO]});
}

/**
 * The work with a text file written.
 * @param {string} path
 * @param {string} text
 */
export const withText = (path, text) => followingMaterial(withFiles(work(), {[path]: encodeText(text)}));

// The GM's files in the work: showing them, reading them another way, and removing them.

import {encodeText} from '../lib/bytes.js';
import {fileName, isWithin} from '../lib/files.js';
import {followingWorld, newSheet, onlySet, withFiles, without, withSheet} from '../work/work.js';
import {ask} from './calls.js';
import {attempt, problemLine, toast} from './messages.js';
import {UNDO} from './sheets.js';
import {commandNamed, commit, MATERIAL, showTab, state, update, work} from './state.js';

/** @import {FileKind, Open, Opened, Told} from '../protocol.js' */
/** @import {Reading, Work} from '../work/work.js' */

/**
 * The work after a change to the material. Sheets that name a file or an entry follow it, and so does a zine.
 * Any other stays as the GM saw it, until it is rolled again.
 * @param {Work} changed
 */
export const followingMaterial = (changed) =>
  followingWorld(changed, (name, {values}) => {
    const {markdown, fields = []} = commandNamed(name) ?? {};
    return Boolean(markdown) || fields.some(({key, kind, list}) => key in values && (kind === 'file' || list));
  });

/**
 * How the GM has chosen to print a sheet, which holds for the next file too.
 * @param {Work} work
 * @param {string} name
 */
function printValues({sheets}, name) {
  const fields = commandNamed(name)?.fields ?? [];
  const others = fields.filter(({print}) => !print).map(({key}) => key);
  return without(sheets[name]?.values ?? {}, others);
}

/**
 * The work with an opened file in it, and its sheets in the place of those that were there.
 * @param {Work} before
 * @param {Opened & Told} opened
 * @param {Reading} [reading]
 */
export function withOpened(before, opened, reading) {
  let next = followingMaterial(withFiles(before, opened.changed));
  if (opened.settings) next = {...next, settings: {...next.settings, ...opened.settings}};
  const source = opened.kind === 'import' ? opened.path : undefined;
  if (source) {
    // Columns that go by their numbers are found again only if the sheet is read in the same way.
    const noHeadings = opened.noHeadings || reading?.noHeadings;
    next = {...next, readings: {...next.readings, [source]: {...reading, noHeadings, made: opened.made}}};
  }
  for (const {command, values, roll} of opened.sheets ?? []) {
    const printing = roll == null && printValues(before, command);
    next = withSheet(next, command, {...newSheet(onlySet({...printing, ...values}), roll), source});
  }
  return next;
}

/** Whether a file only serves another, and has nothing to show. @param {FileKind} kind */
export const isAccessory = (kind) => kind === 'picture' || kind === 'messages';

/**
 * @param {string} name
 * @param {Opened & Told} opened
 * @param {Work} [before]
 */
export function show(name, opened, before = work()) {
  const replacesWork = before.seed !== work().seed && state.history.undoable;
  showTab(opened.sheets?.[0]?.command ?? (isAccessory(opened.kind) ? state.tab : MATERIAL));
  update({selected: undefined, editing: undefined, pane: 'stage'});
  commit(`open ${name}`, withOpened(before, opened, before.readings[opened.path]));
  // An import's notices are shown beside its columns.
  const lines = opened.kind === 'import' ? [] : (opened.notices ?? []).map(problemLine);
  if (replacesWork) lines.push('It has taken the place of your earlier work, which Undo brings back.');
  const other = opened.otherwise ? [{label: opened.otherwise, run: () => showOtherwise(opened.path)}] : [];
  toast({title: `Opened ${name}: ${opened.summary}.`, lines, actions: [...other, UNDO]});
}

/**
 * Whether a pack has been made of a file, or of a folder that it is in.
 * @param {Work} work
 * @param {string} path
 */
export const isImported = ({readings}, path) => Object.keys(readings).some((own) => isWithin(path, own));

/** What the GM calls a file: a pack that was made of a spreadsheet goes by that one's name. @param {string} path */
export const ownName = (path) =>
  fileName(Object.entries(work().readings).find(([, {made}]) => made?.includes(path))?.[0] ?? path);

/**
 * The request that opens a file of the material, as an import if it has a reading.
 * @param {string} path
 * @returns {Open}
 */
export function openRequest(path, reading = work().readings[path]) {
  const {columns, sort, noHeadings} = reading ?? {};
  return {path, columns, sort, noHeadings, entries: reading && true};
}

/**
 * Shows a file that is already in the material.
 * @param {string} path
 * @param {Work} [before]
 */
export const showFile = (path, request = openRequest(path), before = undefined) =>
  attempt(`${fileName(path)} could not be opened.`, async () => {
    show(fileName(path), await ask('open', request, {label: `Reading ${fileName(path)}`}), before);
  });

/** Shows Markdown as a zine if it was imported, which takes its entries out of the world; and else imports it. @param {string} path */
export const showOtherwise = (path) =>
  work().readings[path] ? showFile(path, {path}, withoutImport(work(), path)) : showFile(path, {path, entries: true});

/**
 * The commands whose sheets show an imported file.
 * @param {Work} work
 * @param {string} path
 */
const showing = ({sheets}, path) => Object.keys(sheets).filter((name) => sheets[name]?.source === path);

/** The latest change to how a file is read, which overtakes any before it. @type {AbortController | undefined} */
let rereading;

/**
 * Reads an imported file in another way.
 * @param {string} path
 * @param {Reading} reading
 */
export function reread(path, reading) {
  rereading?.abort();
  const {signal} = (rereading = new AbortController());
  return attempt(`${fileName(path)} cannot be read that way.`, async () => {
    const opened = await ask('open', openRequest(path, reading), {label: `Reading ${fileName(path)}`, signal});
    // A table may have become cards, or cards a table.
    const commands = opened.sheets?.map(({command}) => command) ?? [];
    const outdated = showing(work(), path).filter((name) => !commands.includes(name));
    if (commands[0] && outdated.includes(state.tab)) showTab(commands[0]);
    const before = {...work(), sheets: without(work().sheets, outdated)};
    commit(`change the columns of ${fileName(path)}`, withOpened(before, opened, reading));
  });
}

/**
 * The work without these files, and without any sheet that shows one.
 * @param {Work} before
 * @param {string[]} gone
 * @returns {Work}
 */
function withoutFiles(before, gone) {
  const {files, sheets} = before;
  const usesOne = (/** @type {string} */ name) =>
    Object.values(sheets[name]?.values ?? {}).some((value) => [value].flat().some((one) => gone.includes(`${one}`)));
  return {...before, files: without(files, gone), sheets: without(sheets, Object.keys(sheets).filter(usesOne))};
}

/**
 * The work without what was made of a file.
 * @param {Work} before
 * @param {string} path
 * @returns {Work}
 */
function withoutImport(before, path) {
  const {sheets, readings} = before;
  const rest = {...before, sheets: without(sheets, showing(before, path)), readings: without(readings, [path])};
  return withoutFiles(rest, readings[path]?.made ?? []);
}

/**
 * The work without the files of a folder.
 * @param {Work} before
 * @param {string} path
 */
const withoutFolder = (before, path) =>
  withoutFiles(
    before,
    Object.keys(before.files).filter((name) => name.startsWith(`${path}/`)),
  );

/** Takes a file or a folder out of the page's material, with what was made of it. @param {string} path */
export function removeFile(path) {
  const next = withoutFolder(withoutFiles(withoutImport(work(), path), [path]), path);
  commit(`remove ${fileName(path)}`, followingMaterial(next));
  toast({title: `Removed ${fileName(path)}.`, actions: [UNDO]});
}

/**
 * The work with a text file written.
 * @param {string} path
 * @param {string} text
 */
export const withText = (path, text) => followingMaterial(withFiles(work(), {[path]: encodeText(text)}));

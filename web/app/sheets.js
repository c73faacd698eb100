// What the GM does to a sheet. Each is a step of the history at once, and the preview catches up.

import {labelOf} from '../lib/words.js';
import {contains, sameAddress} from '../work/address.js';
import * as Work from '../work/work.js';
import {announce, toast} from './messages.js';
import {preview, previewError} from './preview.js';
import {command, commit, sheet, showTab, state, update, work} from './state.js';

/** @import {Address, Change, Choice, Field, Part, Value} from '../protocol.js' */

/**
 * @param {string} label
 * @param {(sheet: Work.SheetWork) => Work.SheetWork} change
 * @param {string} [group]
 */
function changeSheet(label, change, group) {
  const current = sheet();
  if (current) commit(label, Work.withSheet(work(), state.tab, change(current)), group);
}

/** What makes successive changes to a field one step: only typing does. @param {Field} field */
const typingGroup = (field) =>
  field.many || ['choice', 'switch', 'file'].includes(field.kind) ? undefined : `${state.tab} ${field.key}`;

/**
 * @param {Field} field
 * @param {Value | undefined} value
 */
export function setOption(field, value) {
  const change = (/** @type {Work.SheetWork} */ sheet) => {
    const values = Work.withValue(sheet.values, field, value, command()?.fields ?? []);
    if (field.print) return {...sheet, values};
    const fileKeys = command()?.fields.flatMap(({key, kind}) => (kind === 'file' ? [key] : [])) ?? [];
    const source = fileKeys.every((key) => values[key] === sheet.values[key]) ? sheet.source : undefined;
    return {...Work.rolledAgain(sheet, values, String(values.seed ?? work().seed)), source};
  };
  const loses = !field.print && sheet()?.edited && !sheet()?.locks.length;
  if (!field.print) update({editing: undefined});
  changeSheet(`change ${labelOf(field)}`, change, typingGroup(field));
  if (loses) toast({title: 'Nothing was locked, so the sheet was rolled afresh.', actions: [UNDO]});
}

/**
 * @param {Field} field
 * @param {Value | undefined} value
 */
export function setSetting(field, value) {
  let next = {...work(), settings: Work.withValue(work().settings, field, value, state.catalogue.settings)};
  const current = sheet();
  if (!field.print) {
    // What was locked belongs to another game or world.
    if (current) next = Work.withSheet(next, state.tab, {...current, ...Work.newSheet(current.values)});
    next = Work.followingWorld(next);
    update({editing: undefined});
  }
  commit(`change ${labelOf(field)}`, next, typingGroup(field));
  const lost = !field.print && current && Work.isTouched(current);
  if (lost) toast({title: 'The sheet was rolled afresh.', actions: [UNDO]});
}

export function rollAgain() {
  const seed = Work.freshSeed();
  update({editing: undefined});
  changeSheet('roll again', (sheet) => Work.rolledAgain(sheet, {...sheet.values, seed}, seed));
}

export function startAfresh() {
  const shown = command();
  if (!shown) return;
  update({editing: undefined, selected: undefined});
  commit('start afresh', Work.withSheet(work(), shown.name, Work.fitted(undefined, shown, Work.freshSeed())));
}

/** Whether the parts in view are those of the roll, so that their addresses mean what the GM sees. */
export function partsAreCurrent() {
  const current = sheet();
  if (!current || previewError()) return false;
  if (current.roll == null && preview().value?.roll != null) return false;
  return !current.changes.some((change) => change.kind === 'remove' || Work.isWholeReroll(change));
}

/** Whether a part can be changed now. If it cannot for more than a moment, the GM is told why. */
function mayChangeParts() {
  if (previewError()) toast({title: 'The pages are out of date. Put that right first, or undo it.'});
  return partsAreCurrent();
}

/**
 * @param {string} label
 * @param {Change} change
 */
function changePart(label, change) {
  if (mayChangeParts()) changeSheet(label, (sheet) => ({...sheet, changes: [...sheet.changes, change]}));
}

/** @param {Address} at */
export const isLocked = (at) => Boolean(sheet()?.locks.some((lock) => sameAddress(lock, at)));

/**
 * @param {Address} at
 * @param {Part} part
 */
export function toggleLock(at, part) {
  if (!mayChangeParts()) return;
  const locked = isLocked(at);
  changeSheet(`${locked ? 'unlock' : 'lock'} ${part.title}`, (sheet) => ({
    ...sheet,
    locks: locked ? sheet.locks.filter((lock) => !sameAddress(lock, at)) : [...sheet.locks, at],
  }));
}

/**
 * @param {Address} at
 * @param {Part} part
 */
export function rerollPart(at, part) {
  if (isLocked(at)) return toast({title: `Unlock “${part.title}” to reroll it.`});
  const keep = sheet()?.locks.filter((lock) => contains(at, lock)) ?? [];
  update({editing: undefined});
  changePart(`reroll ${part.title}`, {kind: 'reroll', seed: Work.freshSeed(), only: [at], keep});
}

/**
 * @param {Address} at
 * @param {Part} part
 */
export function removePart(at, part) {
  if (!mayChangeParts()) return;
  const parent = at.slice(0, -1);
  changePart(`remove ${part.title}`, {kind: 'remove', at});
  update({selected: parent.length ? parent : undefined, editing: undefined, focus: [partId(parent)]});
}

/**
 * @param {Address} at
 * @param {string} [name]
 */
export function addPart(at, name) {
  changePart(`add ${name ?? 'one more'}`, {kind: 'add', at, name, seed: Work.freshSeed()});
}

/**
 * @param {Address} at
 * @param {Choice} action
 */
export function actOnPart(at, {value, label}) {
  changePart(label?.toLowerCase() ?? value, {kind: 'action', at, action: value});
}

/**
 * Changes the part whose form is open, and locks it so that the next roll keeps what the GM wrote.
 * @param {Part} part
 * @param {Field} field
 * @param {Value | undefined} value
 */
export function editPart(part, field, value) {
  if (!state.editing) return;
  const editing = {at: state.editing.at, values: {...state.editing.values, [field.key]: value ?? ''}};
  /** @param {Change} change */
  const isReplaced = (change) =>
    change.kind === 'edit' &&
    sameAddress(change.at, editing.at) &&
    Object.keys(change.values).every((key) => key in editing.values);
  update({editing});
  const lock = part.reroll && editing.at.length > 0 && !isLocked(editing.at) ? [editing.at] : [];
  /** @type {(sheet: Work.SheetWork) => Work.SheetWork} */
  const change = (sheet) => ({
    ...sheet,
    changes: [...sheet.changes.filter((old) => !isReplaced(old)), {kind: 'edit', ...editing}],
    locks: [...sheet.locks, ...lock],
  });
  changeSheet(`edit ${part.title}`, change, `${state.tab} ${editing.at} ${field.key}`);
}

/** The id of a part's row in the panel. @param {Address} at */
export const partId = (at) => ['part', ...at].join('-');

/**
 * @param {string} verb
 * @param {import('../work/history.js').Step | undefined} step
 */
function showStep(verb, step) {
  if (!step) return;
  showTab(step.tab);
  update({editing: undefined});
  announce(`${verb}: ${step.label}`);
}

export const undo = () => showStep('Undone', state.history.undo());
export const redo = () => showStep('Redone', state.history.redo());

/** @type {import('./messages.js').Action} */
export const UNDO = {label: 'Undo', run: undo};

// Has the engine make the sheet in view, one waiting change at a time, and writes each new roll into the work.

import {lastChild, locksAfter, partAt} from '../work/address.js';
import {fitted, isWholeReroll, withFiles, withSheet} from '../work/work.js';
import {ask} from './calls.js';
import {catalogueQuery, worldInputs} from './catalogue.js';
import {announce, problemLine, reasons, toast} from './messages.js';
import {followPages, pageRequest, showPages} from './pages.js';
import {Query, sameInputs} from './query.js';
import {amend, command, commandNamed, sheet, state, update, work} from './state.js';

/** @import {Change, EngineError, Made, Problem, Sheet, Told} from '../protocol.js' */
/** @import {SheetWork} from '../work/work.js' */

/** By command. @type {Map<string, Query<Made & Told>>} */
const previews = new Map();

/** Why the last edit in a part's form was refused. @type {WeakMap<object, Problem[]>} */
export const editProblems = new WeakMap();

/** The preview of the tab in view. */
export function preview() {
  const query = previews.get(state.tab) ?? new Query();
  previews.set(state.tab, query);
  return query;
}

/** Why the pages in view are not those asked for. */
export const previewError = () => catalogueQuery.error ?? preview().error;

/** What is wrong with the sheet in view. */
export function previewProblems() {
  const error = previewError();
  return error ? reasons(error) : [];
}

/**
 * A sheet as the engine takes it, before any waiting change.
 * @param {string} name
 * @param {SheetWork} sheet
 * @returns {Sheet}
 */
function asSheet(name, {values, roll}) {
  const fields = commandNamed(name)?.fields;
  const seeded = fields?.some(({key}) => key === 'seed');
  return {command: name, values: seeded ? {seed: work().seed, ...values} : values, roll};
}

/**
 * A sheet with its waiting changes made.
 * @param {string} name
 * @param {SheetWork} sheet
 */
export async function finishedSheet(name, sheet) {
  const finished = asSheet(name, sheet);
  for (const change of sheet.changes) {
    finished.roll = (await ask('make', {...finished, change, pages: [0, 0]}, {label: 'Rolling'})).roll;
  }
  return finished;
}

/** @param {string} name */
function inputsOf(name) {
  const sheet = work().sheets[name];
  return [sheet?.values, sheet?.roll, sheet?.changes[0], state.views[name], ...worldInputs()];
}

export function followPreview() {
  const shown = command();
  for (const [name, query] of previews) if (name !== state.tab || !catalogueQuery.ready) query.abandon();
  if (!shown || !catalogueQuery.ready) return;
  const {name} = shown;
  const current = fitted(sheet(), shown, work().seed);
  if (current !== sheet()) amend(withSheet(work(), name, current));

  const inputs = inputsOf(name);
  const request = {...asSheet(name, current), view: state.views[name]};
  const [change] = current.changes;
  const stillWanted = () => sameInputs(inputs, inputsOf(name));
  const query = preview().want(
    inputs,
    async (signal) => {
      // The stage is drawn and measured first.
      await Promise.resolve();
      return ask('make', {...request, change, ...pageRequest()}, {label: 'Setting the pages', signal});
    },
    {
      done: (made, before) => stillWanted() && accept(name, made, before),
      failed: (error) => stillWanted() && change && refuse(name, change, error),
    },
  );
  if (query.ready && query.value) followPages(query.value, request);
}

/**
 * @param {string} name
 * @param {Made & Told} made
 * @param {Made | undefined} before
 */
function accept(name, made, before) {
  const current = /** @type {SheetWork} */ (work().sheets[name]);
  const [change, ...changes] = current.changes;
  if (change || (current.roll == null && made.roll != null)) {
    const locks = change ? locksAfter(current.locks, change, before?.root, made.root) : current.locks;
    const edited = made.roll != null && (current.edited || Boolean(change));
    const next = {...current, roll: made.roll, changes, locks: made.roll == null ? [] : locks, edited};
    const originals = {...work().originals, ...made.originals};
    amend({...withFiles(withSheet(work(), name, next), made.changed), originals});
  }
  const [values, roll, , ...rest] = inputsOf(name);
  preview().settle([values, roll, undefined, ...rest]);
  showPages(made);
  if (change) announceChange(change, made);
  else if (made.root.title !== before?.root.title || made.outcome) announce(made.outcome?.result ?? made.root.title);
  if (state.selected && !partAt(made.root, state.selected)) update({selected: undefined});
  if (state.editing && !partAt(made.root, state.editing.at)) update({editing: undefined});
}

/**
 * @param {Change} change
 * @param {Made & Told} made
 */
function announceChange(change, {root, notices}) {
  if (change.kind === 'reroll') announce(`Rolled: ${partAt(root, change.only?.[0] ?? [])?.title ?? root.title}`);
  if (change.kind === 'remove') announce('Removed.');
  if (change.kind === 'action') toast({title: notices?.map(problemLine).join(' ') || 'Done.'});
  if (change.kind === 'add') {
    const selected = lastChild(root, change.at);
    update({selected});
    announce(`Added: ${partAt(root, selected)?.title}`);
  }
}

/**
 * Drops a change to a part that the engine will not make. A refused choice stays in its box instead, to be put right.
 * @param {string} name
 * @param {Change} change
 * @param {EngineError} error
 */
function refuse(name, change, error) {
  if (error.kind !== 'refused' || isWholeReroll(change)) return;
  const current = /** @type {SheetWork} */ (work().sheets[name]);
  const isOption = (/** @type {Problem} */ {field}) => field && field in current.values;
  if (current.changes.some(isWholeReroll) && error.problems.some(isOption)) return;
  const before = state.history.past.at(-1)?.work;
  const earlier = before?.files === work().files ? before.sheets[name] : undefined;
  if (earlier && earlier.roll === current.roll && !earlier.changes.length) state.history.retract();
  else amend(withSheet(work(), name, {...current, changes: current.changes.slice(1)}));
  preview().error = undefined;
  if (change.kind === 'edit' && state.editing) editProblems.set(state.editing, error.problems);
  else toast({title: 'That could not be done.', lines: error.problems.map(problemLine), trouble: true});
}

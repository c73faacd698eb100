// All that the GM has done, as one value. It is never changed in place, so a step of the history is just an earlier one.

/** @import {Address, Change, Command, Field, Files, Roll, Value, Values} from '../protocol.js' */

/**
 * @typedef {object} Work
 * @property {string} seed Rolls each sheet that has no seed of its own.
 * @property {Values} settings
 * @property {Files} files
 * @property {Record<string, SheetWork>} sheets By command.
 * @property {Record<string, Reading>} readings How each imported file is read, by its path.
 * @property {Record<string, string>} [originals] The version of each file of the served folder that one in `files` is an edit of.
 *
 * @typedef {object} SheetWork
 * @property {Values} values
 * @property {Roll} [roll]
 * @property {Change[]} changes Asked for and not yet made, so that they outlast a reload or a crash.
 * @property {Address[]} locks
 * @property {boolean} [edited] Its values alone would no longer give its roll.
 * @property {string} [start] The command's starting values as JSON, when it was begun.
 * @property {string} [source] The imported file that it shows.
 *
 * @typedef {{columns?: Record<string, string>, sort?: string, noHeadings?: boolean, made?: string[]}} Reading
 */

/** A seed that is short enough to read out. */
export const freshSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

/** @returns {Work} */
export const emptyWork = () => ({seed: freshSeed(), settings: {}, files: {}, sheets: {}, readings: {}});

/**
 * @param {Values} values
 * @param {Roll} [roll]
 * @returns {SheetWork}
 */
export const newSheet = (values, roll) => ({values, roll, changes: [], locks: [], edited: roll != null});

/**
 * @param {Work} work
 * @param {string} command
 * @param {SheetWork} sheet
 * @returns {Work}
 */
export const withSheet = (work, command, sheet) => ({...work, sheets: {...work.sheets, [command]: sheet}});

/**
 * @template T
 * @param {Record<string, T>} record
 * @param {string[]} keys
 */
export const without = (record, keys) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

/** @param {Value | undefined} value */
export const isUnset = (value) => value === undefined || value === '' || (Array.isArray(value) && !value.length);

/** @param {Values} values */
export const onlySet = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => !isUnset(value)));

/**
 * The values with one set or cleared, and less those that it rules out or that rule it out.
 * @param {Values} values
 * @param {Field} field
 * @param {Value | undefined} value
 * @param {Field[]} fields
 * @returns {Values}
 */
export function withValue(values, field, value, fields) {
  if (value === undefined || isUnset(value)) return without(values, [field.key]);
  const rivals = fields.filter((other) => other.conflicts?.includes(field.key)).map((other) => other.key);
  return {...without(values, [...rivals, ...(field.conflicts ?? [])]), [field.key]: value};
}

/** @param {Change | undefined} change */
export const isWholeReroll = (change) => change?.kind === 'reroll' && !change.only;

/** Whether the GM would lose anything if it were rolled afresh. @param {SheetWork} sheet */
export const isTouched = (sheet) => Boolean(sheet.edited || sheet.locks.length || sheet.changes.length);

/**
 * The sheet to be rolled under new values, but for its locked parts.
 * @param {SheetWork} sheet
 * @param {Values} values
 * @param {string} seed
 * @returns {SheetWork}
 */
export function rolledAgain(sheet, values, seed) {
  const earlier = sheet.changes.filter((change) => !isWholeReroll(change));
  if (sheet.roll == null || !sheet.locks.length) return {...sheet, ...newSheet(values)};
  return {...sheet, values, changes: [...earlier, {kind: 'reroll', seed, keep: sheet.locks}]};
}

/**
 * The work with untouched sheets to be rolled again from their seeds, as the world has changed.
 * @param {Work} work
 * @param {(command: string, sheet: SheetWork) => boolean} follows Which of them.
 * @returns {Work}
 */
export function followingWorld(work, follows = () => true) {
  const sheets = Object.entries(work.sheets).map(([command, sheet]) => [
    command,
    isTouched(sheet) || !follows(command, sheet) ? sheet : {...sheet, roll: undefined},
  ]);
  return {...work, sheets: Object.fromEntries(sheets)};
}

/**
 * @param {Work} work
 * @param {Files | undefined} changed
 * @returns {Work}
 */
export const withFiles = (work, changed) =>
  changed && Object.keys(changed).length ? {...work, files: {...work.files, ...changed}} : work;

/**
 * The sheet as it must be for its command, whose options change with the system. It is the same object if it already is.
 * @param {SheetWork | undefined} sheet
 * @param {Command} command
 * @param {string} seed
 * @returns {SheetWork}
 */
export function fitted(sheet, command, seed) {
  const start = JSON.stringify(command.start ?? {});
  const keys = command.fields.map((field) => field.key);
  if (!sheet || (sheet.start !== undefined && sheet.start !== start && sheet.roll == null)) {
    return {...newSheet({...command.start, ...(keys.includes('seed') && {seed})}), start};
  }
  const unknown = Object.keys(sheet.values).filter((key) => !keys.includes(key));
  if (!unknown.length && sheet.start !== undefined) return sheet;
  return {...sheet, values: without(sheet.values, unknown), start: sheet.start ?? start};
}

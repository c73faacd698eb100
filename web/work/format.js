// The format of stored work and of links, and checks of what claims to be in it.

/** @import {Address, Values} from '../protocol.js' */

/** Raise it when an older page would misread what a newer one wrote, and keep reading the older ones. */
export const FORMAT_VERSION = 1;

/** Stored work or a link that this page cannot read. */
export class FormatError extends Error {
  /** @param {'newer' | 'damaged'} kind */
  constructor(kind) {
    super(kind === 'newer' ? 'written in a later format' : 'not in the format');
    this.kind = kind;
  }
}

/** @type {(value: unknown) => value is Record<string, any>} */
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @param {unknown} value */
const isText = (value) => typeof value === 'string';

/** @param {unknown} value */
const isValue = (value) =>
  Array.isArray(value) ? value.every(isText) : ['string', 'number', 'boolean'].includes(typeof value);

/** @type {(values: unknown) => values is Values} */
export const isValues = (values) => isRecord(values) && Object.values(values).every(isValue);

/** @type {(locks: unknown) => locks is Address[]} */
export const isAddresses = (locks) =>
  Array.isArray(locks) && locks.every((at) => Array.isArray(at) && at.every((n) => Number.isInteger(n) && n >= 0));

/** @param {unknown} sheet */
const isSheet = (sheet) =>
  isRecord(sheet) && isValues(sheet.values) && isAddresses(sheet.locks) && Array.isArray(sheet.changes);

/** Whether it is a step of the history, less its files. @param {unknown} step */
export function isStep(step) {
  const work = isRecord(step) && step.work;
  if (!isRecord(work) || !isRecord(work.sheets) || !isRecord(work.readings)) return false;
  return isText(work.seed) && isValues(work.settings) && Object.values(work.sheets).every(isSheet);
}

/**
 * @param {unknown} record
 * @param {(record: Record<string, any>) => boolean} isSound
 * @throws {FormatError}
 */
export function checkFormat(record, isSound) {
  if (isRecord(record) && record.version > FORMAT_VERSION) throw new FormatError('newer');
  if (!isRecord(record) || record.version !== FORMAT_VERSION || !isSound(record)) throw new FormatError('damaged');
}

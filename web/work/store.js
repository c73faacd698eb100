// Work in the browser's database. Each file has a record of its own, so a keystroke does not write every picture again.

import {checkFormat, FORMAT_VERSION, isStep} from './format.js';

/** @import {Files} from '../protocol.js' */
/** @import {Step} from './history.js' */

/**
 * @typedef {object} Kept
 * @property {Step[]} steps The latest steps that share their files, with the present one last.
 * @property {Record<string, unknown>} place Where the GM was.
 */

const RECORDS = 'records';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  #database;
  #name;
  /** The files that the database holds, if that is known. @type {Files | undefined} */
  #written;

  /**
   * @param {IDBDatabase} database
   * @param {string} name
   */
  constructor(database, name) {
    this.#database = database;
    this.#name = name;
  }

  /** @param {string} name Tells one campaign's work from another's. */
  static async open(name) {
    const request = indexedDB.open('philtre', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    return new Store(await answer(request), name);
  }

  get #fileKeys() {
    return IDBKeyRange.bound([this.#name, 'file'], [this.#name, 'file', []]);
  }

  /**
   * @returns {Promise<Kept | undefined>}
   * @throws {import('./format.js').FormatError}
   */
  async read() {
    const records = this.#database.transaction(RECORDS).objectStore(RECORDS);
    const [kept, stored] = await Promise.all([
      answer(records.get([this.#name, 'work'])),
      answer(records.getAll(this.#fileKeys)),
    ]);
    if (kept === undefined) return undefined;
    checkFormat(kept, ({steps}) => Array.isArray(steps) && steps.length > 0 && steps.every(isStep));
    const files = Object.fromEntries(stored.map(({path, data}) => [path, data]));
    this.#written = files;
    const steps = kept.steps.map((/** @type {Step} */ step) => ({...step, work: {...step.work, files}}));
    return {steps, place: kept.place ?? {}};
  }

  /**
   * Writes all of it, or none.
   * @param {Kept} kept
   * @returns {Promise<void>}
   */
  async write({steps, place}) {
    const files = steps.at(-1)?.work.files ?? {};
    const before = this.#written;
    const transaction = this.#database.transaction(RECORDS, 'readwrite');
    const records = transaction.objectStore(RECORDS);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    if (!before) records.delete(this.#fileKeys);
    for (const path of Object.keys({...before, ...files})) {
      const [key, data] = [[this.#name, 'file', path], files[path]];
      if (data === undefined) records.delete(key);
      else if (data !== before?.[path]) records.put({path, data}, key);
    }
    const bare = steps.map((step) => ({...step, work: {...step.work, files: {}}}));
    records.put({version: FORMAT_VERSION, steps: bare, place}, [this.#name, 'work']);
    transaction.commit();
    await done;
    this.#written = files;
  }
}

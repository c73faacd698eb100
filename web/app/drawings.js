// The small drawings beside names, fetched a few at a time and kept for a while.

import {objectUrl} from '../lib/bytes.js';
import {sleep} from '../lib/time.js';
import {ask} from './calls.js';
import {update} from './state.js';

/** Few enough that a reroll does not wait long behind them. */
const BATCH = 12;
const MOST_KEPT = 600;
const RETRY_AFTER_MS = 5000;

/** Addresses by key, the most recently shown last. @type {Map<string, string>} */
const urls = new Map();
/** The keys that the last rendering lacked. @type {Set<string>} */
const missing = new Set();
let fetching = false;

/**
 * The address of a drawing, if it has come.
 * @param {string} key
 */
export function drawingUrl(key) {
  const url = urls.get(key);
  if (url) {
    urls.delete(key);
    urls.set(key, url);
  } else missing.add(key);
  return url;
}

export async function fetchDrawings() {
  const keys = [...missing].slice(0, BATCH);
  missing.clear();
  if (fetching || !keys.length) return;
  fetching = true;
  try {
    const {pictures} = await ask('pictures', {keys});
    keys.forEach((key, index) => urls.set(key, objectUrl(pictures[index] ?? {type: '', data: ''})));
    for (const [key, url] of [...urls].slice(0, -MOST_KEPT)) {
      URL.revokeObjectURL(url);
      urls.delete(key);
    }
  } catch {
    // The names are there without them, and whatever is wrong shows in the calls that matter.
    await sleep(RETRY_AFTER_MS);
  }
  fetching = false;
  update();
}

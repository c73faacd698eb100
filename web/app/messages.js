// What the page tells the GM, other than at the place that it concerns.

import {explanation, placeOf} from '../lib/words.js';
import {sameInputs} from './query.js';
import {act, knownFields, state, update} from './state.js';

/** @import {EngineError, Problem} from '../protocol.js' */

/**
 * @typedef {{label: string, run: () => void}} Action
 * @typedef {object} Message
 * @property {string} title
 * @property {string[]} [lines]
 * @property {Action[]} [actions]
 * @property {boolean} [trouble] It stays until it is dismissed, as does one with lines.
 */

const BRIEF_MS = 7000;

export const messages = {
  /** Conditions that last, by topic. @type {Map<string, Message>} */
  banners: new Map(),
  /** The latest event. @type {Message | undefined} */
  toast: undefined,
  /** For screen readers alone. */
  spoken: '',
};

/** The tab and the step of the history that the GM is at. */
const moment = () => [state.tab, state.history.past.at(-1)];
/** @type {unknown[] | undefined} */
let toastedAt;

/** Drops the toast once the GM has moved on, so that its Undo never undoes something else. */
export function expireToast() {
  if (!sameInputs(moment(), toastedAt)) messages.toast = undefined;
}

/** @param {Message | undefined} message */
export function toast(message) {
  messages.toast = message;
  toastedAt = moment();
  if (message && !message.trouble && !message.lines?.length) {
    setTimeout(() => messages.toast === message && toast(undefined), BRIEF_MS);
  }
  update();
}

/**
 * @param {string} topic
 * @param {Message | undefined} message Nothing, once the condition is over.
 */
export function banner(topic, message) {
  if (message) messages.banners.set(topic, message);
  else if (!messages.banners.delete(topic)) return;
  update();
}

/** @param {string} text */
export function announce(text) {
  // The same words twice would not be read out again.
  messages.spoken = messages.spoken === text ? `${text}\u00a0` : text;
  update();
}

/** @param {Problem} problem */
export function problemLine(problem) {
  const place = placeOf(problem);
  return (place ? `${place}: ` : '') + explanation(problem, knownFields());
}

/**
 * Why a call failed.
 * @param {EngineError} error
 * @returns {Problem[]}
 */
export function reasons(error) {
  switch (error.kind) {
    case 'refused':
      return error.problems;
    case 'cancelled':
      return [{message: 'You stopped it before it was done.'}];
    case 'stopped':
      return [{message: 'The program behind this page is not answering.'}];
    default:
      return [{message: 'Something went wrong inside philtre.', hint: 'Your work is safe.'}];
  }
}

/**
 * Does what the GM asked for, and says so if it fails.
 * @param {string} title What to say then.
 * @param {() => Promise<void>} action
 * @returns {Promise<Message | undefined>} What was said.
 */
export async function attempt(title, action) {
  try {
    await act(action);
    return undefined;
  } catch (thrown) {
    const error = /** @type {EngineError} */ (thrown);
    if (!error.kind) reportError(error);
    if (error.kind === 'cancelled') return undefined;
    toast({title, lines: reasons(error).map(problemLine), trouble: true});
    return messages.toast;
  }
}

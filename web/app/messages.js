// What the page tells the GM, other than at the place that it concerns.

import {placeOf, sentence} from '../lib/words.js';
import {knownFields, update} from './state.js';

/** @import {EngineError, Problem} from '../protocol.js' */

/**
 * @typedef {{label: string, run: () => void, applies?: () => boolean}} Action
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

/** @param {Message | undefined} message */
export function toast(message) {
  messages.toast = message;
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
  const said = [problem.message, problem.hint].flatMap((text) => (text ? [sentence(text, knownFields())] : []));
  return (place ? `${place}: ` : '') + said.join(' ');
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
 */
export async function attempt(title, action) {
  try {
    await action();
  } catch (thrown) {
    const error = /** @type {EngineError} */ (thrown);
    if (!error.kind) reportError(error);
    if (error.kind !== 'cancelled') toast({title, lines: reasons(error).map(problemLine), trouble: true});
  }
}

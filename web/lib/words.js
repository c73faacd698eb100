// The engine's keys and messages, as the page says them.

import {fileName} from './files.js';

/** @import {Choice, Field, Problem} from '../protocol.js' */

/** A flag, with its value if both are in backticks, and else with the next word, which may be one. */
const FLAG = /`?(?<![\w-])--([a-z][\w-]*)(?:(?<=`--[\w-]+) ([^`]+)`|`| (\w[\w-]*))?/g;
/** Where the engine keeps what is dropped, which the GM never sees. */
const OWN_FOLDER = /(?<![\w/])material\/(?=\S+\.\w)/g;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Field} field */
export const labelOf = (field) => field.label ?? capital(field.key.replace(/[-_]/g, ' '));

/** @param {Choice} choice */
export const choiceLabel = (choice) => choice.label ?? capital(choice.value);

/**
 * A message as a sentence, with each flag called what the page calls it.
 * @param {string} text
 * @param {Field[]} fields
 */
export function sentence(text, fields = []) {
  const named = text.replace(FLAG, (_, key, value, next = '') => {
    /** @type {Field} */
    const field = fields.find((field) => field.key === key) ?? {key, kind: 'text'};
    const choice = field.choices?.find((choice) => choice.value === (value ?? next));
    if (choice) return `“${labelOf(field)}: ${choiceLabel(choice)}”`;
    return `“${labelOf(field)}${value ? `: ${value}` : ''}”${next && ` ${next}`}`;
  });
  const quoted = capital(
    named
      .replace(/`([^`]*)`/g, '“$1”')
      .replace(OWN_FOLDER, '')
      .trim(),
  );
  return /[.?!…]$/.test(quoted) ? quoted : `${quoted}.`;
}

/**
 * A problem with its hint, less any clause of it that needs a terminal.
 * @param {Problem} problem
 * @param {Field[]} fields
 */
export function explanation({message, hint}, fields) {
  const hasBox = (/** @type {string | undefined} */ key) => fields.some((field) => field.key === key && !field.hidden);
  const isForPage = (/** @type {string} */ clause) =>
    !clause.includes('`philtre ') && [...clause.matchAll(FLAG)].every(([, key]) => hasBox(key));
  const advice = hint?.split('; ').filter(isForPage).join('; ');
  return [message, advice].flatMap((text) => (text ? sentence(text, fields) : [])).join(' ');
}

/** @param {Problem} problem */
export const placeOf = ({file, line}) => [file && fileName(file), line && `line ${line}`].filter(Boolean).join(', ');

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/**
 * A chance from 0 to 1, never rounded to impossible or to certain.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(chance * 1000) / 10;
  if (rounded === 0 && chance > 0) return 'under 0.1%';
  return rounded === 100 && chance < 1 ? 'over 99.9%' : `${rounded}%`;
}

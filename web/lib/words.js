// The engine's keys and messages, as the page says them.

import {fileName} from './files.js';

/** @import {Choice, Field, Problem} from '../protocol.js' */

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
  const named = text.replace(/`?(?<![\w-])--([a-z][\w-]*)(?: ([^`]+)`|`)?/g, (whole, key, value) => {
    const field = fields.find((field) => field.key === key && !field.hidden);
    if (!field) return whole;
    if (!whole.startsWith('`')) return `“${labelOf(field)}”${whole.slice(key.length + 2)}`;
    return `“${labelOf(field)}${value ? `: ${value}` : ''}”`;
  });
  const quoted = capital(named.replace(/`([^`]*)`/g, '“$1”').trim());
  return /[.?!…]$/.test(quoted) ? quoted : `${quoted}.`;
}

/**
 * A problem with its hint, unless that is a command or a flag to type.
 * @param {Problem} problem
 * @param {Field[]} fields
 */
export function explanation({message, hint}, fields) {
  const advice = hint ? sentence(hint, fields) : '';
  const isForTerminal = /“philtre |(?<![\w-])--[a-z]/.test(advice);
  return `${sentence(message, fields)} ${isForTerminal ? '' : advice}`.trim();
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

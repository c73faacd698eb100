// Buttons with words on them. Each is keyed by its label, so it keeps the focus when its siblings change.

import {h} from '../lib/dom.js';

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const button = (label, onclick, selector = 'button.button') =>
  h(selector, {key: label, type: 'button', onclick}, label);

/**
 * One that looks like a link.
 * @param {string} label
 * @param {() => void} onclick
 * @param {import('../lib/dom.js').Child} [symbol]
 */
export const link = (label, onclick, symbol) => h('button.link', {key: label, type: 'button', onclick}, symbol, label);

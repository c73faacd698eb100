// Icons, as strokes on a square of 20, and the buttons that carry them.

import {drawingUrl} from '../app/drawings.js';
import {h} from '../lib/dom.js';

/** @import {Props} from '../lib/dom.js' */

const SQUARE = 'M5.5 3h9A2.5 2.5 0 0 1 17 5.5v9a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 3 14.5v-9A2.5 2.5 0 0 1 5.5 3z';
const PADLOCK = 'M5.5 9h9a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-6a1 1 0 0 1 1-1z';

const STROKES = {
  die: SQUARE,
  locked: `${PADLOCK}M7 9V6.5a3 3 0 0 1 6 0V9`,
  unlocked: `${PADLOCK}M7 9V5.5a3 3 0 0 1 5.8-1`,
  edit: 'm3.5 16.5 1-4L13.5 3.5l3 3-9 9zM11.5 5.5l3 3',
  cross: 'm5 5 10 10M15 5 5 15',
  plus: 'M10 4v12M4 10h12',
  undo: 'M7.5 4 3.5 8l4 4M3.5 8H12a4.25 4.25 0 0 1 0 8.5H9',
  redo: 'm12.5 4 4 4-4 4M16.5 8H8a4.25 4.25 0 0 0 0 8.5h3',
  down: 'm5 8 5 5 5-5',
  back: 'm12 5-5 5 5 5',
  search: 'M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4',
  printer: 'M6 7.5V3h8v4.5M6 14H3V7.5h14V14h-3M6 11.5h8V17H6z',
  sliders: 'M3 6h14M3 14h14M7.5 3.5v5M12.5 11.5v5',
  page: 'M5 2.5h6.5L15 6v11.5H5zM7.5 9.5h5M7.5 13h5',
  list: 'M7.5 5H17M7.5 10H17M7.5 15H17M3 5h1M3 10h1M3 15h1',
};
const PIPS = 'M7 7h.01M13 7h.01M10 10h.01M7 13h.01M13 13h.01';

/** @typedef {keyof typeof STROKES} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  h(
    'svg.icon',
    {viewBox: '0 0 20 20', 'aria-hidden': true},
    h('path', {d: STROKES[name]}),
    name === 'die' && h('path.pips', {d: PIPS}),
  );

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {Props} [props]
 */
export const iconButton = (name, label, onclick, props) =>
  h('button.tool', {type: 'button', 'aria-label': label, title: label, onclick, ...props}, icon(name));

/** A thing's small drawing, in a box that keeps its place until it comes. @param {string} key */
export function drawing(key) {
  const src = drawingUrl(key);
  return h('span.drawing', {}, src && h('img', {src, alt: ''}));
}

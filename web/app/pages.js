// The pictures of the pages. Only those in or near view are fetched and kept, however long the handout is.

import {blobOf} from '../lib/bytes.js';
import {ask} from './calls.js';
import {Query} from './query.js';
import {state, update} from './state.js';

/** @import {Made, Page, Preview, Sheet} from '../protocol.js' */
/** @typedef {Omit<Page, 'picture'> & {picture: Blob, of: Made}} Frame A page's picture, which stays until a newer one comes. */

/** Pages beyond those in view that are fetched, and that are kept. */
const FETCH_AHEAD = 1;
const KEEP_AROUND = 3;
const MOST_AT_ONCE = 6;

/** As `stage.css` shows a page at its largest, in CSS pixels. */
const SHOWN = {scale: 1.3, leastWidth: 430};
/** In points. A page whose size is not yet known is taken for this. */
export const A4 = {width: 595, height: 842};
/** More pixels to a CSS pixel would take longer and look no better. */
const FINEST = 2;

/** By command, then by index. @type {Map<string, Map<number, Frame>>} */
const framesByTab = new Map();
/** What each tab last showed. @type {Map<string, Made>} */
const latest = new Map();
let inView = {first: 0, last: 0};
/** The width that there is for a page, in CSS pixels; 0 if the pages are out of sight. */
let room = 0;

/** @type {Query<Made>} */
const further = new Query();

/** The frames of the tab in view. */
export function frames() {
  const kept = framesByTab.get(state.tab) ?? new Map();
  framesByTab.set(state.tab, kept);
  return /** @type {Map<number, Frame>} */ (kept);
}

/** @param {number} width */
export function setRoom(width) {
  room = width;
}

/**
 * @param {number} first
 * @param {number} last
 */
export function setPagesInView(first, last) {
  if (first === inView.first && last === inView.last) return;
  inView = {first, last};
  update();
}

/**
 * The part of a request that asks for pages: those in view, unless others are given.
 * @returns {Pick<Preview, 'pages' | 'resolution'>}
 */
export function pageRequest(first = inView.first, last = inView.last) {
  const density = Math.min(Math.max(devicePixelRatio, 1), FINEST);
  // On a coarse screen, only a picture of just the size shown is sharp. A phone's is left larger, to be zoomed.
  const fillsRoom = density < FINEST && room > 0 && room < SHOWN.scale * A4.width;
  const {scale, leastWidth} = fillsRoom ? {scale: 0, leastWidth: room} : SHOWN;
  return {
    pages: [first, Math.min(last - first + 1, MOST_AT_ONCE)],
    resolution: {scale: scale * density, leastWidth: leastWidth * density},
  };
}

/**
 * @param {Made} made
 * @param {Page[]} pages
 */
export function showPages(made, pages = made.pages.splice(0)) {
  const kept = frames();
  latest.set(state.tab, made);
  for (const [index, frame] of kept) {
    const far = index < inView.first - KEEP_AROUND || index > inView.last + KEEP_AROUND;
    const replaced = pages.some((page) => page.index === index);
    if (far || replaced || index >= made.pageCount || frame.of.view !== made.view) kept.delete(index);
  }
  for (const {picture, ...page} of pages) kept.set(page.index, {...page, picture: blobOf(picture), of: made});
}

/**
 * Fetches what is missing or out of date near the view.
 * @param {Made} made
 * @param {Sheet & {view?: string}} request What gives `made`.
 */
export function followPages(made, request) {
  const last = Math.min(inView.last + FETCH_AHEAD, made.pageCount - 1);
  let first = Math.max(Math.min(inView.first, last) - FETCH_AHEAD, 0);
  while (first <= last && frames().get(first)?.of === made) first++;
  if (first > last || further.busy) return;
  const {tab} = state;
  // A page that a newer roll has overtaken would only replace a newer picture.
  const isLatest = () => state.tab === tab && latest.get(tab) === made;
  further.want([made, first, inView], (signal) => ask('make', {...request, ...pageRequest(first, last)}, {signal}), {
    done: ({pages}) => isLatest() && showPages(made, pages.splice(0)),
  });
}

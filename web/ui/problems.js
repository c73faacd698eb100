// Problems and notices, wherever they are shown.

import {problemLine} from '../app/messages.js';
import {h} from '../lib/dom.js';
import {counted} from '../lib/words.js';

/** @import {Field, Problem} from '../protocol.js' */

const MOST_LISTED = 20;

/**
 * Those problems that no field among these shows.
 * @param {Problem[]} problems
 * @param {Field[]} fields
 */
export const unplaced = (problems, fields) => problems.filter(({field}) => !fields.some(({key}) => key === field));

/** @param {Problem[]} problems */
export function problemLines(problems) {
  const lines = problems.slice(0, MOST_LISTED).map((problem) => h('p', {}, problemLine(problem)));
  return problems.length > MOST_LISTED ? [...lines, h('p', {}, `And ${problems.length - MOST_LISTED} more.`)] : lines;
}

/** @param {Problem[]} problems */
export const problemBox = (problems) =>
  problems.length > 0 && h('div.trouble', {role: 'alert'}, problemLines(problems));

/** One notice is shown, and more are folded. @param {Problem[] | undefined} notices */
export function noticeBox(notices) {
  if (!notices?.length) return undefined;
  if (notices.length === 1) return h('div.notice', {}, problemLines(notices));
  return h('details.notice', {}, h('summary', {}, counted(notices.length, 'note')), problemLines(notices));
}

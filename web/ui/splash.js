// What is shown until the engine is ready, if it never is, or while another tab has the work.

import {takeBack} from '../app/keeping.js';
import {problemLine} from '../app/messages.js';
import {h} from '../lib/dom.js';
import {capital} from '../lib/words.js';
import {progressBar} from './notes.js';

/** @import {EngineError, Progress} from '../protocol.js' */

/**
 * @param {string} title
 * @param {import('../lib/dom.js').Children[]} children
 */
const screen = (title, ...children) =>
  h('main.splash', {}, h('img', {src: 'icon.svg', alt: '', width: 88, height: 88}), h('h1', {}, title), ...children);

/** @param {Progress} progress */
export const splash = (progress = {label: 'Starting'}) =>
  screen(
    'philtre',
    h('p', {}, 'Loot, forage, cards and rule booklets, ready to print.'),
    progressBar(progress),
    h('p.quiet', {role: 'status'}, `${capital(progress.label)}…`),
    Boolean(progress.total) && h('p.help', {}, 'This is needed once. After that, philtre works with no connection.'),
  );

/** @param {EngineError} error */
export function failedStart({kind, problems}) {
  const usual = 'Check your connection, or that the program is running, and open the whole address that it shows.';
  const lines = kind === 'refused' ? problems.map(problemLine) : [usual];
  return screen(
    'philtre',
    h(
      'div.trouble',
      {role: 'alert'},
      h('strong', {}, 'philtre could not start.'),
      lines.map((line) => h('p', {}, line)),
      h('p', {}, 'Any work that you have done here is still kept.'),
    ),
    h('button.button.go', {type: 'button', onclick: () => location.reload()}, 'Try again'),
  );
}

export const otherTab = () =>
  screen(
    'philtre is open in another tab',
    h('p', {}, 'Your work has moved there, so that two tabs do not write over each other.'),
    h('button.button.go', {type: 'button', onclick: takeBack}, 'Use it here'),
  );

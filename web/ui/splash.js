// What is shown until the engine is ready, or if it never is.

import {problemLine} from '../app/messages.js';
import {h} from '../lib/dom.js';
import {capital} from '../lib/words.js';
import {progressBar} from './notes.js';

/** @import {EngineError, Progress} from '../protocol.js' */

/** @param {import('../lib/dom.js').Children[]} children */
const screen = (...children) =>
  h(
    'main.splash',
    {},
    h('img', {src: 'icon.svg', alt: '', width: 88, height: 88}),
    h('h1', {}, 'philtre'),
    ...children,
  );

/** @param {Progress} progress */
export const splash = (progress = {label: 'Starting'}) =>
  screen(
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

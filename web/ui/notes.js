// Banners, the toast and the progress of long work.

import {cancelTasks, tasks} from '../app/calls.js';
import {messages, toast} from '../app/messages.js';
import {h} from '../lib/dom.js';
import {capital} from '../lib/words.js';
import {button} from './buttons.js';
import {iconButton} from './icons.js';

/** @import {Message} from '../app/messages.js' */
/** @import {Progress} from '../protocol.js' */

/** As many as fit on a phone. */
const MOST_LINES = 8;

/**
 * @param {Message} message
 * @param {() => void} [before] Done ahead of any of its actions.
 */
function body({title, lines = [], actions = []}, before) {
  const buttons = actions.map(({label, run}) => {
    const onclick = () => {
      before?.();
      run();
    };
    return button(label, onclick, 'button.button.small');
  });
  const words = lines.slice(0, MOST_LINES).map((line) => h('p', {}, line));
  const more = lines.length > MOST_LINES && h('p', {}, `And ${lines.length - MOST_LINES} more.`);
  return [h('div.words', {}, h('strong', {}, title), words, more), ...buttons];
}

export const banners = () =>
  h(
    'div.banners',
    {role: 'alert'},
    [...messages.banners].map(([topic, message]) => h('div.banner', {key: topic}, body(message))),
  );

/** @param {Progress} progress */
export const progressBar = ({label, done, total}) =>
  total
    ? h('progress', {key: 'known', 'aria-label': label, max: total, value: done ?? 0})
    : h('progress', {'aria-label': label});

export function floating() {
  const message = messages.toast;
  const dismiss = () => toast(undefined);
  const task = [...tasks].findLast(({quiet, stop}) => !quiet && !stop.signal.aborted);
  return h(
    'section.floating',
    {'aria-label': 'Messages'},
    task &&
      h(
        'div.working-on',
        {},
        h('span', {}, `${capital(task.progress.label)}…`),
        progressBar(task.progress),
        h('button.button.small', {type: 'button', onclick: cancelTasks}, 'Cancel'),
      ),
    h(
      'div',
      {role: 'status'},
      message &&
        h(
          message.trouble ? 'div.toast.bad' : 'div.toast',
          {},
          body(message, dismiss),
          iconButton('cross', 'Dismiss', dismiss),
        ),
    ),
    h('p.unseen', {role: 'status'}, messages.spoken),
  );
}

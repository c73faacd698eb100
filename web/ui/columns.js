// How an imported file was read: which column was taken for what.

import {ask} from '../app/calls.js';
import {worldInputs} from '../app/catalogue.js';
import {openRequest, reread, showOtherwise} from '../app/material.js';
import {reasons} from '../app/messages.js';
import {Query} from '../app/query.js';
import {state, work} from '../app/state.js';
import {h, valueHandler} from '../lib/dom.js';
import {fileName} from '../lib/files.js';
import {options} from './controls.js';
import {noticeBox, problemBox} from './problems.js';

/** @import {Opened, Told} from '../protocol.js' */

/** @type {Query<Opened & Told>} */
const query = new Query();

/** What was just chosen, until the work has it. @type {{over: unknown, reading: import('../work/work.js').Reading} | undefined} */
let chosen;

/** @param {string} path */
export function columnsView(path) {
  const stored = work().readings[path];
  const {value, error} = query.want([path, stored, ...worldInputs()], (signal) =>
    ask('open', openRequest(path, stored ?? {}), {signal}),
  );
  if (error) return problemBox(reasons(error));
  if (value?.path !== path) return undefined;
  const {columns = {}, sort, noHeadings} = (chosen && chosen.over === stored ? chosen.reading : stored) ?? {};

  /** @param {import('../work/work.js').Reading} change */
  const set = async (change) => {
    const asked = (chosen = {over: stored, reading: {columns, sort, noHeadings, ...change}});
    await reread(path, asked.reading);
    if (chosen === asked) chosen = undefined;
  };
  // The columns then have other headings, so what was chosen for them is dropped.
  const setHeadings = () => set({noHeadings: !(noHeadings ?? value.noHeadings), columns: {}});
  const rows = value.columns?.map(({heading, key, samples}, index) => {
    const onchange = valueHandler((key) => set({columns: {...columns, [heading]: key}}));
    const id = `column-${index}`;
    const shown = query.ready && !chosen ? key : Object.hasOwn(columns, heading) ? columns[heading] : key;
    return h(
      'li',
      {},
      h('div.words', {}, h('label.title', {for: id}, heading), h('span.detail', {}, samples.join(', '))),
      h('select', {id, value: shown, onchange}, options(value.keys ?? [])),
    );
  });
  const sorts = [{value: '', label: 'Let philtre judge'}, ...state.catalogue.sorts];
  return h(
    'details.fold.columns',
    {key: path, open: true},
    h('summary', {}, h('span', {}, fileName(path)), h('span.now', {}, value.summary)),
    noticeBox(value.notices),
    value.noHeadings !== undefined &&
      h(
        'label.switch',
        {},
        h('input', {type: 'checkbox', checked: !(noHeadings ?? value.noHeadings), onchange: setHeadings}),
        'The first row is headings',
      ),
    h(
      'ul',
      {'aria-label': 'What each column was taken for'},
      h(
        'li.sort',
        {},
        h('label.title', {for: 'column-sort'}, 'Each row is'),
        h(
          'select',
          {id: 'column-sort', value: sort || (value.sort ?? ''), onchange: valueHandler((sort) => set({sort}))},
          options(sorts),
        ),
      ),
      rows,
    ),
    value.otherwise && h('button.link.other', {type: 'button', onclick: () => showOtherwise(path)}, value.otherwise),
  );
}

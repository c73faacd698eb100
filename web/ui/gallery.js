// The world's entries, as a gallery.

import {openEntry, searched} from '../app/entries.js';
import {reasons} from '../app/messages.js';
import {Query} from '../app/query.js';
import {state, update} from '../app/state.js';
import {h} from '../lib/dom.js';
import {choiceLabel} from '../lib/words.js';
import {withValue} from '../work/work.js';
import {button} from './buttons.js';
import {fieldViews} from './form.js';
import {icon} from './icons.js';
import {searchBox, tile} from './pickers.js';
import {problemBox} from './problems.js';

/** @import {Values} from '../protocol.js' */

const AT_A_TIME = 48;

/** @type {import('../app/entries.js').SearchQuery} */
const query = new Query();
const search = {text: '', own: false, offset: 0, filters: /** @type {Values} */ ({})};

/** @param {Partial<typeof search>} change */
function narrow(change) {
  Object.assign(search, {offset: 0}, change);
  document.querySelector('.gallery')?.scrollTo(0, 0);
  update();
}

function filters() {
  const fields = state.catalogue.filters.map((field) => ({...field, many: false}));
  /** @type {import('./form.js').Form} */
  const form = {
    id: 'filter',
    fields,
    values: search.filters,
    problems: [],
    set: (field, value) => narrow({filters: withValue(search.filters, field, value, fields)}),
  };
  return h('div.filters', {}, fieldViews(form, fields));
}

function whose() {
  const choice = (/** @type {string} */ label, /** @type {boolean} */ own) =>
    h('button', {type: 'button', 'aria-pressed': search.own === own, onclick: () => narrow({own})}, label);
  return h(
    'div.switcher',
    {role: 'group', 'aria-label': 'Whose'},
    choice('The whole world', false),
    choice('Only mine', true),
  );
}

function nothing() {
  const narrowed = search.text.trim() || Object.keys(search.filters).length;
  const said = narrowed
    ? 'Nothing fits that. Try fewer letters, or fewer choices.'
    : 'Nothing of your own yet. Make something new above, or drop a spreadsheet anywhere on this page.';
  return h('p.empty', {}, said);
}

export function gallery() {
  const {value, error} = searched(query, {...search, limit: AT_A_TIME});
  const {entries = [], total = 0} = value ?? {};
  const end = search.offset + entries.length;
  const turn = (/** @type {string} */ label, /** @type {number} */ offset) => button(label, () => narrow({offset}));
  const fresh = state.catalogue.sorts.map((sort) => {
    const onclick = () => openEntry({sort: sort.value});
    return h('button.button', {type: 'button', onclick}, icon('plus'), `New ${choiceLabel(sort).toLowerCase()}`);
  });
  const tiles = entries.map(({name, detail, picture, own}) =>
    tile(
      {title: name, detail, picture, badge: own ? 'mine' : undefined},
      {id: `entry-${name}`, onclick: () => openEntry({name})},
    ),
  );
  return h(
    'section.stage.gallery',
    {id: 'stage', 'aria-label': 'The world', tabindex: -1},
    h(
      'div.gallery-head',
      {},
      searchBox('Search by name or code', search.text, (text) => narrow({text}), {id: 'gallery-search'}),
      whose(),
      h('div.actions', {}, fresh),
    ),
    filters(),
    error && problemBox(reasons(error)),
    value && !entries.length ? nothing() : h('ul.tiles', {}, tiles),
    h(
      'div.turning',
      {},
      search.offset > 0 && turn('Earlier', Math.max(search.offset - AT_A_TIME, 0)),
      h(
        'p',
        {role: 'status'},
        value ? (total ? `${search.offset + 1} to ${end} of ${total}` : 'None found') : 'Looking…',
      ),
      end < total && turn('Later', end),
    ),
  );
}

// What came of a brew: its result, its odds as a chart, and its working.

import {h} from '../lib/dom.js';
import {capital, percent} from '../lib/words.js';

/** A longer fraction says less than the percentage does. */
const LONGEST_FRACTION = 9;

/** @param {import('../protocol.js').Outcome} outcome */
export function outcomeView({result, text, odds, working}) {
  const rows = odds.map(({label, chance, fraction = '', happened}) =>
    h(
      happened ? 'tr.happened' : 'tr',
      {},
      h('th', {scope: 'row'}, capital(label), happened && h('span.badge', {}, 'this time')),
      h('td.bar', {'aria-hidden': true}, h('span', {style: {'--share': `${chance}`}})),
      h(
        'td.chance',
        {title: fraction},
        percent(chance),
        fraction?.includes('/') && fraction.length <= LONGEST_FRACTION && h('span.detail', {}, fraction),
      ),
    ),
  );
  return h(
    'div.outcome',
    {},
    h('p.result', {}, capital(result)),
    text && h('p', {}, text),
    rows.length > 0 && [
      h('h3', {id: 'odds'}, 'The odds'),
      h('table.odds', {'aria-labelledby': 'odds'}, h('tbody', {}, rows)),
    ],
    working.length > 0 && [
      h('h3', {}, 'The working'),
      h(
        'ol.working',
        {},
        working.map((line) => h('li', {}, line)),
      ),
    ],
  );
}

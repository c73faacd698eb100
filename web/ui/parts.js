// The list of a handout's parts.

import {actOnPart, addPart, partId, removePart} from '../app/sheets.js';
import {state, update} from '../app/state.js';
import {h} from '../lib/dom.js';
import {capital, choiceLabel} from '../lib/words.js';
import {contains, sameAddress} from '../work/address.js';
import {link} from './buttons.js';
import {drawing, icon} from './icons.js';
import {pickEntry} from './pickers.js';
import {changeTools, openEditor, rollTools, select} from './tools.js';

/** @import {Address, Part} from '../protocol.js' */
/** @import {Tag} from '../lib/dom.js' */

/** A long list is shown so many at a time. */
const AT_A_TIME = 60;

/** Which batch of each long list is shown, by tab and address. @type {Map<string, number>} */
const batches = new Map();

/**
 * Adding to a part, and whatever else the engine offers for it.
 * @param {Address} at
 * @param {Part} part
 */
export function additions(at, {add, actions}) {
  const pick = () => (add?.list ? pickEntry(add.label, add.list, (name) => addPart(at, name)) : addPart(at));
  return [
    add && link(add.list ? `${add.label}…` : add.label, pick, icon('plus')),
    ...(actions ?? []).map((action) => link(choiceLabel(action), () => actOnPart(at, action))),
  ];
}

/**
 * @param {Address} at
 * @param {Part} part
 * @param {boolean} ringed Whether its mark is in a ring, as a cache's number is on the page.
 * @returns {Tag}
 */
function row(at, part, ringed) {
  const top = at.length === 1;
  const open = Boolean(state.selected && contains(at, state.selected));
  const chosen = sameAddress(at, state.selected);
  const name = h(
    'button.name',
    {
      id: partId(at),
      type: 'button',
      [top ? 'aria-expanded' : 'aria-pressed']: open,
      onclick: () => select(chosen || (top && open) ? (top ? undefined : at.slice(0, -1)) : at, 'list'),
    },
    part.mark && h(ringed ? 'span.mark' : 'span.mark.plain', {}, part.mark),
    part.picture && drawing(part.picture),
    h('span.words', {}, h('span.title', {}, capital(part.title)), part.detail && h('span.detail', {}, part.detail)),
  );
  const more = [
    ...additions(at, part),
    top && Boolean(part.fields?.length) && link('Edit', () => openEditor(at), icon('edit')),
    top && part.remove && link('Remove', () => removePart(at, part), icon('cross')),
  ];
  return h(
    'li.part',
    {'data-open': String(open)},
    h('div.line', {}, name, h('div.tools', {}, rollTools(at, part), !top && changeTools(at, part))),
    open && partList(at, part),
    open && more.some(Boolean) && h('div.more', {}, more),
  );
}

/**
 * @param {Address} at
 * @param {Part} part
 */
export function partList(at, {parts}) {
  if (!parts?.length) return undefined;
  const key = `${state.tab} ${at}`;
  const selected = state.selected && contains(at, state.selected) ? state.selected[at.length] : undefined;
  if (selected !== undefined) batches.set(key, Math.floor(selected / AT_A_TIME));
  const last = Math.ceil(parts.length / AT_A_TIME) - 1;
  const batch = Math.min(batches.get(key) ?? 0, last);
  const first = batch * AT_A_TIME;
  const shown = parts.slice(first, first + AT_A_TIME);
  const ringed = shown.every(({mark, picture}) => !picture && (mark?.length ?? 0) <= 2);
  const turn = (/** @type {number} */ to) => () => {
    batches.set(key, to);
    update({selected: at.length ? at : undefined, focus: [partId([...at, to * AT_A_TIME])]});
  };
  return [
    h(
      'ol.parts',
      {},
      shown.map((part, index) => row([...at, first + index], part, ringed)),
    ),
    last > 0 &&
      h(
        'div.more.turning',
        {},
        h('span.quiet', {}, `${first + 1} to ${first + shown.length} of ${parts.length}`),
        batch > 0 && link('Earlier', turn(batch - 1)),
        batch < last && link('Later', turn(batch + 1)),
      ),
  ];
}

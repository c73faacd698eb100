// Tells the GM what a player's card is, from its code.

import {ask} from '../app/calls.js';
import {worldInputs} from '../app/catalogue.js';
import {reasons} from '../app/messages.js';
import {Query} from '../app/query.js';
import {h} from '../lib/dom.js';
import {cardPicture} from './card.js';
import {openDialog} from './dialog.js';
import {searchBox} from './pickers.js';
import {problemBox} from './problems.js';

/** @import {Entry, EntryForm} from '../protocol.js' */

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<{entry: Entry, form: EntryForm} | undefined>}
 */
async function lookUp(text, signal) {
  if (!text) return undefined;
  const [entry] = (await ask('search', {text, offset: 0, limit: 1}, {signal})).entries;
  return entry && {entry, form: await ask('entry', {name: entry.name}, {signal})};
}

export function identify() {
  /** @type {Query<Awaited<ReturnType<typeof lookUp>>>} */
  const query = new Query();
  let text = '';
  const body = () => {
    const code = text.trim();
    const {value, error, ready} = query.want([code, ...worldInputs()], (signal) => lookUp(code, signal));
    const said = value
      ? [h('strong', {}, value.entry.name), ` · ${value.entry.code} · ${value.entry.detail}`]
      : code && ready
        ? 'Nothing in this world has that code.'
        : 'Each of the players’ cards has a code at its foot.';
    const texts = value?.form.fields.filter(({kind}) => kind === 'prose').map(({key}) => value.form.values[key]);
    return [
      searchBox('The code on the card', text, (typed) => (text = typed), {autofocus: true, spellcheck: 'false'}),
      error ? problemBox(reasons(error)) : h('p', {role: 'status'}, said),
      value && !error && cardPicture(value.form.card, [`The card of ${value.entry.name}.`, ...(texts ?? [])].join(' ')),
    ];
  };
  openDialog({title: 'Identify a card', body});
}

// An entry's form, beside its card.

import {bareForm, entryForm, openEntry, removeEntry, saveEntry, setEntryValue} from '../app/entries.js';
import {reasons, toast} from '../app/messages.js';
import {state} from '../app/state.js';
import {h} from '../lib/dom.js';
import {choiceLabel} from '../lib/words.js';
import {cardPicture} from './card.js';
import {fieldViews, folds} from './form.js';
import {icon} from './icons.js';
import {noticeBox, problemBox, unplaced} from './problems.js';

/** @import {Draft} from '../app/state.js' */

/** @param {Draft} draft */
function leave(draft) {
  openEntry(undefined);
  if (!draft.values) return;
  toast({title: 'Your changes were not saved.', actions: [{label: 'Go back to them', run: () => openEntry(draft)}]});
}

/** @param {Draft} draft */
export function entryView(draft) {
  const {value, error} = entryForm(draft);
  /** @type {import('./form.js').Form} */
  const form = {
    id: 'entry-field',
    fields: (value ?? (error && draft.values && bareForm(draft).value))?.fields ?? [],
    values: draft.values ?? value?.values ?? {},
    problems: error ? reasons(error) : [],
    unset: 'Let philtre choose',
    set: setEntryValue,
  };
  const sort = state.catalogue.sorts.find((sort) => sort.value === draft.sort);
  const title = draft.name ?? `A new ${sort ? choiceLabel(sort).toLowerCase() : 'entry'}`;
  const builtIn = draft.name && value && !value.own;
  return h(
    'section.stage.entry',
    {id: 'stage', 'aria-labelledby': 'entry-title', tabindex: -1},
    h(
      'div.entry-form',
      {},
      h('button.link', {type: 'button', onclick: () => leave(draft)}, icon('back'), 'Back to the gallery'),
      h('h2', {id: 'entry-title', tabindex: -1}, title),
      builtIn && h('p.quiet', {}, 'This is one of philtre’s own. If you save a change, your version takes its place.'),
      problemBox(unplaced(form.problems, form.fields)),
      h('div.fields', {}, fieldViews(form)),
      h('div.folds', {}, folds([form])),
    ),
    h(
      'div.entry-card',
      {},
      value && cardPicture(value.card, `The card of ${form.values.name ?? title}`),
      noticeBox(value?.notices),
      value &&
        h(
          'div.actions',
          {},
          h('button.button.go', {type: 'button', disabled: !draft.values, onclick: () => saveEntry(draft)}, 'Save'),
          draft.name && value.own && h('button.button', {type: 'button', onclick: () => removeEntry(draft)}, 'Remove'),
        ),
    ),
  );
}

// Dialogs that choose one thing: an entry of the world, or a drawing.

import {openEntry, searched} from '../app/entries.js';
import {reasons} from '../app/messages.js';
import {Query} from '../app/query.js';
import {MATERIAL, showTab, state, update} from '../app/state.js';
import {h, valueHandler} from '../lib/dom.js';
import {choiceLabel} from '../lib/words.js';
import {closeDialog, openDialog} from './dialog.js';
import {drawing, icon} from './icons.js';
import {problemBox} from './problems.js';

/** @import {Choice} from '../protocol.js' */
/** @import {Props} from '../lib/dom.js' */

const RESULTS = 24;

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} set
 * @param {Props} [props]
 */
export function searchBox(label, value, set, props) {
  const oninput = valueHandler((text) => {
    set(text);
    update();
  });
  const input = {type: 'search', 'aria-label': label, placeholder: label, autocomplete: 'off', value, oninput};
  return h('div.search', {}, icon('search'), h('input', {...input, ...props}));
}

/**
 * A drawing over its name.
 * @param {{title: string, detail?: string, picture?: string, badge?: string}} shown
 * @param {Props} props
 */
export const tile = ({title, detail, picture, badge}, props) =>
  h(
    'li',
    {key: title},
    h(
      'button.tile',
      {type: 'button', ...props},
      picture ? drawing(picture) : h('span.drawing'),
      h('span.title', {}, title),
      detail && h('span.detail', {}, detail),
      badge && h('span.badge', {}, badge),
    ),
  );

/**
 * @param {string} title
 * @param {string} list
 * @param {(name: string) => void} use
 */
export function pickEntry(title, list, use) {
  /** @type {import('../app/entries.js').SearchQuery} */
  const query = new Query();
  let text = '';
  let entered = false;
  /** @param {string} name */
  const choose = (name) => {
    closeDialog();
    use(name);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    entered = event.key === 'Enter' && Boolean(text.trim());
    if (entered) event.preventDefault();
    update();
  };
  const body = () => {
    const {value, error, ready} = searched(query, {text, list, limit: RESULTS});
    const first = value?.entries[0];
    // Enter takes the first result for what was typed, however soon it is pressed.
    if (entered && ready && first) queueMicrotask(() => choose(first.name));
    if (ready) entered = false;
    const typed = text.trim();
    return [
      searchBox('Search by name or code', text, (typed) => (text = typed), {autofocus: true, onkeydown}),
      error && problemBox(reasons(error)),
      h('p.quiet', {role: 'status'}, value ? found(value.entries.length, value.total) : 'Looking…'),
      h(
        'ul.tiles',
        {},
        value?.entries.map(({name, detail, picture}) =>
          tile({title: name, detail, picture}, {onclick: () => choose(name)}),
        ),
      ),
      ready && typed && !first && makeOwn(typed),
    ];
  };
  openDialog({title, body, wide: true});
}

/** Offers to make an entry that the world lacks. @param {string} name */
function makeOwn(name) {
  const buttons = state.catalogue.sorts.map((sort) => {
    const onclick = () => {
      closeDialog();
      showTab(MATERIAL);
      openEntry({sort: sort.value, values: {name}});
    };
    return h('button.button', {type: 'button', onclick}, icon('plus'), `New ${choiceLabel(sort).toLowerCase()}`);
  });
  return h('div.actions', {}, h('p', {}, 'Make it first, and it can be added here:'), buttons);
}

/**
 * @param {number} shown
 * @param {number} total
 */
function found(shown, total) {
  if (!total) return 'Nothing in this world has that name.';
  return shown < total ? `The first ${shown} of ${total}. Type to narrow them.` : `${total} found.`;
}

/**
 * @param {string} title
 * @param {Choice[]} choices
 * @param {(value: string) => void} use
 */
export function pickDrawing(title, choices, use) {
  let text = '';
  const body = () => {
    const matches = choices.filter((choice) =>
      `${choiceLabel(choice)} ${choice.help ?? ''}`.toLowerCase().includes(text.trim().toLowerCase()),
    );
    const tiles = matches.map((choice) => {
      const onclick = () => {
        closeDialog();
        use(choice.value);
      };
      return tile({title: choiceLabel(choice), picture: choice.picture}, {onclick});
    });
    return [
      searchBox('Search the drawings', text, (typed) => (text = typed), {autofocus: true}),
      tiles.length ? h('ul.tiles', {}, tiles) : h('p.quiet', {}, 'No drawing has that name.'),
    ];
  };
  openDialog({title, body, wide: true});
}

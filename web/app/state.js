// What the page knows. Whatever changes it calls `update`, and everything else follows from it.

import {History} from '../work/history.js';
import {emptyWork} from '../work/work.js';

/** @import {Address, Catalogue, Command, Values} from '../protocol.js' */
/** @import {Work} from '../work/work.js' */
/** @import {Children} from '../lib/dom.js' */

/**
 * @typedef {{name?: string, sort?: string, values?: Values}} Draft An entry in its form. It has values once it is changed.
 * @typedef {{title: string, body: () => Children, wide?: boolean}} Dialog
 */

/** The one tab that is not a command's. */
export const MATERIAL = 'my-material';

export const state = {
  /** @type {Catalogue} */
  catalogue: {version: '', settings: [], commands: [], filters: [], sorts: [], material: []},
  history: new History({work: emptyWork(), label: '', tab: ''}),
  /** Of the served folder. */
  revision: '',
  tab: '',
  /** The copy shown, by command. @type {Record<string, string>} */
  views: {},
  /** The column shown on a narrow screen. @type {'choices' | 'stage' | 'panel'} */
  pane: 'stage',
  /** @type {Address | undefined} */
  selected: undefined,
  /** The part whose form is open, and what was typed there. @type {{at: Address, values: Values} | undefined} */
  editing: undefined,
  /** @type {Draft | undefined} */
  draft: undefined,
  /** @type {Dialog | undefined} */
  dialog: undefined,
  /** The ids of elements, of which the first that exists takes the focus. @type {string[]} */
  focus: [],
};

/** @type {() => void} */
let follow = () => {};
let scheduled = false;

/** @param {() => void} listener */
export function onUpdate(listener) {
  follow = listener;
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    follow();
  });
}

let actions = 0;

/** Whether something that the GM asked for is still under way. */
export const isActing = () => actions > 0;

/**
 * Counts the page as busy for the whole of an action, as it may wait for the browser as well as for the engine.
 * @template T
 * @param {() => Promise<T>} action
 */
export async function act(action) {
  actions++;
  update();
  try {
    return await action();
  } finally {
    // Later, so that the page is not idle between an action and what its caller does next.
    setTimeout(() => {
      actions--;
      update();
    });
  }
}

export const work = () => state.history.present.work;

/**
 * @param {string} name
 * @returns {Command | undefined}
 */
export const commandNamed = (name) => state.catalogue.commands.find((command) => command.name === name);

export const command = () => commandNamed(state.tab);

export const sheet = () => work().sheets[state.tab];

/** Every option that a message may name. */
export const knownFields = () => [...(command()?.fields ?? []), ...state.catalogue.settings];

/**
 * Makes a step that can be undone.
 * @param {string} label
 * @param {Work} next
 * @param {string} [group]
 */
export function commit(label, next, group) {
  state.history.commit({work: next, label, tab: state.tab, group}, performance.now());
  update();
}

/** @param {Work} next */
export function amend(next) {
  state.history.amend(next);
  update();
}

/** @param {string} tab */
export function showTab(tab) {
  if (tab !== state.tab) update({tab, selected: undefined, editing: undefined, pane: 'stage'});
}

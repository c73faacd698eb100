// Keeps the work in the browser. One tab at a time does so: the one opened or chosen last.

import {FormatError} from '../work/format.js';
import {History} from '../work/history.js';
import {Store} from '../work/store.js';
import {saveZip} from './downloads.js';
import {banner} from './messages.js';
import {sameInputs} from './query.js';
import {act, commit, state, update} from './state.js';

/** So many steps can still be undone after a reload. */
const STEPS_KEPT = 10;
/** Room may come free with no change to the work, so a write that failed is tried again after this long. */
const RETRY_MS = 10_000;
const SAVE = {label: 'Save as a file', run: saveZip};

export const keeping = {
  /** Another tab has the work. */
  elsewhere: false,
  writing: false,
  /** The browser does not have the latest work. */
  behind: false,
};

/** Unset while there is nowhere to write. @type {Store | undefined} */
let store;
/** @type {BroadcastChannel | undefined} */
let tabs;
/** @type {unknown[] | undefined} */
let written;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

const inputs = () => [state.history.present, state.tab, state.views, state.draft];

/** Brings back what was kept. @param {string} name Tells one campaign from another. */
export async function restore(name) {
  /** @type {Store | undefined} */
  let opened;
  try {
    opened = await Store.open(name);
    const kept = await opened.read();
    const present = kept?.steps.pop();
    if (kept && present) update({...placeFrom(kept.place), history: new History(present, kept.steps)});
    claim(opened, name);
  } catch (error) {
    keeping.behind = true;
    if (!(error instanceof FormatError && opened)) return cannotKeep(error);
    const unread = opened;
    const replace = () => {
      banner('storage', undefined);
      claim(unread, name);
    };
    const why = error.kind === 'newer' ? 'was kept by a newer philtre' : 'is damaged';
    banner('storage', {
      title: `Your earlier work ${why}, and cannot be opened here.`,
      lines: ['It has been left as it is, so what you do now is not being kept.'],
      actions: [SAVE, {label: 'Replace the earlier work', run: replace}],
    });
  }
}

/** @param {Record<string, any>} place */
const placeFrom = ({tab = '', views = {}, draft}) => ({tab, views, draft});

/**
 * @param {Store} opened
 * @param {string} name
 */
function claim(opened, name) {
  store = opened;
  tabs = new BroadcastChannel(`philtre ${name}`);
  tabs.onmessage = () => {
    keeping.elsewhere = true;
    update();
  };
  tabs.postMessage('taken');
  update();
}

/** Takes the work back from another tab. What this one had becomes a step that undo returns to. */
export async function takeBack() {
  tabs?.postMessage('taken');
  const kept = await act(async () => store?.read()).catch(cannotKeep);
  const present = kept?.steps.at(-1);
  if (kept && present && !keeping.behind) {
    update({...placeFrom(kept.place), selected: undefined, editing: undefined});
    commit('take over from the other tab', present.work);
  }
  keeping.elsewhere = false;
  written = undefined;
  update();
}

export async function keepWork() {
  if (!store || keeping.elsewhere || keeping.writing || sameInputs(inputs(), written)) return;
  written = inputs();
  clearTimeout(retry);
  const {past, present} = state.history;
  const recent = [...past.slice(-STEPS_KEPT), present];
  const steps = recent.slice(recent.findLastIndex((step) => step.work.files !== present.work.files) + 1);
  keeping.writing = true;
  try {
    await store.write({steps, place: {tab: state.tab, views: state.views, draft: state.draft}});
    keeping.behind = false;
    banner('storage', undefined);
  } catch (error) {
    if (!keeping.behind) cannotKeep(error);
    keeping.behind = true;
    retry = setTimeout(() => {
      written = undefined;
      keepWork();
    }, RETRY_MS);
  }
  keeping.writing = false;
  update();
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
function cannotKeep(error) {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  banner('storage', {
    title: full ? 'This browser’s storage is full.' : 'This browser does not let philtre keep your work.',
    lines: ['Everything is still here, but only until you close this tab.'],
    actions: [SAVE],
  });
}

/** Whether closing the tab now would lose something. */
export const wouldLoseWork = () => keeping.behind && Boolean(state.history.undoable);

// The world's entries: searching them, and the one in the form.

import {isUnset, withFiles, without} from '../work/work.js';
import {ask} from './calls.js';
import {worldInputs} from './catalogue.js';
import {followingMaterial} from './material.js';
import {attempt, toast} from './messages.js';
import {Query} from './query.js';
import {UNDO} from './sheets.js';
import {commit, state, update, work} from './state.js';

/** @import {Calls, EntryForm, Field, Search, Told, Value} from '../protocol.js' */
/** @import {Draft} from './state.js' */
/** @typedef {Query<Calls['search'][1]>} SearchQuery */

/**
 * @param {SearchQuery} query
 * @param {Omit<Search, 'offset'> & {offset?: number}} search
 */
export const searched = (query, search) =>
  query.want([JSON.stringify(search), ...worldInputs()], (signal) => ask('search', {offset: 0, ...search}, {signal}));

/** @type {Query<EntryForm & Told>} */
let form = new Query();

/** The form and the card of a draft. @param {Draft} draft */
export const entryForm = (draft) =>
  form.want([draft, ...worldInputs()], (signal) => ask('entry', draft, {label: 'Drawing the card', signal}));

/** @type {Query<EntryForm>} */
const bare = new Query();

/** The boxes of a draft whose values are refused from the start, as after a reload. @param {Draft} draft */
export const bareForm = ({name, sort}) =>
  bare.want([name, sort, ...worldInputs()], (signal) => ask('entry', {name, sort}, {signal}));

/** @param {Draft | undefined} draft */
export function openEntry(draft) {
  form.abandon();
  form = new Query();
  const focus = draft ? ['entry-title'] : [`entry-${state.draft?.name}`, 'gallery-search'];
  update({draft, pane: 'stage', focus});
}

/**
 * @param {Field} field
 * @param {Value | undefined} value
 */
export function setEntryValue(field, value) {
  const values = state.draft?.values ?? form.value?.values ?? {};
  const next = value === undefined || isUnset(value) ? without(values, [field.key]) : {...values, [field.key]: value};
  update({draft: {...state.draft, sort: form.value?.sort ?? state.draft?.sort, values: next}});
}

/**
 * @param {string} verb
 * @param {string} done
 * @param {import('../protocol.js').EntryRequest} request
 */
function store(verb, done, request) {
  const name = String(request.values?.name ?? request.name ?? 'it');
  return attempt(`${name} could not be ${done.toLowerCase()}.`, async () => {
    const {changed} = await ask('entry', request, {label: 'Saving'});
    commit(`${verb} ${name}`, followingMaterial(withFiles(work(), changed)));
    openEntry(undefined);
    toast({title: `${done} ${name}.`, actions: [UNDO]});
  });
}

/** @param {Draft} draft */
export const saveEntry = (draft) => store('save', 'Saved', {...draft, values: draft.values ?? form.value?.values});

/** @param {Draft} draft */
export const removeEntry = ({name}) => store('remove', 'Removed', {name, remove: true});

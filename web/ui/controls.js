// The control for each kind of field.

import {searched} from '../app/entries.js';
import {isImported, ownName} from '../app/material.js';
import {addFile, addPicture} from '../app/opening.js';
import {Query} from '../app/query.js';
import {command, state, update, work} from '../app/state.js';
import {h, valueHandler} from '../lib/dom.js';
import {choiceLabel, labelOf} from '../lib/words.js';
import {drawing, iconButton} from './icons.js';
import {pickDrawing} from './pickers.js';

/** @import {Choice, Field, Value} from '../protocol.js' */
/** @import {Children, Props} from '../lib/dom.js' */

/**
 * A field as it stands in a form.
 * @typedef {object} Bound
 * @property {Field} field
 * @property {Value | undefined} value
 * @property {(value: Value | undefined) => void} set
 * @property {string} [unset]
 * @property {Props & {id: string}} props What ties the control to its label and its help.
 */

const SUGGESTIONS = 12;

/** The box that is being typed in, and what the world has for it. */
const suggesting = {id: '', text: '', query: /** @type {import('../app/entries.js').SearchQuery} */ (new Query())};

/**
 * @param {Bound} bound
 * @returns {Children}
 */
export function control(bound) {
  const {field} = bound;
  if (field.many) return several(bound);
  if (field.kind === 'prose') return prose(bound);
  if (field.kind === 'file' || field.kind === 'picture') return file(bound);
  if (field.kind === 'choice') return field.choices?.some((choice) => choice.picture) ? drawn(bound) : select(bound);
  return line(bound);
}

/**
 * What to call a value of a field.
 * @param {Field} field
 * @param {Value} value
 */
export function shownValue(field, value) {
  const choice = field.choices?.find((choice) => choice.value === value);
  if (choice) return choiceLabel(choice);
  return field.kind === 'file' || field.kind === 'picture' ? ownName(String(value)) : String(value);
}

/** @param {Field} field */
export const isNumeric = ({kind}) => kind === 'integer' || kind === 'number';

/** @param {Choice[]} choices */
export const options = (choices) =>
  choices.map((choice) =>
    h('option', {key: choice.value, value: choice.value, title: choice.help}, choiceLabel(choice)),
  );

/** @param {Bound} bound */
function select({field, value, set, props, unset = 'Any'}) {
  const chosen = String(value ?? field.default ?? '');
  const choices = field.choices ?? [];
  const isListed = (/** @type {string | undefined} */ value) => choices.some((choice) => choice.value === value);
  const none = isListed(field.default) ? [] : [{value: '', label: field.default ?? unset}];
  const stray = value === undefined || isListed(chosen) || !chosen ? [] : [{value: chosen}];
  const shown = isListed(chosen) || stray.length ? chosen : '';
  return h('select', {...props, value: shown, onchange: valueHandler(set)}, options([...none, ...choices, ...stray]));
}

/** @param {Bound} bound */
function drawn({field, value, set, props}) {
  const choices = field.choices ?? [];
  const chosen = choices.find((choice) => choice.value === value);
  const onclick = () => pickDrawing(labelOf(field), choices, set);
  return h(
    'div.row',
    {},
    h(
      'button.button.picked',
      {...props, type: 'button', onclick, 'aria-haspopup': 'dialog'},
      chosen?.picture && drawing(chosen.picture),
      value ? shownValue(field, value) : 'Choose…',
    ),
    Boolean(value) && iconButton('cross', `Clear ${labelOf(field)}`, () => set(undefined)),
  );
}

/** @param {Bound} bound */
function prose({value, set, props}) {
  return h('textarea', {...props, rows: 3, value: String(value ?? ''), oninput: valueHandler(set)});
}

/**
 * The suggestions for a box, and the props that tie them to it.
 * @param {Field} field
 * @param {string} id
 */
function suggestions({choices, list}, id) {
  if (!choices?.length && !list) return {props: {}, suggest: () => {}};
  const entries =
    !choices?.length && suggesting.id === id
      ? searched(suggesting.query, {text: suggesting.text, list, limit: SUGGESTIONS}).value?.entries
      : [];
  const values = [...(choices ?? []).map(({value}) => value), ...(entries ?? []).map(({name}) => name)];
  const listed = values.map((value) => h('option', {key: value, value}));
  /** @param {string} text */
  const suggest = (text) => {
    Object.assign(suggesting, {id, text});
    update();
  };
  return {props: {list: `${id}-list`}, suggest, element: h('datalist', {id: `${id}-list`}, listed)};
}

/** @param {Bound} bound */
function line({field, value, set, props}) {
  const numeric = isNumeric(field);
  const hints = suggestions(field, props.id);
  // A phone's number pad has no minus sign.
  const pad = field.range && field.range[0] >= 0 && (field.kind === 'integer' ? 'numeric' : 'decimal');
  const input = h('input', {
    ...props,
    ...hints.props,
    type: 'text',
    inputmode: numeric && pad,
    autocomplete: 'off',
    placeholder: field.default ?? (numeric && field.primary ? 'Any' : undefined),
    value: String(value ?? ''),
    oninput: valueHandler((text) => {
      hints.suggest(text);
      set(text);
    }),
    onkeydown: (/** @type {KeyboardEvent} */ event) => numeric && step(event, field, value, set),
  });
  return h('div.box', {}, input, field.unit && h('span.unit', {}, field.unit), hints.element);
}

/**
 * The arrow keys count up and down.
 * @param {KeyboardEvent} event
 * @param {Field} field
 * @param {Value | undefined} value
 * @param {Bound['set']} set
 */
function step(event, field, value, set) {
  const by = {ArrowUp: 1, ArrowDown: -1}[event.key];
  const next = Number(value ?? field.default ?? 0) + (by ?? NaN);
  if (Number.isNaN(next)) return;
  event.preventDefault();
  const [least, most] = field.range ?? [-Infinity, Infinity];
  set(String(Math.min(Math.max(next, least), most)));
}

/** @param {Bound} bound */
function file({field, value, set, props}) {
  const wantsPicture = field.kind === 'picture';
  const paths = state.catalogue.material
    .filter(({kind}) => (kind === 'picture') === wantsPicture && !['campaign', 'messages', 'other'].includes(kind))
    .map(({path}) => path)
    .filter((path) => !isImported(work(), path));
  // A field may take some words in the place of a file.
  const words = field.choices ?? [];
  const files = [...new Set([...paths, ...(value ? [String(value)] : [])])]
    .filter((path) => !words.some((word) => word.value === path))
    .map((value) => ({value, label: ownName(value).slice(0, 60)}));
  const choices = [...words, ...files];
  const onclick = async () => {
    const path = await (wantsPicture ? addPicture() : addFile({entries: field.key !== command()?.markdown}));
    if (path) set(path);
  };
  const label = wantsPicture ? 'Choose a picture…' : 'Choose a file…';
  if (!choices.length) return h('button.button.picked', {...props, type: 'button', onclick}, label);
  const usual = choices.find((choice) => choice.value === field.default)?.value;
  const list = options([...(usual ? [] : [{value: '', label: field.many ? 'Add…' : 'None'}]), ...choices]);
  return h(
    'div.row',
    {},
    h('select', {...props, value: String(value ?? usual ?? ''), onchange: valueHandler(set)}, list),
    iconButton('plus', label, onclick),
  );
}

/** Chips for the values so far, and a control that adds one. @param {Bound} bound */
function several(bound) {
  const {field, value, set, props} = bound;
  const values = [value ?? []].flat().flatMap((one) => (one === '' ? [] : String(one)));
  const add = (/** @type {Value | undefined} */ added) => added && set([...values, String(added)]);
  const chips = values.map((one, index) => {
    const remove = () => {
      set(values.toSpliced(index, 1));
      update({focus: [props.id]});
    };
    const name = shownValue(field, one);
    return h('li', {key: one}, h('span', {}, name), iconButton('cross', `Remove ${name}`, remove));
  });
  return [chips.length > 0 && h('ul.chips', {}, chips), adder({...bound, value: undefined, set: add})];
}

/** @param {Bound} bound */
function adder(bound) {
  const {field, set, props} = bound;
  if (field.kind === 'file' || field.kind === 'picture') return file(bound);
  if (field.kind === 'choice') {
    const list = options([{value: '', label: 'Add…'}, ...(field.choices ?? [])]);
    return h('select', {...props, value: '', onchange: valueHandler(set)}, list);
  }
  const hints = suggestions(field, props.id);
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    set(input.value.trim());
    input.value = '';
  };
  const input = {type: 'text', autocomplete: 'off', placeholder: 'Type, then press Enter'};
  const events = {onchange, oninput: valueHandler(hints.suggest), onfocus: valueHandler(hints.suggest)};
  return h('div.box', {}, h('input', {...props, ...hints.props, ...input, ...events}), hints.element);
}

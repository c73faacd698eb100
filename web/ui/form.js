// Forms, made from the engine's fields.

import {h} from '../lib/dom.js';
import {explanation, labelOf, sentence} from '../lib/words.js';
import {isUnset} from '../work/work.js';
import {control, isNumeric, shownValue} from './controls.js';

/** @import {Field, Problem, Value, Values} from '../protocol.js' */

/**
 * @typedef {object} Form
 * @property {string} id
 * @property {Field[]} fields
 * @property {Values} values
 * @property {Problem[]} problems
 * @property {string} [unset] What a choice is called while it has no value, if not "Any".
 * @property {(field: Field, value: Value | undefined) => void} set
 */

/**
 * @param {Form} form
 * @param {Field} field
 */
export const fieldId = (form, field) => `${form.id}-${field.key.replace(/\s/g, '-')}`;

/**
 * @param {Form} form
 * @param {Field} field
 * @param {boolean} explained Whether its help is in view. Else it is a tooltip.
 */
function fieldView(form, field, explained) {
  const id = fieldId(form, field);
  const value = form.values[field.key];
  const problems = form.problems.filter((problem) => problem.field === field.key);
  const said = problems.map((problem) => explanation(problem, form.fields));
  const help = field.help ? sentence(field.help, form.fields) : '';
  const note = said.length
    ? h('p.error', {id: `${id}-note`, role: 'alert'}, said.join(' '))
    : explained && help && h('p.help', {id: `${id}-note`}, help);
  const props = {
    id,
    title: !explained && help,
    'aria-describedby': note ? `${id}-note` : undefined,
    'aria-invalid': said.length ? true : undefined,
  };
  const set = (/** @type {Value | undefined} */ value) => form.set(field, value);

  if (field.kind === 'switch') {
    const checked = String(value ?? field.default) === 'true';
    const onchange = () => set(checked && field.default !== 'true' ? undefined : !checked);
    const box = h('input', {...props, type: 'checkbox', checked, onchange});
    return h('div.field', {key: id}, h('label.switch', {}, box, labelOf(field)), note);
  }
  const short = !explained && !field.many && isNumeric(field);
  const label = h('label', {for: id}, labelOf(field));
  return h(
    short ? 'div.field.short' : 'div.field',
    {key: id},
    label,
    control({field, value, set, props, unset: form.unset}),
    note,
  );
}

/**
 * The fields that lie in view: the primary ones, or in a form that has none, all that have no heading.
 * @param {Form} form
 */
function inView({fields}) {
  return fields.filter(fields.some((field) => field.primary) ? (field) => field.primary : (field) => !field.heading);
}

/**
 * @param {Form} form
 * @param {Field[]} fields
 */
export const fieldViews = (form, fields = inView(form)) => fields.map((field) => fieldView(form, field, false));

/**
 * The fields that are not in view, folded under their headings. Forms that share a heading share its fold.
 * @param {Form[]} forms
 * @param {(form: Form) => Field[]} shown
 */
export function folds(forms, shown = inView) {
  /** @type {Map<string, {form: Form, field: Field}[]>} */
  const groups = new Map();
  for (const form of forms) {
    const visible = shown(form);
    for (const field of form.fields.filter((field) => !field.hidden && !visible.includes(field))) {
      const heading = field.heading ?? 'More choices';
      groups.set(heading, [...(groups.get(heading) ?? []), {form, field}]);
    }
  }
  // The seed is what a GM needs least.
  const hasSeed = (/** @type {{field: Field}[]} */ members) => Number(members.some(({field}) => field.key === 'seed'));
  return [...groups]
    .sort(([, one], [, other]) => hasSeed(one) - hasSeed(other))
    .map(([heading, members]) => {
      const wrong = members.some(({form, field}) => form.problems.some((problem) => problem.field === field.key));
      const summary = members.flatMap(({form, field}) => {
        const value = form.values[field.key];
        if (value === undefined || isUnset(value) || value === false) return [];
        if (isNumeric(field)) return `${labelOf(field)} ${value}`;
        return field.kind === 'switch' ? labelOf(field) : [value].flat().map((one) => shownValue(field, one));
      });
      return h(
        'details.fold',
        {key: heading},
        h('summary', {}, h('span', {}, heading), h('span.now', {}, summary.join(', '))),
        h(
          'div.fields',
          {},
          members.map(({form, field}) => fieldView(form, field, true)),
        ),
        // It opens on a problem, and stays open while that is put right.
        wrong && h('span', {mount: (/** @type {Element} */ marker) => open(marker.parentElement)}),
      );
    });
}

/** @param {Element | null} fold */
const open = (fold) => fold?.setAttribute('open', '');

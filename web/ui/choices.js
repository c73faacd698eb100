// The left column of a handout's tab: its options.

import {chooseAndOpen} from '../app/opening.js';
import {preview, previewProblems} from '../app/preview.js';
import {rollAgain, setOption, setSetting, startAfresh} from '../app/sheets.js';
import {command, sheet, state, work} from '../app/state.js';
import {h} from '../lib/dom.js';
import {counted} from '../lib/words.js';
import {partAt} from '../work/address.js';
import {fieldViews, folds} from './form.js';
import {icon} from './icons.js';
import {identify} from './identify.js';

/** @import {Form} from './form.js' */

/**
 * The settings that all tabs share, and the options of this one.
 * @returns {[Form, Form]}
 */
export function optionForms() {
  const problems = previewProblems();
  return [
    {id: 'setting', fields: state.catalogue.settings, values: work().settings, problems, set: setSetting},
    {id: state.tab, fields: command()?.fields ?? [], values: sheet()?.values ?? {}, problems, set: setOption},
  ];
}

export const canRoll = () => Boolean(command()?.fields.some(({key}) => key === 'seed') && !sheet()?.source);

/** @param {Form} form */
const primary = ({fields}) => fields.filter((field) => field.primary);

function keepsNote() {
  const root = preview().value?.root;
  const locks = sheet()?.locks ?? [];
  if (!locks.length) return root?.parts?.some((part) => part.reroll) ? 'Lock what you want to keep' : '';
  const nouns = new Set(locks.map((at) => partAt(root, at)?.noun ?? 'part'));
  const noun = `locked ${nouns.size === 1 ? [...nouns][0] : 'part'}`;
  return `Keeps the ${locks.length === 1 ? noun : counted(locks.length, noun)}`;
}

export const dropZone = () =>
  h(
    'button.drop',
    {type: 'button', onclick: chooseAndOpen},
    'Drop a spreadsheet, notes, a deck or a saved roll here',
    h('u', {}, 'or choose a file'),
  );

export function choices() {
  const [settings, options] = optionForms();
  return h(
    'section.choices',
    {key: state.tab, 'aria-label': 'Choices'},
    h('div.fields', {}, fieldViews(settings, primary(settings)), fieldViews(options, primary(options))),
    canRoll() && [
      h(
        'button.button.roll',
        {type: 'button', onclick: rollAgain, 'aria-describedby': 'keeps'},
        icon('die'),
        'Roll again',
      ),
      h('p.keeps', {id: 'keeps'}, keepsNote()),
    ],
    h('div.folds', {}, folds([options, settings], primary)),
    dropZone(),
    h(
      'div.links',
      {},
      h('button.link', {type: 'button', onclick: identify}, 'Identify a card'),
      h('button.link', {type: 'button', onclick: startAfresh}, 'Start afresh'),
    ),
  );
}

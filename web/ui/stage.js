// The middle of a handout's tab: its typeset pages, on which a part can be clicked.

import {A4, frames, setPagesInView, setRoom} from '../app/pages.js';
import {preview, previewError, previewProblems} from '../app/preview.js';
import {retryFailed} from '../app/query.js';
import {isLocked, startAfresh, undo} from '../app/sheets.js';
import {MATERIAL, showTab, state, update} from '../app/state.js';
import {h} from '../lib/dom.js';
import {choiceLabel, counted, labelOf} from '../lib/words.js';
import {partAt, sameAddress} from '../work/address.js';
import {button} from './buttons.js';
import {optionForms} from './choices.js';
import {fieldId} from './form.js';
import {icon} from './icons.js';
import {noticeBox, problemLines} from './problems.js';
import {changeTools, rollTools, select} from './tools.js';

/** @import {Made, Page} from '../protocol.js' */

/** Tells which pages can be seen, and how wide. */
export function measurePages() {
  const scroller = document.querySelector('.stage');
  setRoom(scroller?.querySelector('.pages')?.clientWidth ?? 0);
  if (!scroller?.clientHeight) return;
  const {top, bottom} = scroller.getBoundingClientRect();
  const seen = [...scroller.querySelectorAll('.page')].flatMap((page, index) => {
    const box = page.getBoundingClientRect();
    return box.bottom > top && box.top < bottom ? [index] : [];
  });
  setPagesInView(seen[0] ?? 0, seen.at(-1) ?? 0);
}

/** @param {Made} made */
function viewSwitch({views, view}) {
  if (views.length < 2) return undefined;
  const asked = views.find(({value}) => value === state.views[state.tab])?.value ?? view;
  const buttons = views.map((choice) => {
    const onclick = () => {
      document.querySelector('.stage')?.scrollTo(0, 0);
      measurePages();
      update({views: {...state.views, [state.tab]: choice.value}});
    };
    const props = {key: choice.value, type: 'button', 'aria-pressed': choice.value === asked, onclick};
    return h('button', props, choiceLabel(choice));
  });
  return h('div.switcher', {role: 'group', 'aria-label': 'Which copy'}, buttons);
}

/** @param {Page['areas'][number]['box']} box */
const placed = ([left, top, width, height]) => ({
  '--left': `${left}`,
  '--top': `${top}`,
  '--width': `${width}`,
  '--height': `${height}`,
});

/**
 * The areas are for a pointer. The keyboard and screen readers reach the same parts in the list.
 * @param {Made} made
 * @param {Page['areas']} areas
 */
function overlay({root}, areas) {
  const known = areas.filter(({at}) => at.length && partAt(root, at));
  const boxes = known
    .toSorted((one, other) => one.at.length - other.at.length)
    .map(({at, box}) => {
      const onclick = (/** @type {Event} */ event) => {
        event.stopPropagation();
        select(at, 'page');
      };
      const selector = sameAddress(at, state.selected) ? 'div.area.selected' : 'div.area';
      const props = {key: `${at}`, 'data-at': `${at}`, 'aria-hidden': true, style: placed(box), onclick};
      return h(selector, props, isLocked(at) && h('span.pin', {}, icon('locked')));
    });
  const chosen = known.find(({at}) => sameAddress(at, state.selected));
  const part = chosen && partAt(root, chosen.at);
  const tools = part ? [...rollTools(chosen.at, part), ...changeTools(chosen.at, part)] : [];
  const onclick = (/** @type {Event} */ event) => event.stopPropagation();
  const props = chosen && {role: 'group', 'aria-label': 'On the page', style: placed(chosen.box), onclick};
  return [...boxes, tools.some(Boolean) && h('div.area-tools', props, tools)];
}

/** @param {Made} made */
function pages(made) {
  const kept = frames();
  const [usual = A4] = kept.values();
  const copy = made.views.find(({value}) => value === made.view);
  return Array.from({length: made.pageCount}, (_, index) => {
    const frame = kept.get(index);
    const {width, height} = frame ?? usual;
    const alt = [made.root.title, copy && choiceLabel(copy), `page ${index + 1} of ${made.pageCount}`];
    return h(
      'div.page',
      {style: {'--points-wide': `${width}`, '--points-high': `${height}`}},
      frame &&
        h('canvas', {
          role: 'img',
          'aria-label': alt.filter(Boolean).join(', '),
          'data-page': `${index}`,
          'data-stale': frame.of !== made,
        }),
      frame?.of === made && overlay(made, frame.areas),
    );
  });
}

/** Why the pages are not those asked for, and the ways out. */
function failure() {
  const error = previewError();
  if (!error) return undefined;
  const problems = previewProblems();
  const [wrong] = optionForms().flatMap((form) =>
    form.fields
      .filter(({key}) => problems.some(({field}) => field === key))
      .map((field) => ({field, id: fieldId(form, field)})),
  );
  const inMaterial = state.catalogue.problems?.length && problems.some(({file}) => file);
  return h(
    'div.trouble',
    {role: 'alert'},
    h('strong', {}, preview().value ? 'The pages are as they were before.' : 'There are no pages yet.'),
    problemLines(problems),
    h(
      'div.actions',
      {},
      wrong && button(`Go to “${labelOf(wrong.field)}”`, () => update({pane: 'choices', focus: [wrong.id]})),
      error.kind !== 'refused' && button('Try again', retryFailed),
      state.history.undoable && button('Undo the last change', undo),
      Boolean(inMaterial) && button('Go to my material', () => showTab(MATERIAL)),
      !preview().value && button('Start afresh', startAfresh),
    ),
  );
}

export function stage() {
  const made = preview().value;
  const blank = {'--points-wide': `${A4.width}`, '--points-high': `${A4.height}`};
  return h(
    'section.stage',
    {key: state.tab, id: 'stage', 'aria-label': 'Pages', tabindex: 0, onscroll: measurePages},
    h('div.stage-head', {}, made && viewSwitch(made), failure()),
    noticeBox(made?.notices),
    h(
      'div.pages',
      {onclick: () => state.selected && select(undefined, 'page')},
      made ? pages(made) : !previewError() && h('div.page', {style: blank}),
    ),
    made && h('p.page-count', {}, made.pageCount ? counted(made.pageCount, 'page') : 'There is nothing to print.'),
  );
}

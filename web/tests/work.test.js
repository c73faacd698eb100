// The parts of the page that need no browser.

import assert from 'node:assert/strict';
import {test} from 'node:test';

import {explanation, percent, sentence} from '../lib/words.js';
import {locksAfter} from '../work/address.js';
import {History} from '../work/history.js';
import {fromFragment, toFragment} from '../work/link.js';
import {emptyWork, fitted, followingWorld, newSheet, rolledAgain, withValue} from '../work/work.js';

/** @import {Field, Part} from '../protocol.js' */

/** @type {(title: string, ...parts: Part[]) => Part} */
const part = (title, ...parts) => ({title, reroll: true, parts});
/** @type {(key: string, more?: Partial<Field>) => Field} */
const field = (key, more) => ({key, kind: 'text', ...more});

test('locks follow their parts when another is removed', () => {
  const after = part('', part('a', part('x')), part('c', part('y'), part('z')));
  const locks = [[0, 0], [1], [1, 0], [2, 1]];
  assert.deepEqual(locksAfter(locks, {kind: 'remove', at: [1]}, undefined, after), [
    [0, 0],
    [1, 1],
  ]);
});

test('a lock follows a kept part that a reroll moves', () => {
  const [before, after] = [part('', part('a', part('x'), part('y'))), part('', part('b', part('y'), part('z')))];
  assert.deepEqual(locksAfter([[0, 1]], {kind: 'reroll', seed: '1', keep: [[0, 1]]}, before, after), [[0, 0]]);
});

test('keystrokes in one box are one step, until a pause', () => {
  const step = (/** @type {string} */ label) => ({work: emptyWork(), label, tab: 'loot', group: 'rooms'});
  const history = new History({...step('start'), group: undefined});
  history.commit(step('1'), 0);
  history.commit(step('12'), 300);
  history.commit(step('120'), 9000);
  assert.deepEqual([history.undo()?.label, history.undo()?.label, history.undo()], ['120', '12', undefined]);
  assert.equal(history.redo()?.label, '12');
  history.commit(step('3'), 9100);
  assert.deepEqual([history.redoable, history.past.length], [undefined, 2]);
});

test('rolling again twice before an answer asks for one reroll', () => {
  const sheet = {...newSheet({}, 'roll'), locks: [[1]]};
  assert.deepEqual(rolledAgain(rolledAgain(sheet, {}, 'a'), {}, 'b').changes, [
    {kind: 'reroll', seed: 'b', keep: [[1]]},
  ]);
});

test('only untouched sheets follow a change to the world', () => {
  const plain = {...newSheet({}), roll: 'rolled'};
  const {sheets} = followingWorld({
    ...emptyWork(),
    sheets: {plain, locked: {...plain, locks: [[0]]}, edited: newSheet({}, 'mine')},
  });
  assert.deepEqual(
    Object.values(sheets).map(({roll}) => roll),
    [undefined, 'rolled', 'mine'],
  );
});

test('a value clears those that it conflicts with, from either side', () => {
  const fields = [field('count', {conflicts: ['name']}), field('name')];
  assert.deepEqual(withValue({count: '3', seed: '1'}, field('name'), 'Rue', fields), {seed: '1', name: 'Rue'});
});

test('a sheet takes the starting values of another system', () => {
  const brew = (/** @type {string} */ skill) => ({name: 'brew', title: '', fields: [field('skill')], start: {skill}});
  const sheet = {...fitted(undefined, brew('80'), '1'), values: {skill: '95'}};
  assert.equal(fitted(sheet, brew('80'), '1'), sheet);
  assert.deepEqual(fitted(sheet, brew('12'), '1').values, {skill: '12'});
});

test('a link gives back what went into it', async () => {
  const shared = {command: 'loot', values: {biome: 'crypt'}, settings: {}, locks: [[1]], roll: {title: 'Żółć 🜂'}};
  assert.deepEqual(await fromFragment(await toFragment(shared)), {version: 1, ...shared});
});

test('a message names a box in the place of a flag', () => {
  const fields = [field('rooms', {label: 'Caches'}), field('all-pairs')];
  assert.equal(sentence('invalid value `x` for --rooms: too few', fields), 'Invalid value “x” for “Caches”: too few.');
  assert.equal(sentence('try `--rooms 3` or --all-pairs', fields), 'Try “Caches: 3” or “All pairs”.');
  assert.equal(sentence('--known-site needs --rooms, or `x`', fields), '“Known site” needs “Caches”, or “x”.');
  const layout = field('layout', {choices: [{value: 'single', label: 'One to a page'}]});
  assert.equal(sentence('with --layout single', [layout]), 'With “Layout: One to a page”.');
  assert.equal(sentence('add --rooms to `x`', fields), 'Add “Caches” to “x”.');
});

test('a hint is left out if it needs a terminal', () => {
  const explain = (/** @type {string} */ hint) =>
    explanation({message: 'no', hint}, [field('rooms'), field('as', {hidden: true})]);
  const hints = ['lower --rooms', 'pass --as', 'run `philtre list`', 'add a row; `philtre table` prints it'];
  assert.deepEqual(hints.map(explain), ['No. Lower “Rooms”.', 'No.', 'No.', 'No. Add a row.']);
});

test('a chance is never rounded to impossible or to certain', () => {
  assert.deepEqual([0, 1e-5, 0.4567, 0.99999, 1].map(percent), ['0%', 'under 0.1%', '45.7%', 'over 99.9%', '100%']);
});

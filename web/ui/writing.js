// A zine's Markdown, written beside its pages.

import {ask} from '../app/calls.js';
import {downloadForStore} from '../app/downloads.js';
import {withText} from '../app/material.js';
import {problemLine, reasons, toast} from '../app/messages.js';
import {previewProblems} from '../app/preview.js';
import {Query} from '../app/query.js';
import {command, commit, sheet, state, update, work} from '../app/state.js';
import {decodeText} from '../lib/bytes.js';
import {h, valueHandler} from '../lib/dom.js';
import {fileName} from '../lib/files.js';
import {divided, joined, overlaid} from '../lib/front-matter.js';
import {newSheet, withSheet, without} from '../work/work.js';
import {options} from './controls.js';
import {problemBox} from './problems.js';
import {askForPicture, askForReference, frontForm, headings} from './publishing.js';

/** @import {Opened} from '../protocol.js' */

const FIRST_DRAFT = `---
title: My Own Zine
cover: flask
---

# The first chapter

Write here, and the pages follow. Stars make words *slanted* or **bold**.

> A line that starts like this one is set apart, as an aside.

- A dash starts a list
- of as many things as you like
`;

/** What the buttons over the text put in. */
const PIECES = [
  {label: 'Chapter', value: '# A new chapter'},
  {label: 'Aside', value: '> An aside.'},
  {label: 'Table', value: '| d4 | Result |\n|---|---|\n| 1–2 | One thing |\n| 3–4 | Another |'},
  {label: 'New page', value: '\\pagebreak'},
];

/** What the list beside them puts in, after the engine's blocks. */
const MORE_PIECES = [
  {label: 'Two columns from here', value: '\\twocolumn'},
  {label: 'One column from here', value: '\\onecolumn'},
  {label: 'Next column', value: '\\columnbreak'},
  {label: 'The back cover', value: '\\backcover'},
];

/** The text of a file of the served folder. @type {Query<Opened>} */
const onDisk = new Query();
/** Which file is in the box, if the zine has several. */
let chosenPath = '';
/** Whether the box holds the front matter too, in place of its form. */
let showsFront = false;

/** The Markdown files of the sheet in view. */
export function markdownPaths() {
  const key = command()?.markdown;
  const named = key ? [sheet()?.values[key] ?? []].flat().map(String) : [];
  return named.filter(
    (path) => work().files[path] != null || state.catalogue.material.some((file) => file.path === path),
  );
}

/** @param {string} key */
function beginWriting(key) {
  const written = state.catalogue.material.find(({kind, path}) => kind === 'markdown' && path === 'zine.md');
  const begun = written ? work() : withText('zine.md', FIRST_DRAFT);
  commit('begin a zine', withSheet(begun, state.tab, newSheet({...sheet()?.values, [key]: ['zine.md']})));
  update({focus: ['markdown']});
}

/** @param {string} key */
export const invitation = (key) =>
  h(
    'div.invitation',
    {},
    h(
      'p',
      {},
      'This is the rule booklet of your game. You can also write a zine of your own, and see it set as you type.',
    ),
    h('button.button.go', {type: 'button', onclick: () => beginWriting(key)}, 'Write my own'),
  );

const box = () => /** @type {HTMLTextAreaElement} */ (document.getElementById('markdown'));

/**
 * @param {string} path
 * @param {string} text
 */
function write(path, text) {
  const next = withText(path, text);
  const current = sheet();
  commit(
    `write ${fileName(path)}`,
    current ? withSheet(next, state.tab, {...current, ...newSheet(current.values)}) : next,
    path,
  );
}

/**
 * Writes what is in the box. Front matter that is typed or pasted there joins the file's own.
 * @param {string} path
 */
function writeBox(path) {
  leaveCover();
  const typed = box().value;
  const {front, body} = divided(typed);
  write(path, showsFront ? typed : joined(overlaid(divided(textOf(path).text ?? '').front, front), body));
}

/**
 * Puts a paragraph in after the line that the caret is on.
 * @param {string} path
 * @param {string} piece
 */
function insert(path, piece) {
  const area = box();
  const lineEnd = `${area.value}\n`.indexOf('\n', area.selectionEnd || area.value.length);
  replace(path, `\n\n${piece}\n`, [lineEnd, lineEnd]);
}

/**
 * @param {string} path
 * @param {string} words
 * @param {[number, number]} range
 */
function replace(path, words, [start, end]) {
  const area = box();
  area.setRangeText(words, start, end, 'end');
  area.focus();
  writeBox(path);
}

/** The selected words, or else the word at the caret. @returns {{words: string, range: [number, number]}} */
function selection() {
  const {value, selectionStart, selectionEnd} = box();
  const isLetter = (/** @type {number} */ at) => /[\p{L}\p{M}\p{N}’'-]/u.test(value[at] ?? '');
  let [start, end] = [selectionStart, selectionEnd];
  while (selectionStart === selectionEnd && isLetter(start - 1)) start--;
  while (selectionStart === selectionEnd && isLetter(end)) end++;
  const words = value.slice(start, end).trim();
  start += value.slice(start, end).indexOf(words);
  return {words, range: [start, start + words.length]};
}

/** @param {string} path */
function markForIndex(path) {
  const {words, range} = selection();
  if (words) replace(path, `[${words}]{.index}`, range);
  else toast({title: 'Select a word of your text first.'});
}

/**
 * @param {string} path
 * @param {string[]} paths
 */
function referToPage(path, paths) {
  const {words, range} = selection();
  const own = paths.map((one) => (one === path ? textOf(path).text : decodeText(work().files[one] ?? '')));
  const targets = own.flatMap((text) => headings(divided(text ?? '').body));
  if (targets.length) askForReference(targets, words, (link) => replace(path, link, range));
  else toast({title: 'There is no chapter to refer to yet.'});
}

/** Turns past the cover once the GM writes below the first heading, so that the words can be seen being set. */
function leaveCover() {
  const {value, selectionEnd} = box();
  const stage = document.querySelector('.stage');
  if (stage?.scrollTop === 0 && /^#/m.test(value.slice(0, selectionEnd)))
    stage.querySelector('.page + .page')?.scrollIntoView();
}

/**
 * @param {string} text
 * @param {number} line Of the file, from 1.
 */
function showLine(text, line) {
  const {bodyLine} = divided(text);
  const area = box();
  if (line < bodyLine && !showsFront) {
    showsFront = true;
    area.value = text;
    update();
  }
  const index = line - (showsFront ? 1 : bodyLine);
  const lines = area.value.split('\n');
  const start = lines.slice(0, index).reduce((sum, text) => sum + text.length + 1, 0);
  area.setSelectionRange(start, start + (lines[index]?.length ?? 0));
  area.focus();
}

/** @param {string} path */
function textOf(path) {
  const plain = (/** @type {string | undefined} */ text) => text?.replace(/\r\n?/g, '\n');
  const own = work().files[path];
  if (own != null) return {text: plain(decodeText(own))};
  const {value, error} = onDisk.want([path, state.revision], (signal) => ask('open', {path, entries: false}, {signal}));
  return {text: value?.path === path ? plain(value.text) : undefined, error};
}

/**
 * @param {string} key
 * @param {string[]} paths
 */
export function writingView(key, paths) {
  const path = paths.includes(chosenPath) ? chosenPath : (paths[0] ?? '');
  const {text, error} = textOf(path);
  const problems = previewProblems().filter(({file}) => file === path);
  const {front, body} = divided(text ?? '');
  const hasForm = text != null && !showsFront && (front !== '' || path === paths[0]);
  const toggleFront = () => {
    showsFront = !showsFront;
    update();
  };
  const stop = () =>
    commit('go back to the rules', withSheet(work(), state.tab, newSheet(without(sheet()?.values ?? {}, [key]))));
  const choose = valueHandler((value) => {
    chosenPath = value;
    update();
  });
  const button = (/** @type {string} */ label, /** @type {() => void} */ onclick) =>
    h('button.button.small', {key: label, type: 'button', disabled: text == null, onclick}, label);
  return h(
    'div.writing',
    {},
    paths.length > 1 &&
      h(
        'select',
        {'aria-label': 'Which file', value: path, onchange: choose},
        options(paths.map((value) => ({value, label: value}))),
      ),
    hasForm && frontForm(path, front, (next) => write(path, joined(next, body))),
    h(
      'div.actions',
      {role: 'group', 'aria-label': 'Put in'},
      PIECES.map(({label, value}) => button(label, () => insert(path, value))),
      button('Picture…', () => askForPicture(path, (markdown) => insert(path, markdown))),
      button('Page number…', () => referToPage(path, paths)),
      button('Index this word', () => markForIndex(path)),
      h(
        'select',
        {
          'aria-label': 'More to put in',
          value: '',
          disabled: text == null,
          onchange: valueHandler((piece) => insert(path, piece)),
        },
        options([{value: '', label: 'More to put in…'}, ...(command()?.snippets ?? []), ...MORE_PIECES]),
      ),
    ),
    error && problemBox(reasons(error)),
    h('textarea', {
      key: path,
      id: 'markdown',
      'aria-label': `The text of ${fileName(path)}`,
      'aria-invalid': problems.length > 0,
      disabled: text == null,
      value: showsFront ? (text ?? '') : body,
      oninput: () => writeBox(path),
    }),
    problems.map(({line, ...problem}) =>
      h(
        'p.error',
        {},
        line
          ? h('button.link', {type: 'button', onclick: () => showLine(text ?? '', line)}, `Line ${line}`)
          : undefined,
        ` ${problemLine({...problem, file: undefined})}`,
      ),
    ),
    h(
      'div.actions',
      {},
      button('Download for a store', downloadForStore),
      h('button.link', {type: 'button', onclick: toggleFront}, showsFront ? 'Show the form' : 'Show the whole file'),
      h('button.link', {type: 'button', onclick: stop}, 'Back to the rule booklet'),
    ),
  );
}

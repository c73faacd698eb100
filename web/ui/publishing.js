// A publisher's controls beside a zine's text: its cover and layout, its pictures, and references to its pages.

import {addPicture} from '../app/opening.js';
import {update} from '../app/state.js';
import {h} from '../lib/dom.js';
import {frontValues, withKey} from '../lib/front-matter.js';
import {closeDialog, openDialog} from './dialog.js';
import {fieldViews, folds} from './form.js';

/** @import {Field, Value, Values} from '../protocol.js' */

/** @param {Record<string, string>} labels */
const choices = (labels) => Object.entries(labels).map(([value, label]) => ({value, label}));

const IS_PICTURE = /\.(png|jpe?g|webp|gif|svg)$/i;

/** The keys of the front matter. @type {Field[]} */
const FRONT_FIELDS = [
  {key: 'title', kind: 'text', heading: 'Cover'},
  {key: 'subtitle', kind: 'text', heading: 'Cover'},
  {key: 'author', kind: 'text', heading: 'Cover'},
  {key: 'drawing', kind: 'text', heading: 'Cover', label: 'Something to draw', help: 'such as eel, flask or fern'},
  {key: 'picture', kind: 'picture', heading: 'Cover', label: 'Your own picture'},
  {key: 'cover_bleed', kind: 'switch', heading: 'Cover', label: 'To the edge of the paper'},
  {
    key: 'cover_title',
    kind: 'choice',
    heading: 'Cover',
    label: 'The title on it',
    default: 'top',
    choices: choices({top: 'At the top', middle: 'In the middle', bottom: 'At the foot', none: 'Not at all'}),
  },
  {key: 'columns', kind: 'choice', heading: 'Layout', choices: choices({1: 'One column', 2: 'Two columns'})},
  {
    key: 'contents',
    kind: 'choice',
    heading: 'Layout',
    label: 'Table of contents',
    choices: choices({true: 'With contents', false: 'No contents'}),
  },
  {
    key: 'index',
    kind: 'choice',
    heading: 'Layout',
    help: 'it lists your entries, and the words that you mark',
    choices: choices({true: 'With an index', false: 'No index'}),
  },
  {key: 'page_references', kind: 'switch', heading: 'Layout', label: 'Page numbers after links'},
  {
    key: 'credit',
    kind: 'text',
    heading: 'Layout',
    label: 'Credits',
    help: 'small print, with the contents or at the end',
  },
  {key: 'licence', kind: 'text', heading: 'Layout'},
];

/** The folder of a file, with its slash. @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf('/') + 1);

/**
 * What a Markdown file calls another file.
 * @param {string} path
 * @param {string} other
 */
const fromFile = (path, other) => (other.startsWith(folderOf(path)) ? other.slice(folderOf(path).length) : other);

/**
 * The front matter after a change in its form. What makes no sense without a picture goes with the picture.
 * @param {string} front
 * @param {string} key
 * @param {string} value
 */
function changed(front, key, value) {
  const isCover = key === 'picture' || key === 'drawing';
  const next = withKey(front, isCover ? 'cover' : key, value);
  const isFramed = isCover ? !IS_PICTURE.test(value) : key === 'cover_bleed' && value !== 'true';
  return isFramed ? withKey(withKey(next, 'cover_bleed', ''), 'cover_title', '') : next;
}

/**
 * The front matter of a file, as a form.
 * @param {string} path
 * @param {string} front
 * @param {(front: string) => void} write
 */
export function frontForm(path, front, write) {
  const {cover = '', ...given} = frontValues(front);
  const hasPicture = IS_PICTURE.test(cover);
  const isOn = (/** @type {string | undefined} */ word) => /^(true|yes|on)$/i.test(word ?? '');
  const bleeds = given.cover_bleed ? isOn(given.cover_bleed) : Boolean(given.cover_title);
  /** @type {Record<string, boolean>} */
  const shown = {drawing: !hasPicture, cover_bleed: hasPicture, cover_title: hasPicture && bleeds};
  /** @type {import('./form.js').Form} */
  const form = {
    id: 'front',
    fields: FRONT_FIELDS.filter(({key}) => shown[key] ?? true),
    values: {
      ...given,
      ...(hasPicture ? {picture: folderOf(path) + cover} : {drawing: cover}),
      cover_bleed: bleeds,
      page_references: isOn(given.page_references),
    },
    problems: [],
    unset: 'As suits it',
    set: ({key, heading}, value = '') => {
      if (heading === 'Cover') document.querySelector('.stage')?.scrollTo(0, 0);
      write(changed(front, key, key === 'picture' ? fromFile(path, `${value}`) : `${value}`));
    },
  };
  return h(
    'div.folds',
    {},
    folds([form], () => []),
  );
}

/**
 * Asks for some values, and gives them on when the GM agrees.
 * @param {string} title
 * @param {(values: Values) => Field[]} fields
 * @param {(values: Values) => void} use
 */
function askFor(title, fields, use) {
  /** @type {Values} */
  const values = {};
  const set = (/** @type {Field} */ {key}, /** @type {Value | undefined} */ value) => {
    values[key] = value ?? '';
    update();
  };
  const onclick = () => {
    closeDialog();
    use({...Object.fromEntries(fields(values).map((field) => [field.key, field.default ?? ''])), ...values});
  };
  const body = () => [
    h('div.fields', {}, fieldViews({id: 'put', fields: fields(values), values, problems: [], set})),
    h('div.actions', {}, h('button.button.go', {type: 'button', onclick}, 'Put it in')),
  ];
  openDialog({title, body});
}

/** Where a picture can stand, by its attributes. */
const PLACES = {
  '.center': 'On a line of its own',
  '.left': 'At the left, with text beside it',
  '.right': 'At the right, with text beside it',
  '.bleed .top': 'Across the head of a page, to the edge',
  '.bleed': 'On a whole page, to the edge',
};
const WIDTHS = {'25%': 'A quarter', '33%': 'A third', '50%': 'Half', '75%': 'Three quarters', '100%': 'The whole'};

/**
 * Asks for a picture and how it stands, and gives its Markdown.
 * @param {string} path Of the Markdown file.
 * @param {(markdown: string) => void} insert
 */
export async function askForPicture(path, insert) {
  const added = await addPicture();
  if (!added) return;
  const bleeds = (/** @type {Values} */ {place}) => `${place}`.includes('bleed');
  /** @type {Field} */
  const width = {
    key: 'width',
    kind: 'choice',
    label: 'How much of the width',
    default: '50%',
    choices: choices(WIDTHS),
  };
  /** @type {(values: Values) => Field[]} */
  const fields = (values) => [
    {key: 'place', kind: 'choice', label: 'Where it stands', default: '.center', choices: choices(PLACES)},
    ...(bleeds(values) ? [] : [width]),
    {key: 'caption', kind: 'text'},
    {key: 'description', kind: 'text', label: 'What it shows, for those who cannot see it'},
  ];
  askFor('Put in a picture', fields, (values) => {
    const escaped = (/** @type {Value | undefined} */ words) => `${words}`.replace(/[\\"[\]<>*_`|]/g, '\\$&');
    const caption = values.caption ? ` "${escaped(values.caption)}"` : '';
    const size = bleeds(values) ? '' : ` width=${values.width}`;
    insert(`![${escaped(values.description)}](<${fromFile(path, added)}>${caption}){${values.place}${size}}`);
  });
}

/**
 * The headings of some Markdown, each with the name by which a link finds it.
 * @param {string} text
 */
export function headings(text) {
  const prose = text.replace(/^```[^]*?^```/gm, '');
  return [...prose.matchAll(/^#{1,6} +(.+)/gm)].map(([, line = '']) => {
    const label = line.replace(/ *\{[.#].*\} *$|\[\^.*?\]|\]\(.*?\)|[[\]*_`]/g, '').trim();
    const words = label.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return {value: /\{.*#([^\s}]+)/.exec(line)?.[1] ?? words.join('-'), label};
  });
}

/**
 * Asks for a heading, and gives a link that prints the number of its page.
 * @param {{value: string, label: string}[]} targets
 * @param {string} words Those of the link; if there are none, the heading's.
 * @param {(markdown: string) => void} insert
 */
export function askForReference(targets, words, insert) {
  /** @type {Field} */
  const field = {key: 'target', kind: 'choice', label: 'The page of', default: targets[0]?.value, choices: targets};
  askFor(
    'Refer to a page',
    () => [field],
    ({target}) => insert(`[${words || targets.find(({value}) => value === target)?.label}](#${target}){.page}`),
  );
}

// A Markdown file's front matter, read and changed one key at a time. All its other lines stay as they are written.

const FRONT = /^\s*--- *\n(?!\n)((?:.*\n)*?)(?:---|\.\.\.) *(?:\n\n?|$)/;

/**
 * A text as the lines of its front matter, without their fences, and all that follows.
 * @param {string} text
 */
export function divided(text) {
  const [whole = '', front = ''] = FRONT.exec(text) ?? [];
  return {front, body: text.slice(whole.length), bodyLine: whole.split('\n').length};
}

/**
 * @param {string} front
 * @param {string} body
 */
export const joined = (front, body) => (front.trim() ? `---\n${front}---\n\n${body}` : body);

/**
 * Each key with its lines. Comments and blank lines have no key.
 * @param {string} front
 */
const entries = (front) =>
  front.split(/^(?=[^\s-])/m).map((lines) => {
    const [, key = '', value = ''] = /^([\w -]+?) *:(\s[^]*)/.exec(lines) ?? [];
    return {key: key.toLowerCase().replace(/[ -]/g, '_').replace('license', 'licence'), value: value.trim(), lines};
  });

/** A YAML scalar, or a list of them, as one line of words. @param {string} value @returns {string} */
function words(value) {
  const [, list] = /^\[(.*)\]$/s.exec(value) ?? [];
  const items = list?.split(',') ?? (value.startsWith('- ') ? value.split(/^\s*- /m).slice(1) : undefined);
  if (items) return items.map((item) => words(item.trim())).join(', ');
  const line = value.replace(/^[|>][+-]?\n/, '').replace(/\s*\n\s*/g, ' ');
  const [, single] = /^'((?:[^']|'')*)'/.exec(line) ?? [];
  const [, double] = /^"((?:[^"\\]|\\.)*)"/.exec(line) ?? [];
  return single?.replaceAll("''", "'") ?? double?.replace(/\\(.)/g, '$1') ?? line.replace(/(^| )#.*/, '').trim();
}

/** @param {string} front */
export const frontValues = (front) => Object.fromEntries(entries(front).map(({key, value}) => [key, words(value)]));

/**
 * The front matter with a key set, or without it if there is no value.
 * @param {string} front
 * @param {string} key
 * @param {string} value
 */
export function withKey(front, key, value) {
  const isPlain = /^[\p{L}\p{N}]([\p{L}\p{N} .,/'’!?-]*[\p{L}\p{N}.!?])?$/u.test(value) && !/^null$/i.test(value);
  const line = value ? `${key}: ${isPlain ? value : JSON.stringify(value)}\n` : '';
  const all = entries(front);
  if (all.every((entry) => entry.key !== key)) return front + line;
  return all.map((entry) => (entry.key === key ? line : entry.lines)).join('');
}

/**
 * One front matter with the keys of another laid over it.
 * @param {string} front
 * @param {string} later
 */
export const overlaid = (front, later) =>
  entries(later).reduce((kept, {key}) => (key ? withKey(kept, key, '') : kept), front) + later;

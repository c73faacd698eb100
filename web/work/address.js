// Addresses in a handout's tree of parts, and locks that follow their parts about.

/** @import {Address, Change, Part} from '../protocol.js' */

/**
 * Whether `inner` is `outer`, or inside it.
 * @param {Address} outer
 * @param {Address} inner
 */
export const contains = (outer, inner) => outer.every((index, depth) => inner[depth] === index);

/**
 * @param {Address} one
 * @param {Address | undefined} other
 */
export const sameAddress = (one, other) => one.length === other?.length && contains(one, other);

/**
 * @param {Part | undefined} root
 * @param {Address} at
 */
export const partAt = (root, at) => at.reduce((part, index) => part?.parts?.[index], root);

/**
 * Where a part lies once another is removed, or nothing if it went too.
 * @param {Address} at
 * @param {Address} removed
 */
function afterRemoval(at, removed) {
  if (contains(removed, at)) return undefined;
  const depth = removed.length - 1;
  const index = at[depth] ?? -1;
  const later = contains(removed.slice(0, depth), at) && index > (removed[depth] ?? 0);
  return later ? at.with(depth, index - 1) : at;
}

/**
 * Where a kept part lies after a reroll, which may have put it elsewhere among its siblings.
 * @param {Address} at
 * @param {Part | undefined} before
 * @param {Part} after
 */
function afterReroll(at, before, after) {
  const title = partAt(before, at)?.title;
  if (title === undefined || partAt(after, at)?.title === title) return at;
  const parent = at.slice(0, -1);
  const index = partAt(after, parent)?.parts?.findIndex((part) => part.title === title) ?? -1;
  return index < 0 ? at : [...parent, index];
}

/**
 * The address of the part that was appended to another.
 * @param {Part} root
 * @param {Address} parent
 */
export const lastChild = (root, parent) => [...parent, (partAt(root, parent)?.parts?.length ?? 0) - 1];

/**
 * The locks after a change. What the GM added by name is locked, so that the next roll keeps it.
 * @param {Address[]} locks
 * @param {Change} change
 * @param {Part | undefined} before
 * @param {Part} after
 * @returns {Address[]}
 */
export function locksAfter(locks, change, before, after) {
  /** @type {(Address | undefined)[]} */
  let moved = locks;
  if (change.kind === 'remove') moved = locks.map((at) => afterRemoval(at, change.at));
  if (change.kind === 'reroll') moved = locks.map((at) => afterReroll(at, before, after));
  if (change.kind === 'add' && change.name) moved = [...locks, lastChild(after, change.at)];
  const lockable = moved.flatMap((at) => (at && partAt(after, at)?.reroll ? [at] : []));
  return lockable.filter((at, index) => lockable.findIndex((other) => sameAddress(at, other)) === index);
}

// What the static site is made of. `scripts/site.mjs` writes its own version of this file; `philtre serve` has none.

/**
 * A large file. Unless it is `plain`, it is gzipped, and its address changes when it does.
 * @typedef {{url: string, bytes: number, plain?: boolean}} Asset
 *
 * A font that the first page does not need has its `description`, which the engine holds until it asks for the font.
 * @typedef {Asset & {description?: string}} FontAsset
 *
 * @typedef {object} Site
 * @property {Asset} engine Without the data that only the GM's own templates can ask Typst for.
 * @property {Asset} wholeEngine
 * @property {FontAsset[]} fonts In the engine's order.
 */

/** @type {Site | null} */
export const site = null;

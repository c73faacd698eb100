// The picture of one card.

import {objectUrl} from '../lib/bytes.js';
import {h} from '../lib/dom.js';

/** @import {Picture} from '../protocol.js' */

/** @type {WeakMap<Picture, string>} */
const urls = new WeakMap();
const unused = new FinalizationRegistry((/** @type {string} */ url) => URL.revokeObjectURL(url));

/**
 * @param {Picture | undefined} picture
 * @param {string} alt
 */
export function cardPicture(picture, alt) {
  if (!picture) return h('div.card.blank', {}, 'The card appears here once it has a name.');
  if (!urls.has(picture)) {
    const url = objectUrl(picture);
    urls.set(picture, url);
    unused.register(picture, url);
  }
  return h('img.card', {src: urls.get(picture), alt});
}

// A roll in a link's fragment, which a browser sends to no server: `#roll=` and deflated JSON in URL-safe base64.

import {fromBase64, toBase64} from '../lib/bytes.js';
import {checkFormat, FORMAT_VERSION, FormatError, isAddresses, isValues} from './format.js';

/** @import {Address, Sheet, Values} from '../protocol.js' */
/** @typedef {Sheet & {settings: Values, locks: Address[]}} Shared */

const PREFIX = '#roll=';

/** Mail programs and some browsers cut a longer link. */
export const LONGEST_LINK = 32_000;

/** What a stranger's link may unpack to. */
const MOST_BYTES = 4_000_000;

/** @param {string} fragment */
export const holdsRoll = (fragment) => fragment.startsWith(PREFIX);

/** @param {Shared} shared */
export async function toFragment(shared) {
  const json = new Blob([JSON.stringify({version: FORMAT_VERSION, ...shared})]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  return PREFIX + toBase64(new Uint8Array(packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * @param {string} fragment
 * @returns {Promise<Shared>}
 * @throws {FormatError}
 */
export async function fromFragment(fragment) {
  const shared = await unpack(fragment.slice(PREFIX.length)).catch(() => undefined);
  checkFormat(
    shared,
    ({command, values, settings, locks}) =>
      typeof command === 'string' && isValues(values) && isValues(settings) && isAddresses(locks),
  );
  return shared;
}

/** @param {string} text */
async function unpack(text) {
  const packed = new Blob([fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'))]);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new FormatError('damaged');
      output.enqueue(chunk);
    },
  });
  return new Response(packed.stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit)).json();
}

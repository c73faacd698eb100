// Fetches the static site's large files, and keeps them where the service worker looks.

import {EngineError} from './errors.js';

/** @import {Asset} from './site.js' */

const ROOT = new URL('..', import.meta.url);
/** `service-worker.js` has the same name for it. */
const CACHE = `philtre ${ROOT} assets`;

/** It rejects, and does not throw, where a browser forbids even a look at `caches`. */
const openCache = async () => caches.open(CACHE);

/**
 * The files are unpacked here, because a host may send them as they are.
 * @template T
 * @param {Asset} asset
 * @param {((bytes: number) => void) | null} count Hears of each piece that arrives.
 * @param {(file: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
export async function download(asset, count, read) {
  const url = new URL(asset.url, ROOT);
  // Storage may be missing, forbidden or full. The site then works while it is online.
  const cache = asset.plain ? undefined : await openCache().catch(() => undefined);
  try {
    const kept = await cache?.match(url);
    const response = kept ?? (await fetch(url));
    if (!response.ok || !response.body) throw new Error(`the host answers ${response.status}`);
    const keeping = kept ? undefined : cache?.put(url, response.clone()).catch(() => undefined);
    const counted = response.body.pipeThrough(
      new TransformStream({
        transform(piece, stream) {
          count?.(piece.byteLength);
          stream.enqueue(piece);
        },
      }),
    );
    const body = asset.plain ? counted : counted.pipeThrough(new DecompressionStream('gzip'));
    return await read(new Response(body, {headers: {'Content-Type': 'application/wasm'}})).finally(() => keeping);
  } catch (error) {
    await cache?.delete(url);
    const why = error instanceof Error ? error.message : String(error);
    throw new EngineError('stopped', `cannot load ${asset.url} (${why}); check the connection, and reload the page`);
  }
}

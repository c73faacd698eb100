// The page's one way to the engine, wherever that runs.

import {CallQueue} from './queue.js';
import {site} from './site.js';

/** @import {CallOptions, Engine} from '../protocol.js' */

/**
 * Resolves once the engine can take calls. On the static site, `onProgress` follows its download, in bytes.
 * @param {Pick<CallOptions, 'onProgress'>} [options]
 * @returns {Promise<Engine>}
 */
export async function connect({onProgress} = {}) {
  if (site) {
    const {openWorker} = await import('./worker-transport.js');
    return new CallQueue(await openWorker(site, onProgress));
  }
  const {openServer} = await import('./server-transport.js');
  return new CallQueue(openServer());
}

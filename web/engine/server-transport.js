// Carries messages to `philtre serve`.

import {EngineError, refused} from './errors.js';

/** @import {CallOptions} from '../protocol.js' */
/** @import {Line, Transport} from './queue.js' */

const TOKEN_KEY = 'philtre token';
const FORBIDDEN = 403;

/** @returns {Transport} */
export function openServer() {
  const token = keepToken();
  return {
    send: (message, options) => post('call', token(), message, options),
    watch: (message, options) => post('watch', token(), message, options),
  };
}

/**
 * Moves the token from the address to storage, so that no link carries it, and so that every tab has the newest.
 * Without storage it stays in the address, where a reload finds it.
 * @returns {() => string}
 */
function keepToken() {
  const address = new URL(location.href);
  const given = address.searchParams.get('token');
  try {
    const storage = localStorage;
    if (given) storage.setItem(TOKEN_KEY, given);
    address.searchParams.delete('token');
    history.replaceState(history.state, '', address);
    return () => storage.getItem(TOKEN_KEY) ?? given ?? '';
  } catch {
    return () => given ?? '';
  }
}

/**
 * An abort closes the connection, by which the server knows that nobody waits.
 * @param {string} path
 * @param {string} token
 * @param {string} body
 * @param {CallOptions} options
 */
async function post(path, token, body, {signal, onProgress}) {
  try {
    const headers = {Authorization: `Bearer ${encodeURIComponent(token)}`};
    // Under the page's own referrer policy, a browser may give its origin as `null`.
    const response = await fetch(path, {method: 'POST', headers, body, signal, referrerPolicy: 'same-origin'});
    if (response.status === FORBIDDEN) throw new EngineError('stopped', await response.text());
    if (!response.ok || !response.body) throw refused([{message: await response.text()}]);
    for await (const line of lines(response.body)) {
      if (line.progress === undefined) return line;
      onProgress?.({label: line.progress});
    }
  } catch (error) {
    if (signal?.aborted) return undefined;
    if (error instanceof EngineError) throw error;
  }
  throw new EngineError('stopped', '`philtre serve` has stopped; start it again, and open the address that it prints');
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @returns {AsyncGenerator<Line>}
 */
async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let line = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first, ...others] = chunk.value.split('\n');
    line += first;
    for (const next of others) {
      if (line) yield JSON.parse(line);
      line = next;
    }
  }
}

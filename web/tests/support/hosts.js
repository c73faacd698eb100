// The two ways to run the page, and the command line to compare it with.

import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import readline from 'node:readline';
import {fileURLToPath} from 'node:url';

/** @typedef {{url: string, stop: () => Promise<void>}} Host */

const TARGET = fileURLToPath(new URL('../../../target', import.meta.url));
const PROGRAM = path.resolve(process.env.PHILTRE ?? path.join(TARGET, 'debug', 'philtre'));
export const SITE = process.env.PHILTRE_SITE ?? path.join(TARGET, 'site');
/** With `PHILTRE_WEB`, the server takes the page from that folder, so that a change to it needs no build. */
const WORKING_COPY = process.env.PHILTRE_WEB ? ['--web', path.resolve(process.env.PHILTRE_WEB)] : [];
const SUB_PATH = '/some/where/';

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Runs the command line, and gives what it prints.
 * @param {string} folder
 * @param {string[]} words
 */
export const philtre = (folder, ...words) =>
  execFileSync(PROGRAM, words, {cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe']});

/**
 * @param {string} folder
 * @param {string} port
 * @returns {Promise<Host>}
 */
export async function serve(folder, port = '0') {
  const server = spawn(PROGRAM, ['serve', '--no-open', '--port', port, ...WORKING_COPY], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let said = '';
  server.stderr.on('data', (text) => (said += text));
  const ended = once(server, 'exit');
  const stop = async () => {
    server.kill();
    await ended;
  };
  for await (const line of readline.createInterface(server.stdout)) {
    const [url] = line.match(/http:\S+/) ?? [];
    if (url) return {url, stop};
  }
  throw new Error(`philtre serve printed no address: ${said}`);
}

/**
 * The static site, from a plain file host and not at its root.
 * @returns {Promise<Host>}
 */
export async function hostSite(site = SITE, wanted = 0) {
  const server = http.createServer((request, response) => {
    const {pathname} = new URL(request.url ?? '', 'http://localhost');
    const file = path.join(site, pathname.slice(SUB_PATH.length) || 'index.html');
    if (!pathname.startsWith(SUB_PATH) || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, {'Content-Type': MEDIA_TYPES[path.extname(file)] ?? 'application/octet-stream'});
    return fs.createReadStream(file).pipe(response);
  });
  await once(server.listen(wanted, '127.0.0.1'), 'listening');
  const {port} = /** @type {import('node:net').AddressInfo} */ (server.address());
  const stop = async () => {
    server.close();
    server.closeAllConnections();
  };
  return {url: `http://127.0.0.1:${port}${SUB_PATH}`, stop};
}

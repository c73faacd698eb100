// Carries messages to the engine in a Web Worker, and starts another whenever one has to end.

import {download} from './assets.js';
import {keepOffline, takeUpdate} from './offline.js';

/** @import {CallOptions} from '../protocol.js' */
/** @import {Line, Transport} from './queue.js' */
/** @import {Site} from './site.js' */
/** @import {Job, Report} from './worker.js' */

/** Work that nobody waits for is left to finish for so long, which costs less than to load the engine again. */
const GRACE_MS = 1500;
/** How often running work is held against its limits. */
const CHECK_EVERY_MS = 100;
/** WebAssembly never gives memory back, so a worker that one large job has grown past this is replaced. */
const ROOMY_BYTES = 320 * 2 ** 20;

/** @param {Response} file */
const compile = (file) => WebAssembly.compileStreaming(file);

/**
 * @param {Site} site
 * @param {CallOptions['onProgress']} onProgress
 * @returns {Promise<Transport>}
 */
export async function openWorker(site, onProgress) {
  await takeUpdate();
  const total = [site.engine, ...site.fonts.filter((font) => !font.description)].reduce((n, {bytes}) => n + bytes, 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) =>
    onProgress?.({label: 'loading the engine', done: Math.min((done += bytes), total), total});
  const [module, fonts] = await Promise.all([
    download(site.engine, count, compile),
    Promise.all(site.fonts.map((font) => font.description ?? download(font, count, (file) => file.arrayBuffer()))),
  ]);
  keepOffline();
  let engine = new EngineWorker(module, fonts, false);
  return {
    async send(message, options) {
      for (;;) {
        const line = await engine.run(message, options);
        if (!line?.fonts && !line?.templates) return line;
        options.onProgress?.({label: line.fonts ? 'loading a font' : 'loading what your templates need'});
        if (line.templates) engine = new EngineWorker(await download(site.wholeEngine, null, compile), fonts, true);
        for (const [index, font] of site.fonts.entries()) {
          if (line.fonts?.includes(index)) fonts[index] = await download(font, null, (file) => file.arrayBuffer());
        }
        if (options.signal?.aborted) return undefined;
      }
    },
  };
}

class EngineWorker {
  #module;
  #fonts;
  #isWhole;
  /** The worker, and the fonts as it has them. @type {{worker: Worker, fonts: (ArrayBuffer | string)[]} | undefined} */
  #running;

  /**
   * @param {WebAssembly.Module} module
   * @param {(ArrayBuffer | string)[]} fonts Each a file or a description. The list may change between calls.
   * @param {boolean} isWhole If not, it ends with the line `templates`.
   */
  constructor(module, fonts, isWhole) {
    this.#isWhole = isWhole;
    this.#module = module;
    this.#fonts = fonts;
  }

  /**
   * @param {string} message
   * @param {CallOptions} options
   * @returns {Promise<Line | undefined>}
   */
  run(message, {signal, onProgress}) {
    const earlier = this.#running;
    const worker = earlier?.worker ?? new Worker(new URL('worker.js', import.meta.url), {type: 'module'});
    this.#running = {worker, fonts: [...this.#fonts]};
    return new Promise((resolve) => {
      const began = performance.now();
      let allowedSeconds = 0;
      /** @type {(line: Line | undefined, spent: boolean) => void} */
      const finish = (line, spent) => {
        clearInterval(supervisor);
        worker.onmessage = worker.onerror = null;
        if (spent) {
          worker.terminate();
          this.#running = undefined;
        }
        resolve(line);
      };
      const supervisor = setInterval(() => {
        const elapsed = performance.now() - began;
        if (signal?.aborted && elapsed > GRACE_MS) finish(undefined, true);
        else if (allowedSeconds > 0 && elapsed > allowedSeconds * 1000) {
          const message = `the templates take too long: the limit is ${Math.round(allowedSeconds)} seconds for this much`;
          finish({halted: [{message, hint: 'look in them for a loop that does not end'}]}, true);
        }
      }, CHECK_EVERY_MS);
      worker.onerror = (event) => finish({crashed: event.message || 'its worker could not start'}, true);
      worker.onmessage = (/** @type {MessageEvent<Report>} */ {data: {line, memoryBytes}}) => {
        if (line.progress !== undefined) return signal?.aborted || onProgress?.({label: line.progress});
        if (line.templates && this.#isWhole) return (allowedSeconds += line.templates);
        return finish(line, line.crashed !== undefined || Boolean(line.templates) || memoryBytes > ROOMY_BYTES);
      };
      const fonts = [...this.#fonts.entries()].filter(([index, font]) => font !== earlier?.fonts[index]);
      worker.postMessage(/** @type {Job} */ ({module: earlier ? undefined : this.#module, fonts, message}));
    });
  }
}

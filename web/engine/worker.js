// The Web Worker in which the engine runs.

import {instantiate} from './instance.js';

/** @import {Line} from './queue.js' */

/**
 * @typedef {object} Job
 * @property {WebAssembly.Module} [module] With the first job only.
 * @property {[number, ArrayBuffer | string][]} fonts Those that this worker has not had.
 * @property {string} message
 *
 * @typedef {{line: Line, memoryBytes: number}} Report
 */

/** @type {Awaited<ReturnType<typeof instantiate>> | undefined} */
let engine;

/** @param {Line} line */
const report = (line) => postMessage({line, memoryBytes: engine?.memoryBytes() ?? 0});

addEventListener('message', async (/** @type {MessageEvent<Job>} */ {data: {module, fonts, message}}) => {
  try {
    if (module) engine = await instantiate(module, (text) => hear(JSON.parse(text)));
    for (const [index, font] of fonts) engine?.setFont(index, font);
    engine?.answer(message);
  } catch (error) {
    report({crashed: String(error)});
  }
});

/** @param {Line & {font?: unknown}} line */
function hear(line) {
  if (!line.font) report(line);
}

// Calls to the engine: their context, their progress, and what happens when the engine goes away.

import {cancelled} from '../engine/errors.js';
import {sleep} from '../lib/time.js';
import {banner, toast} from './messages.js';
import {update, work} from './state.js';

/** @import {Calls, Context, Engine, Progress, Told} from '../protocol.js' */
/** @typedef {{progress: Progress, quiet: boolean, stop: AbortController}} Task */

/** A pause in typing, after which the engine is asked. */
const TYPING_PAUSE_MS = 200;

/** @type {Engine} */
let engine;
let typedAt = -Infinity;

/** The calls under way. @type {Set<Task>} */
export const tasks = new Set();

/** @param {Engine} connected */
export function useEngine(connected) {
  engine = connected;
}

export function noteTyping() {
  typedAt = performance.now();
}

export function cancelTasks() {
  for (const task of tasks) if (!task.quiet) task.stop.abort();
}

/** @param {Error} error */
const failureOf = (error) => /** @type {import('../protocol.js').EngineError} */ (error).kind;

/**
 * @template {keyof Calls} Op
 * @param {Op} op
 * @param {Calls[Op][0] & Partial<Context>} request
 * @param {{label?: string, signal?: AbortSignal}} [options] With a label, it shows progress and can be cancelled.
 * @returns {Promise<Calls[Op][1] & Told>}
 */
export async function ask(op, request, {label, signal} = {}) {
  const {files, settings} = work();
  /** @type {Task} */
  const task = {progress: {label: label ?? ''}, quiet: !label, stop: new AbortController()};
  signal?.addEventListener('abort', () => task.stop.abort());
  if (signal?.aborted) task.stop.abort();
  const send = async () => {
    const onProgress = (/** @type {Progress} */ progress) => {
      task.progress = progress;
      update();
    };
    checkWanted(task);
    const whole = Object.assign({op}, {files, settings}, request);
    const reply = await engine.call(whole, {signal: task.stop.signal, onProgress});
    checkWanted(task);
    return reply;
  };
  if (op !== 'watch') tasks.add(task);
  update();
  try {
    const pause = typedAt + TYPING_PAUSE_MS - performance.now();
    if (pause > 0) await sleep(pause);
    const reply = await send().catch(async (error) => {
      if (failureOf(error) !== 'crashed') throw error;
      const second = await send();
      toast({title: 'philtre had to restart. Nothing was lost.'});
      return second;
    });
    banner('stopped', undefined);
    return reply;
  } catch (error) {
    if (failureOf(/** @type {Error} */ (error)) === 'stopped') banner('stopped', STOPPED);
    throw error;
  } finally {
    // Later, so that the page is not idle between an answer and the call that it leads to.
    setTimeout(() => tasks.delete(task) && update());
  }
}

/** @param {Task} task */
function checkWanted(task) {
  if (task.stop.signal.aborted) throw cancelled();
}

const STOPPED = {
  title: 'philtre has stopped.',
  lines: [
    'Your work is kept in this browser. Start philtre again as you did before, and open the address that it shows.',
  ],
};

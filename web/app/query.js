// An answer that is kept up to date with its inputs.

import {update} from './state.js';

/** @import {EngineError} from '../protocol.js' */

/**
 * @param {unknown[]} one
 * @param {unknown[] | undefined} other
 */
export const sameInputs = (one, other) => one.length === other?.length && one.every((input, n) => input === other[n]);

/** Counts the times that failed queries were told to ask again. */
let retries = 0;

export function retryFailed() {
  retries++;
  update();
}

/**
 * Only the answer to the latest question is taken, and the last good one stays through a failure.
 * @template T
 */
export class Query {
  /** @type {T | undefined} */
  value;
  /** @type {EngineError | undefined} */
  error;
  /** @type {unknown[] | undefined} */
  #inputs;
  /** @type {AbortController | undefined} */
  #running;
  #retries = retries;

  get busy() {
    return Boolean(this.#running);
  }

  /** Whether `value` answers the latest question. */
  get ready() {
    return Boolean(this.#inputs && !this.busy && !this.error);
  }

  /**
   * Asks, unless these are the inputs last asked about.
   * @param {unknown[]} inputs Compared by identity.
   * @param {(signal: AbortSignal) => Promise<T>} run
   * @param {{done?: (value: T, before: T | undefined) => void, failed?: (error: EngineError) => void}} [then]
   */
  want(inputs, run, {done, failed} = {}) {
    if (sameInputs(inputs, this.#inputs) && !(this.error && this.#retries < retries)) return this;
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    this.#inputs = inputs;
    this.#retries = retries;
    const finish = (/** @type {() => void} */ take) => {
      if (this.#running !== running) return;
      this.#running = undefined;
      take();
      update();
    };
    run(running.signal).then(
      (value) =>
        finish(() => {
          const before = this.value;
          [this.value, this.error] = [value, undefined];
          done?.(value, before);
        }),
      (error) =>
        finish(() => {
          if (!error.kind) reportError(error);
          this.error = error;
          failed?.(error);
        }),
    );
    return this;
  }

  /** Takes the present value to be the answer for these inputs. @param {unknown[]} inputs */
  settle(inputs) {
    this.#inputs = inputs;
  }

  /** Drops a question that is still open. */
  abandon() {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = this.#inputs = undefined;
  }
}

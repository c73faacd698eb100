// Undo and redo.

/** @import {Work} from './work.js' */

/**
 * @typedef {object} Step
 * @property {Work} work What it led to.
 * @property {string} label What was done: "reroll Snuffer".
 * @property {string} tab Where it was done.
 * @property {string} [group] Steps of one group in quick succession, such as keystrokes, become one.
 */

const MOST_STEPS = 200;
const GROUP_WITHIN_MS = 2000;

export class History {
  /** @type {Step[]} */
  #past;
  /** @type {Step} */
  #present;
  /** @type {Step[]} */
  #future = [];
  #committedAt = -Infinity;

  /**
   * @param {Step} present
   * @param {Step[]} past
   */
  constructor(present, past = []) {
    this.#present = present;
    this.#past = past;
  }

  get present() {
    return this.#present;
  }

  /** @returns {readonly Step[]} */
  get past() {
    return this.#past;
  }

  /** The step that `undo` would take back. */
  get undoable() {
    return this.#past.length ? this.#present : undefined;
  }

  get redoable() {
    return this.#future.at(-1);
  }

  /**
   * @param {Step} step
   * @param {number} now In milliseconds.
   */
  commit(step, now) {
    const continues = step.group && step.group === this.#present.group && now - this.#committedAt < GROUP_WITHIN_MS;
    if (!continues) this.#past = [...this.#past, this.#present].slice(-MOST_STEPS);
    this.#present = step;
    this.#future = [];
    this.#committedAt = now;
  }

  /** Completes the present step with the engine's answer. @param {Work} work */
  amend(work) {
    this.#present = {...this.#present, work};
  }

  /** Forgets the present step, which came to nothing. */
  retract() {
    this.#present = this.#past.pop() ?? this.#present;
    this.#committedAt = -Infinity;
  }

  undo() {
    const step = this.undoable;
    if (step) this.#future.push(step);
    this.retract();
    return step;
  }

  redo() {
    const step = this.#future.pop();
    if (step) {
      this.#past.push(this.#present);
      this.#present = step;
    }
    return step;
  }
}

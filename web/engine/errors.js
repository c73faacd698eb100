// How a call to the engine fails.

/** @import {Failure, Problem} from '../protocol.js' */

export class EngineError extends Error {
  /**
   * @param {Failure} kind
   * @param {string} message
   * @param {Problem[]} [problems]
   */
  constructor(kind, message, problems = [{message}]) {
    super(message);
    this.kind = kind;
    this.problems = problems;
  }
}

export const cancelled = () => new EngineError('cancelled', 'the work was cancelled');

/** @param {Problem[]} problems */
export const refused = (problems) => new EngineError('refused', problems[0]?.message ?? '', problems);

/** @param {string} why */
export const crashed = (why) => new EngineError('crashed', `the engine crashed: ${why}`);

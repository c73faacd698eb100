// Takes calls one at a time, and sends with each only those of the page's files that the engine lacks.

import {cancelled, crashed, refused} from './errors.js';

/** @import {CallOptions, Context, Problem} from '../protocol.js' */

/**
 * A line of the engine's answer. Any but `progress` and `templates` is the last. After `halted` or `crashed` another engine is started.
 * @typedef {object} Line
 * @property {string} [progress]
 * @property {number} [templates] The GM's own templates are about to run, and may take so many seconds.
 * @property {any} [reply]
 * @property {Problem[]} [refused]
 * @property {Problem[]} [halted] It was past a limit of time or memory.
 * @property {string} [crashed]
 * @property {boolean} [lacks] It does not hold a file that the message only names.
 * @property {number[]} [fonts] It needs these before it can answer.
 *
 * Carries a message, and resolves with the last line, or with nothing if an abort cut the work short.
 * @typedef {(message: string, options: CallOptions) => Promise<Line | undefined>} Send
 * @typedef {{send: Send, watch?: Send}} Transport
 */

export class CallQueue {
  #transport;
  /** @type {{op: string, run: () => Promise<void>}[]} */
  #waiting = [];
  #busy = false;
  /** Each file of the last message, with the id that the engine holds it by. @type {Map<string, {data: string, id: string}>} */
  #sent = new Map();

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
  }

  /**
   * @param {{op: string} & Context} request
   * @param {CallOptions} [options]
   * @returns {Promise<any>}
   */
  call(request, options = {}) {
    const {signal} = options;
    return new Promise((resolve, reject) => {
      const abort = () => reject(cancelled());
      const run = async () => {
        try {
          if (signal?.aborted) throw cancelled();
          resolve(replyOf(await this.#send(request, options)));
        } catch (error) {
          reject(error);
        }
        signal?.removeEventListener('abort', abort);
      };
      signal?.addEventListener('abort', abort);
      if (request.op === 'watch') {
        run();
      } else {
        this.#waiting.push({op: request.op, run});
        this.#drain();
      }
    });
  }

  async #drain() {
    if (this.#busy) return;
    this.#busy = true;
    while (this.#waiting.length > 0) {
      // Small drawings can wait for a page.
      const urgent = this.#waiting.findIndex(({op}) => op !== 'pictures');
      await this.#waiting.splice(Math.max(urgent, 0), 1)[0]?.run();
    }
    this.#busy = false;
  }

  /**
   * @param {{op: string} & Context} request
   * @param {CallOptions} options
   */
  async #send(request, options) {
    const {send, watch} = this.#transport;
    if (request.op === 'watch' && watch) return watch(JSON.stringify({...request, files: {}}), options);
    const line = await send(this.#message(request), options);
    if (!line?.lacks) return line;
    this.#sent.clear();
    return send(this.#message(request), options);
  }

  /** @param {Context} request */
  #message({files = {}, ...rest}) {
    const earlier = this.#sent;
    this.#sent = new Map();
    /** @type {Record<string, string>} */
    const contents = {};
    const ids = Object.entries(files).map(([path, data]) => {
      if (data === null) return [path, null];
      let file = earlier.get(path);
      if (file?.data !== data) {
        file = {data, id: crypto.getRandomValues(new Uint32Array(3)).join('-')};
        contents[file.id] = data;
      }
      this.#sent.set(path, file);
      return [path, file.id];
    });
    return JSON.stringify({...rest, files: Object.fromEntries(ids), contents});
  }
}

/** @param {Line | undefined} line */
function replyOf(line) {
  if (!line) throw cancelled();
  if (line.reply) return line.reply;
  const problems = line.refused ?? line.halted;
  throw problems ? refused(problems) : crashed(line.crashed ?? 'it gave no answer');
}

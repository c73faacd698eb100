// The engine's WebAssembly module, as plain functions. `src/serve/wasm.rs` is the other end.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve Makes room for the input of the next function, and gives its address.
 * @property {() => void} answer
 * @property {(index: number) => void} add_font
 * @property {(index: number) => void} promise_font
 */

/**
 * @param {WebAssembly.Module} module
 * @param {(line: string) => void} onLine Takes each line that the engine says.
 */
export async function instantiate(module, onLine) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  // Libraries declare imports for a clock and for randomness, on paths that philtre never takes.
  for (const {module: space, name} of WebAssembly.Module.imports(module)) {
    (imports[space] ??= {})[name] = () => {
      throw new Error(`the engine may not call ${name}`);
    };
  }
  /** @type {(address: number, length: number) => Uint8Array} */
  const bytesAt = (address, length) => new Uint8Array(exports.memory.buffer, address >>> 0, length);
  /** @type {(address: number, length: number) => void} */
  const say = (address, length) => onLine(new TextDecoder().decode(bytesAt(address, length)));
  const instance = await WebAssembly.instantiate(module, {...imports, page: {say}});
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));

  /** @param {string | ArrayBuffer} input */
  const give = (input) => {
    const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : new Uint8Array(input);
    bytesAt(exports.reserve(bytes.length), bytes.length).set(bytes);
  };
  return {
    /** @param {string} message */
    answer(message) {
      give(message);
      exports.answer();
    },
    /**
     * @param {number} index
     * @param {ArrayBuffer | string} font Its file, to which the engine says its description; or that description.
     */
    setFont(index, font) {
      give(font);
      (typeof font === 'string' ? exports.promise_font : exports.add_font)(index);
    },
    memoryBytes: () => exports.memory.buffer.byteLength,
  };
}

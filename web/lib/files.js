// The browser's own ways to take a file and to give one.

import {objectUrl} from './bytes.js';

/** @typedef {{name: string, files: () => Promise<Map<string, File>>}} Folder It gives its files by their paths in it, less hidden ones. */

/** Long enough for the browser to have begun the download. */
const REVOKE_AFTER_MS = 60_000;

/**
 * Shows the file chooser. It gives nothing if that is dismissed.
 * @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} options
 * @returns {Promise<File[]>}
 */
export function chooseFiles(options) {
  const input = Object.assign(document.createElement('input'), {type: 'file', ...options});
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Shows the folder chooser. It gives one folder, or none. @returns {Promise<Folder[]>} */
export async function chooseFolder() {
  const chosen = await chooseFiles({webkitdirectory: true});
  const name = chosen[0]?.webkitRelativePath.split('/')[0];
  if (!name) return [];
  const pathOf = (/** @type {File} */ file) => file.webkitRelativePath.slice(name.length + 1);
  const shown = chosen.filter((file) => !/(^|\/)\./.test(pathOf(file)));
  return [{name, files: async () => new Map(shown.map((file) => [pathOf(file), file]))}];
}

/**
 * What was dropped. It must be asked for while the event lasts.
 * @param {DataTransfer} transfer
 * @returns {(File | Folder)[]}
 */
export const droppedFiles = (transfer) =>
  [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    const folder = entry?.isDirectory && {name: entry.name, files: async () => new Map(await filesUnder(entry))};
    return folder || (item.getAsFile() ?? []);
  });

/**
 * @param {FileSystemEntry} folder
 * @returns {Promise<[string, File][]>}
 */
async function filesUnder(folder, prefix = '') {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {[string, File][]} */
  const found = [];
  for (;;) {
    /** A reader gives only some at a time. @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return found;
    for (const entry of entries.filter(({name}) => !name.startsWith('.'))) {
      const [path, file] = [prefix + entry.name, /** @type {FileSystemFileEntry} */ (entry)];
      if (entry.isDirectory) found.push(...(await filesUnder(entry, `${path}/`)));
      else found.push([path, await new Promise((resolve, reject) => file.file(resolve, reject))]);
    }
  }
}

/** @param {import('../protocol.js').NamedFile} file */
export function offerFile({name, data}) {
  // As plain bytes, so that no browser opens a stranger's SVG as a page of this site.
  const href = objectUrl({type: 'application/octet-stream', data});
  Object.assign(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** @param {string} path */
export const fileName = (path) => path.slice(path.lastIndexOf('/') + 1);

/**
 * Whether a path is `outer`, or inside it.
 * @param {string} path
 * @param {string} outer
 */
export const isWithin = (path, outer) => `${path}/`.startsWith(`${outer}/`);

// The browser's own ways to take a file and to give one.

import {objectUrl} from './bytes.js';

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

/** @param {import('../protocol.js').NamedFile} file */
export function offerFile({name, data}) {
  // As plain bytes, so that no browser opens a stranger's SVG as a page of this site.
  const href = objectUrl({type: 'application/octet-stream', data});
  Object.assign(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** @param {string} path */
export const fileName = (path) => path.slice(path.lastIndexOf('/') + 1);

// Paints the pages. A browser keeps the pixels of every `img` for long after it has gone, but frees a canvas's at once.

import {frames} from '../app/pages.js';
import {update} from '../app/state.js';

/** What each canvas shows, or is about to. @type {Map<HTMLCanvasElement, Blob>} */
const wanted = new Map();
let decoding = 0;
let paintings = 0;

export const isPainting = () => decoding > 0;

/** @type {(canvas: HTMLCanvasElement, bitmap: ImageBitmap | null) => void} */
const put = (canvas, bitmap) => canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);

export function paintPages() {
  for (const canvas of [...wanted.keys()].filter(({isConnected}) => !isConnected)) {
    put(canvas, null);
    wanted.delete(canvas);
  }
  for (const canvas of document.querySelectorAll('canvas')) {
    const picture = frames().get(Number(canvas.dataset.page))?.picture;
    if (picture && wanted.get(canvas) !== picture) paint(canvas, picture);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Blob} picture
 */
async function paint(canvas, picture) {
  wanted.set(canvas, picture);
  decoding++;
  try {
    const bitmap = await createImageBitmap(picture);
    if (wanted.get(canvas) === picture) {
      put(canvas, bitmap);
      // The benchmark stops its clock by this.
      canvas.dataset.painting = `${++paintings}`;
    }
    bitmap.close();
  } finally {
    decoding--;
    update();
  }
}

// Starts the page. From then on, each change of the state asks the engine for what is lacking, is kept, and is drawn.

import {ask, tasks, useEngine} from './app/calls.js';
import {followCatalogue} from './app/catalogue.js';
import {fetchDrawings} from './app/drawings.js';
import {followFolder} from './app/folder.js';
import {keeping, keepWork, restore} from './app/keeping.js';
import {expireToast} from './app/messages.js';
import {followPreview} from './app/preview.js';
import {openLink} from './app/sharing.js';
import {isActing, onUpdate, update} from './app/state.js';
import {connect} from './engine/connect.js';
import {render} from './lib/dom.js';
import {isPainting, paintPages} from './ui/canvases.js';
import {listen} from './ui/events.js';
import {afterRendering, frame} from './ui/frame.js';
import {failedStart, splash} from './ui/splash.js';

const root = /** @type {HTMLElement} */ (document.getElementById('app'));

function follow() {
  if (!keeping.elsewhere) {
    followCatalogue();
    followPreview();
  }
  keepWork();
  expireToast();
  render(root, frame());
  afterRendering();
  paintPages();
  fetchDrawings();
  root.dataset.state = tasks.size || isActing() || keeping.writing || isPainting() ? 'busy' : 'idle';
}

async function start() {
  render(root, splash());
  useEngine(
    await connect({onProgress: (progress) => root.dataset.state === 'starting' && render(root, splash(progress))}),
  );
  const catalogue = await ask('describe', {});
  const {folder} = catalogue;
  update({catalogue, revision: folder?.revision ?? ''});
  await restore(folder?.id ?? new URL('.', location.href).pathname);
  await openLink();
  listen();
  onUpdate(follow);
  update();
  if (folder) followFolder();
}

start().catch((error) => {
  root.dataset.state = 'failed';
  render(root, failedStart(error));
});

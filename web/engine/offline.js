// The page's side of the service worker.

import {sleep} from '../lib/time.js';

const ROOT = new URL('..', import.meta.url);
/** How long a start waits for a newer version to take over. */
const HANDOVER_MS = 1000;

/** Has the site kept for use offline. Where a browser allows no service worker, it works online. */
export async function keepOffline() {
  try {
    await navigator.serviceWorker.register(new URL('service-worker.js', ROOT));
  } catch (error) {
    console.info('philtre will not work offline:', error);
  }
}

/** Reloads into a newer version, if one has been fetched and no other tab runs the old. It comes before any work. */
export async function takeUpdate() {
  try {
    const {serviceWorker} = navigator;
    const waiting = (await serviceWorker.getRegistration(ROOT))?.waiting;
    if (!waiting) return;
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take over');
    await sleep(HANDOVER_MS);
  } catch {
    // Without a service worker, every visit has the newest version.
  }
}

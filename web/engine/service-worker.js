// Keeps one whole version of the static site, for use offline. `scripts/site.mjs` puts it at the root, after `RELEASE`.

/* global RELEASE */

/**
 * @typedef {object} Release
 * @property {string} version A digest of all the files.
 * @property {string[]} files The page.
 * @property {string[]} assets The large files that are kept from the start.
 * @property {string[]} rare Those that are kept once they have been used.
 */

// @ts-expect-error: the script declares it
const release = /** @type {Release} */ (RELEASE);
// The types of a service worker cannot be loaded beside those of a page.
const scope = /** @type {any} */ (self);
/** @typedef {{waitUntil(work: Promise<unknown>): void}} LastingEvent */

const ROOT = scope.registration.scope;
const PREFIX = `philtre ${ROOT} `;
const PAGE = PREFIX + release.version;
const ASSETS = `${PREFIX}assets`;

scope.addEventListener('install', (/** @type {LastingEvent} */ event) => event.waitUntil(install()));
scope.addEventListener('activate', (/** @type {LastingEvent} */ event) => event.waitUntil(activate()));
scope.addEventListener('message', (/** @type {LastingEvent} */ event) => event.waitUntil(takeOver()));
scope.addEventListener('fetch', (/** @type {{request: Request, respondWith(to: Promise<Response>): void}} */ event) => {
  const {origin, pathname} = new URL(event.request.url);
  const name = (origin + pathname).replace(ROOT, '') || 'index.html';
  if (!release.files.includes(name)) return;
  event.respondWith(caches.match(name, {cacheName: PAGE}).then((kept) => kept ?? fetch(event.request)));
});

async function install() {
  const [page, assets] = await Promise.all([caches.open(PAGE), caches.open(ASSETS)]);
  await Promise.all([
    ...release.files.map(async (name) => {
      const response = await fetch(name, {cache: 'no-cache'});
      if (!response.ok) throw new Error(`cannot fetch ${name}`);
      // A copy forgets any redirect, which a navigation would refuse.
      await page.put(name, new Response(response.body, response));
    }),
    ...release.assets.map(async (name) => (await assets.match(name)) ?? assets.add(name)),
  ]);
}

/** Drops what earlier versions kept. */
async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && ![PAGE, ASSETS].includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
  const assets = await caches.open(ASSETS);
  const wanted = [...release.assets, ...release.rare].map((name) => ROOT + name);
  await Promise.all((await assets.keys()).map((request) => wanted.includes(request.url) || assets.delete(request)));
  await scope.clients.claim();
}

/** Replaces the older version, unless another tab still runs it. */
async function takeOver() {
  /** @type {{url: string}[]} */
  const tabs = await scope.clients.matchAll({includeUncontrolled: true});
  if (tabs.filter(({url}) => url.startsWith(ROOT)).length <= 1) await scope.skipWaiting();
}

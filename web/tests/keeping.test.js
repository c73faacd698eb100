// Work that outlasts a reload, travels in a link, and survives what goes wrong with storage.

import assert from 'node:assert/strict';
import {randomBytes} from 'node:crypto';

import {pageTest} from './support/browser.js';
import {fixture, HERBS, unzip} from './support/material.js';
import {Tab} from './support/tab.js';

/**
 * Puts records in the place of those that the page has stored, and reloads.
 * @param {Tab} tab
 * @param {[string[], unknown][]} records By their keys, less the campaign's name.
 */
async function plant(tab, records) {
  await tab.page.evaluate(async (records) => {
    const settled = (/** @type {IDBRequest} */ request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await settled(indexedDB.open('philtre'))).transaction('records', 'readwrite').objectStore('records');
    const [[name]] = await settled(store.getAllKeys());
    store.clear();
    for (const [key, record] of records) store.put(record, [name, ...key]);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  }, records);
  await tab.reload();
}

pageTest('work, and undoing it, outlast a reload', {}, async (tab) => {
  const first = await tab.looks();
  await tab.rename('The Abbot’s Ring');
  const edited = await tab.looks();
  await tab.go('Forage');
  const forage = await tab.looks();
  await tab.reload();
  assert.equal(await tab.looks(), forage);
  await tab.go('Loot');
  assert.equal(await tab.looks(), edited);
  await tab.click(/^Undo: edit/);
  assert.equal(await tab.looks(), first);
});

pageTest('a link carries the roll with its edits, or says that it is too long', {}, async (tab, {host, stranger}) => {
  await tab.set('setting-system', 'guild');
  await tab.rename('The Abbot’s Ring');
  const link = await tab.copyLink();
  assert.doesNotMatch(link, /token/);
  const other = await stranger(host.url + new URL(link).hash);
  assert.equal(await other.looks(), await tab.looks());
  await other.sees('Keeps the locked');
  assert.equal(new URL(other.page.url()).hash, '');

  await other.page.goto(link.slice(0, -40));
  await other.sees('part of it was cut off');
  assert.equal(await other.looks(), await tab.looks());

  const rows = Array.from(
    {length: 120},
    (_, n) => `Herb ${n},${randomBytes(150).toString('hex').replace(/.{6}/g, '$& ')}`,
  );
  await tab.open('long.csv', ['Name,Description', ...rows].join('\n'));
  await tab.click('Copy link');
  await tab.sees('This is too long for a link.');
});

pageTest('a link, stored work and a saved campaign of format 1 still open', {}, async (tab) => {
  await plant(tab, JSON.parse(fixture('stored-1.json').toString()));
  await tab.select(0);
  assert.equal((await tab.titles(0))[0], 'Kept Since Format One');
  await tab.sees('Keeps the locked');
  await tab.go('Cards');
  assert.equal(await tab.panel.getByLabel('Notes', {exact: true}).inputValue(), 'hazard');

  await tab.page.goto(tab.page.url() + fixture('link-1.txt').toString().trim());
  await tab.sees('Opened the roll in the link.');
  await tab.idle();
  await tab.select(0);
  assert.equal((await tab.titles(0))[0], 'Sent In Format One');

  await tab.open('campaign-1.zip', fixture('campaign-1.zip'));
  await tab.go('Loot');
  await tab.select(0);
  assert.equal((await tab.titles(0))[0], 'Kept Since Format One');
});

pageTest('stored notes, a bag, a zine and a linked shop of format 1 still open', {}, async (tab) => {
  const title = () => tab.panel.getByRole('heading', {level: 2}).innerText();
  await plant(tab, JSON.parse(fixture('stored-1-material.json').toString()));
  assert.equal(await title(), 'The Eel and Cork');
  await tab.go('Party');
  assert.deepEqual((await tab.titles()).sort(), ['Honey Chalk', 'Lead Essence', 'Pocket February', 'Whistling Weed']);
  await tab.go('Zine');
  assert.equal(await title(), 'Wet Feet');
  await tab.go('Cards');
  assert.deepEqual(await tab.titles(), ['Toll Nettle', 'Widow Cap']);
  assert.equal(await tab.panel.getByLabel('Column 2', {exact: true}).inputValue(), 'secret');
  await tab.go('My material');
  await tab.click(/^Herbs/);
  assert.deepEqual(await tab.titles(), ['Owl Leek']);

  await tab.page.goto(tab.page.url() + fixture('link-1-shop.txt').toString().trim());
  await tab.sees('Opened the roll in the link.');
  await tab.idle();
  assert.equal(await title(), 'The Eel and Cork');
  await tab.sees('Keeps the locked shelf');
});

pageTest('stored work of a later format is left alone', {only: 'serve'}, async (tab) => {
  await plant(tab, [[['work'], {version: 999}]]);
  await tab.sees('kept by a newer philtre');
  await tab.click('Roll again');
  await tab.page.close();
  const next = await Tab.open(tab.page.context(), tab.page.url());
  await next.sees('kept by a newer philtre');
  await next.click('Replace the earlier work');
  const looks = await next.looks();
  await next.reload();
  assert.equal(await next.looks(), looks);
});

pageTest('a second tab takes the work over, and gives it back', {}, async (tab, {host}) => {
  await tab.rename('From The First Tab');
  const second = await Tab.open(tab.page.context(), host.url);
  await tab.sees('philtre is open in another tab');
  await second.select(0);
  assert.equal((await second.titles(0))[0], 'From The First Tab');
  await second.rename('From The Second Tab');
  const atOnce = await tab.button('Use it here').evaluate(async (/** @type {HTMLElement} */ button) => {
    button.click();
    await Promise.resolve();
    return document.getElementById('app')?.dataset.state;
  });
  assert.equal(atOnce, 'busy', 'while the stored work is read');
  await tab.idle();
  await second.sees('philtre is open in another tab');
  await tab.select(0);
  assert.equal((await tab.titles(0))[0], 'From The Second Tab');
});

/** @type {import('./support/browser.js').Options['prepare']} */
const littleStorage = async (_, context) => {
  // The browser remembers how much room there is, so the quota is set before the page first writes.
  await context.route(
    '**/main.js',
    async (route) => {
      const devtools = await context.newCDPSession(route.request().frame().page());
      await devtools.send('Storage.overrideQuotaForOrigin', {
        origin: new URL(route.request().url()).origin,
        quotaSize: 3_000_000,
      });
      await route.continue();
    },
    {times: 1},
  );
};

pageTest(
  'full storage is reported, the work can be saved, and it is kept once there is room',
  {only: 'serve', prepare: littleStorage},
  async (tab) => {
    await tab.open('herbs.csv', HERBS);
    const padding = randomBytes(1_500_000).toString('hex');
    await tab.open('map.svg', `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><!--${padding}--></svg>`);
    await tab.sees('storage is full');
    await tab.photograph('storage full');
    const saved = unzip((await tab.download('Save as a file')).bytes);
    assert.ok([...saved.values()].some((bytes) => bytes.includes(padding)));

    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send('Storage.overrideQuotaForOrigin', {origin: new URL(tab.page.url()).origin, quotaSize: 1e9});
    await tab.page.locator('.banner').waitFor({state: 'detached'});
    await tab.reload();
    const kept = unzip((await tab.downloadOther(/^Save as a file/)).bytes);
    assert.ok([...kept.values()].some((bytes) => bytes.includes(padding)));
  },
);

/** @type {import('./support/browser.js').Options['prepare']} */
const forbidStorage = (_, context) =>
  context.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'caches']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });

pageTest('the page works where storage is forbidden, and says so', {prepare: forbidStorage}, async (tab) => {
  await tab.sees('does not let philtre keep your work');
  await tab.rename('The Abbot’s Ring');
  assert.equal((await tab.titles(0))[0], 'The Abbot’s Ring');
});

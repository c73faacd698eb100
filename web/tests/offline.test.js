// What only the static site does: its download, its fonts, working offline, and taking an update.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import {pageTest} from './support/browser.js';
import {hostSite, philtre, SITE} from './support/hosts.js';
import {read} from './support/material.js';

/** @import {Tab} from './support/tab.js' */

const offline = /** @type {const} */ ({only: 'site', context: {serviceWorkers: 'allow'}});

/** @param {Tab} tab */
const kept = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** @param {Tab} tab */
const cacheNames = (tab) => tab.page.evaluate(() => caches.keys());

pageTest(
  'after one visit it works with its host gone, in fonts that it had not used',
  offline,
  async (tab, {host, folder}) => {
    await kept(tab);
    await host.stop();
    await tab.reload();
    await tab.set('setting-theme', 'astral');
    await tab.set('loot-seed', '7');
    const {bytes} = await tab.download('Download PDF');
    philtre(folder, 'loot', '--seed', '7', '--theme', 'astral');
    assert.ok(bytes.equals(read(folder, 'output', 'loot.pdf')));
  },
);

pageTest('a new version is taken whole, and the old one is dropped', offline, async (tab, {host: first}) => {
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'philtre-site-'));
  fs.cpSync(SITE, copy, {recursive: true});
  await kept(tab);
  await first.stop();
  const host = await hostSite(copy, Number(new URL(first.url).port));
  /** @type {(name: string, from: RegExp, to: string) => void} */
  const change = (name, from, to) =>
    fs.writeFileSync(path.join(copy, name), String(read(copy, name)).replace(from, to));
  try {
    await tab.rename('Kept Through It');
    change('index.html', /<body/, '<body class="newer"');
    change('service-worker.js', /"version":"\w+"/, '"version":"newer"');
    await tab.page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    assert.equal(await tab.page.locator('body.newer').count(), 0);
    await tab.page.reload({waitUntil: 'commit'});
    await tab.page.waitForSelector('body.newer #app[data-state=idle]');
    await tab.select(0);
    await tab.sees('Kept Through It');
    assert.deepEqual((await cacheNames(tab)).map((name) => name.split(' ').at(-1)).sort(), ['assets', 'newer']);
  } finally {
    await host.stop();
    fs.rmSync(copy, {recursive: true});
  }
});

pageTest(
  "a campaign's own template has all of Typst, and is stopped if it runs away",
  {only: 'site'},
  async (tab, {folder}) => {
    const template = '#raw("fn main() {}", lang: "rust") $x^2$ #text(lang: "de", hyphenate: true)[Donaudampfschiff]';
    fs.mkdirSync(path.join(folder, 'templates'));
    fs.writeFileSync(path.join(folder, 'philtre.yaml'), 'version: 1\n');
    fs.writeFileSync(path.join(folder, 'templates', 'table.typ.tera'), template);
    philtre(folder, 'table', 'essences', '-o', 'table.pdf');
    /** @param {string} text */
    const download = (text) =>
      tab.page.evaluate(async (text) => {
        const {connect} = await import(new URL('engine/connect.js', location.href).href);
        const files = {'philtre.yaml': btoa('version: 1\n'), 'templates/table.typ.tera': btoa(text)};
        const request = {
          op: 'download',
          command: 'table',
          values: {name: 'essences'},
          format: 'pdf',
          files,
          settings: {},
        };
        return (await connect()).call(request).then(
          (/** @type {{file: {data: string}}} */ {file}) => file.data,
          (/** @type {Error} */ error) => error.message,
        );
      }, text);
    assert.equal(await download(template), read(folder, 'table.pdf').toString('base64'));
    const runaway = '#for a in range(100000) { for b in range(100000) { let c = a + b } }';
    assert.match(await download(runaway), /^the templates take too long/);
  },
);

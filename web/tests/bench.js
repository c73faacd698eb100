// The page's benchmark, after `cargo build --release` and `scripts/site.mjs`:
//   PHILTRE=target/release/philtre node web/tests/bench.js [REROLLS]
//
// Each reroll is timed beside a whole run of `philtre loot`, so the ratios hold on a slower or a busier computer.
// Memory is read from /proc, so it needs Linux.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {gzipSync} from 'node:zlib';

import {launch} from './support/chromium.js';
import {hostSite, philtre, serve, SITE} from './support/hosts.js';
import {Tab} from './support/tab.js';

/** @import {Browser, Page} from 'playwright-core' */

const REROLLS = Number(process.argv[2] ?? 200);
/** One reroll in so many is followed by a run of the program. */
const NATIVE_EVERY = 5;
const MB = 1e6;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'philtre-bench-'));
/** The program writes elsewhere than in the served folder, where each of its files would set off a new page. */
const served = path.join(folder, 'served');
fs.mkdirSync(served);
/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** The bytes of some of the site's files, gzipped where they are not already. @param {Iterable<string>} names */
function gzipped(names) {
  const size = (/** @type {string} */ name) => {
    const bytes = fs.readFileSync(path.join(SITE, name));
    return name.endsWith('.bin') ? bytes.length : gzipSync(bytes).length;
  };
  return [...new Set(names)].reduce((sum, name) => sum + size(name), 0);
}

/** A process's resident bytes: all of them, the most so far, and those that are not its program's own files. @param {string} pid */
function residentBytes(pid) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  const bytes = (/** @type {string} */ key) => 1024 * Number(status.match(`${key}:\\s*(\\d+)`)?.[1]);
  return {all: bytes('VmRSS'), peak: bytes('VmHWM'), data: bytes('VmRSS') - bytes('RssFile')};
}

/** The processes that one has started, and theirs. @returns {string[]} */
function descendants(pid = String(process.pid)) {
  const children = (/** @type {string} */ task) => fs.readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8');
  const own = fs.readdirSync(`/proc/${pid}/task`).map(children).join(' ').split(' ').filter(Boolean);
  return own.flatMap((child) => [child, ...descendants(child)]);
}

/** The memory of the largest process that has this among its arguments. @param {string} word */
function memoryOf(word) {
  const matching = descendants().filter((pid) => fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(word));
  const [largest] = matching.map(residentBytes).sort((one, other) => other.all - one.all);
  return largest ?? assert.fail(`no process has ${word} among its arguments`);
}

/**
 * The milliseconds from a click until a frame has shown the new page.
 * @param {import('playwright-core').Locator} button
 */
const timeClick = (button) =>
  button.evaluate(async (/** @type {HTMLElement} */ element) => {
    const painting = () => document.querySelector('.page > canvas')?.getAttribute('data-painting');
    const [old, began] = [painting(), performance.now()];
    element.click();
    while (painting() === old) await new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - began;
  });

/** Keeps count of the workers, and of their memory. @param {Page} page */
const watchWorkers = (page) =>
  page.addInitScript(() => {
    const seen = {workers: 0, memoryBytes: 0};
    Object.assign(globalThis, {seen});
    globalThis.Worker = class extends Worker {
      constructor(/** @type {string | URL} */ url, /** @type {WorkerOptions=} */ options) {
        super(url, options);
        seen.workers++;
        this.addEventListener('message', ({data}) => (seen.memoryBytes = data.memoryBytes));
      }
    };
  });

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function measure(browser, url) {
  const context = await browser.newContext({viewport: {width: 1440, height: 900}, serviceWorkers: 'block'});
  context.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const fetched = [];
  context.on('request', (request) => request.url().startsWith(url) && fetched.push(request.url().slice(url.length)));
  const tab = new Tab(await context.newPage());
  await watchWorkers(tab.page);
  await tab.page.goto(url);
  await tab.idle();
  const firstDownload = fetched.map((name) => name || 'index.html');
  /** @type {Record<'whole' | 'cache' | 'native', number[]>} */
  const times = {whole: [], cache: [], native: []};
  const memory = [];
  for (let count = 1; count <= REROLLS; count++) {
    if (count % 2) times.whole.push(await timeClick(tab.button('Roll again')));
    else times.cache.push(await timeClick(tab.button(/^Reroll /, tab.row(0))));
    await tab.idle();
    if (count % NATIVE_EVERY === 0) {
      const began = performance.now();
      philtre(folder, 'loot', '--seed', String(count));
      times.native.push(performance.now() - began);
    }
    if (count % Math.ceil(REROLLS / 4) === 0) {
      const seen = /** @type {{workers: number, memoryBytes: number}} */ (await tab.page.evaluate('seen'));
      const engine = seen.memoryBytes || memoryOf('--engine').all;
      memory.push({count, workers: seen.workers, engine, ...memoryOf('--type=renderer')});
    }
  }
  await context.close();
  return {firstDownload, times, memory};
}

/**
 * @param {string} way
 * @param {Awaited<ReturnType<typeof measure>>} measured
 */
function report(way, {times, memory}) {
  const native = median(times.native);
  const ratio = (/** @type {number[]} */ own) => `${(median(own) / native).toFixed(2)}× (${median(own).toFixed(0)} ms)`;
  const series = (/** @type {'engine' | 'all' | 'data'} */ key) =>
    memory.map((at) => (at[key] / MB).toFixed(0)).join(', ');
  const counts = memory.map(({count}) => count).join(', ');
  const restarts = Math.max((memory.at(-1)?.workers ?? 0) - 1, 0);
  console.log(
    `| ${way}: from a click to the new page, over \`philtre loot\` (${native.toFixed(0)} ms) | all caches ${ratio(times.whole)}, one ${ratio(times.cache)} |`,
  );
  console.log(
    `| ${way}: the engine's memory after ${counts} rerolls | ${series('engine')} MB, with ${restarts} restarts |`,
  );
  const peak = ((memory.at(-1)?.peak ?? NaN) / MB).toFixed(0);
  console.log(`| ${way}: that of the browser's whole process for the tab | ${series('all')} MB; at most ${peak} |`);
  console.log(`| ${way}: the same, less the browser's own program files | ${series('data')} MB |`);
}

console.log('| Measure | Result |\n|---|---|');
for (const way of (process.env.PHILTRE_WAYS ?? 'site,serve').split(',')) {
  const browser = await launch();
  const host = await (way === 'site' ? hostSite() : serve(served));
  const measured = await measure(browser, host.url).finally(() => Promise.all([host.stop(), browser.close()]));
  if (way === 'site') {
    const release = JSON.parse(
      fs.readFileSync(path.join(SITE, 'service-worker.js'), 'utf8').match(/\{.*\}/)?.[0] ?? '',
    );
    const [first, all] = [measured.firstDownload, [...release.files, ...release.assets]].map(gzipped);
    console.log(`| site: gzipped, until the first page shows | ${(Number(first) / MB).toFixed(1)} MB |`);
    console.log(
      `| site: gzipped, with all that is then fetched for use offline | ${(Number(all) / MB).toFixed(1)} MB |`,
    );
  }
  report(way, measured);
}
fs.rmSync(folder, {recursive: true});

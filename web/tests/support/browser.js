// Runs a test in a fresh browser profile and an empty folder, for each way of running the page.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {after, test} from 'node:test';

import {launch} from './chromium.js';
import {hostSite, serve} from './hosts.js';
import {Tab} from './tab.js';

/** @import {BrowserContext, BrowserContextOptions} from 'playwright-core' */

/**
 * @typedef {'serve' | 'site'} Way
 * @typedef {object} Setting
 * @property {Way} way
 * @property {string} folder Empty, unless `prepare` has filled it. `philtre serve` runs in it.
 * @property {import('./hosts.js').Host} host
 * @property {(url?: string, prepare?: (context: BrowserContext) => Promise<unknown>) => Promise<Tab>} stranger Opens the page in another profile.
 *
 * @typedef {object} Options
 * @property {Way} [only]
 * @property {(folder: string, context: BrowserContext) => unknown} [prepare]
 * @property {BrowserContextOptions} [context]
 */

const WAYS = /** @type {Way[]} */ ((process.env.PHILTRE_WAYS ?? 'serve,site').split(','));
/** Far longer than any step takes, since the machine may be busy. */
const PATIENCE_MS = 60_000;

/**
 * Runs in each page, so that a test meets the same rolls every time. Another profile, tab or reload has other ones.
 * @param {number} profile
 */
function seedRolls(profile) {
  if (!location.host) return;
  const loads = Number(document.cookie.match(/loads=(\d+)/)?.[1] ?? 0) + 1;
  document.cookie = `loads=${loads}`;
  const modulus = 2 ** 31 - 1;
  let state = (profile * 100 + loads) * 1_000_003;
  Math.random = () => (state = (state * 48_271) % modulus) / modulus;
}

const browser = await launch();
after(() => browser.close());

/**
 * Besides its own assertions, a test fails if the page throws, breaks its security policy or asks another site for anything.
 * @param {string} name
 * @param {Options} options
 * @param {(tab: Tab, setting: Setting) => Promise<void>} run
 */
export function pageTest(name, options, run) {
  for (const way of WAYS.filter((way) => way === (options.only ?? way))) {
    test(`${name} (${way})`, async (t) => {
      const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'philtre-page-'));
      /** @type {string[]} */
      const faults = [];
      let profiles = 0;
      const profile = async () => {
        const context = await browser.newContext({
          viewport: {width: 1440, height: 900},
          permissions: ['clipboard-read', 'clipboard-write'],
          serviceWorkers: 'block',
          ...options.context,
        });
        t.after(() => context.close());
        context.setDefaultTimeout(PATIENCE_MS);
        await context.addInitScript(seedRolls, ++profiles);
        context.on('weberror', (error) => faults.push(`${error.error().stack}`));
        context.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
        context.on('request', (request) => {
          if (new URL(request.url()).origin !== new URL(host.url).origin) faults.push(`asked for ${request.url()}`);
        });
        return context;
      };
      const context = await profile();
      await options.prepare?.(folder, context);
      const host = await (way === 'serve' ? serve(folder) : hostSite());
      t.after(async () => {
        await host.stop();
        fs.rmSync(folder, {recursive: true});
      });
      /** @type {Setting['stranger']} */
      const stranger = async (url = host.url, prepare) => {
        const other = await profile();
        await prepare?.(other);
        return Tab.open(other, url);
      };
      const tab = await Tab.open(context, host.url);
      await run(tab, {way, folder, host, stranger}).catch(async (error) => {
        if (!tab.page.isClosed()) await tab.photograph(`failed ${name}`);
        throw error;
      });
      assert.deepEqual(
        faults.filter((fault) => !fault.includes(Tab.PLANTED)),
        [],
      );
    });
  }
}

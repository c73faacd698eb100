// An engine that is slow, crashes or stops.

import assert from 'node:assert/strict';

import {pageTest} from './support/browser.js';
import {serve} from './support/hosts.js';
import {HERBS} from './support/material.js';
import {Tab} from './support/tab.js';

/**
 * Has the worker do this in the place of its next answer.
 * @param {Tab} tab
 * @param {string} code
 */
async function sabotage(tab, code) {
  const worker = tab.page.workers().at(-1) ?? assert.fail('there is no worker');
  await worker.evaluate(`{ const post = postMessage; self.postMessage = () => { self.postMessage = post; ${code} }; }`);
}

pageTest('a crashed worker restarts with nothing lost', {only: 'site'}, async (tab) => {
  await tab.open('herbs.csv', HERBS);
  await tab.select(0);
  await sabotage(tab, `throw new Error('${Tab.PLANTED}')`);
  await tab.click('Remove');
  await tab.sees('Nothing was lost');
  assert.deepEqual(await tab.titles(), ["Miller's Thumb", 'Widow Cap']);
  await tab.go('My material');
  await tab.click('Only mine');
  assert.equal(await tab.page.locator('.tile').count(), 3);
});

pageTest('long work shows progress, and can be cancelled and tried again', {}, async (tab, {way}) => {
  const before = await tab.looks();
  if (way === 'site') await sabotage(tab, 'for (;;);');
  else await tab.page.route('**/call', () => {}, {times: 1});
  await tab.button('Roll again').click();
  await tab.page.getByRole('progressbar').waitFor();
  await tab.photograph('busy');
  await tab.click('Cancel');
  await tab.sees('You stopped it');
  await tab.photograph('cancelled');
  assert.equal(await tab.looks(), before);
  await tab.click('Try again');
  assert.notEqual(await tab.looks(), before);
});

pageTest('a late answer does not replace a newer one', {only: 'serve'}, async (tab) => {
  /** @type {Promise<import('playwright-core').Route>} */
  const held = new Promise((resolve) => tab.page.route('**/call', resolve, {times: 1}));
  await tab.page.locator('#loot-rooms').fill('2');
  const late = await held;
  await tab.set('loot-rooms', '3');
  await late.continue();
  await tab.idle();
  assert.equal((await tab.titles()).length, 3);
});

pageTest(
  'a stopped server is reported, and the work carries on when it is back',
  {only: 'serve'},
  async (tab, {host, folder}) => {
    await tab.rename('The Abbot’s Ring');
    const before = await tab.looks();
    await host.stop();
    await tab.use('Remove', 0, 1);
    await tab.sees('philtre has stopped.');
    await tab.assertAccessible('stopped');
    assert.equal(await tab.looks(), before);
    const things = await tab.titles(0);

    const again = await serve(folder, new URL(host.url).port);
    try {
      const next = await Tab.open(tab.page.context(), again.url);
      await next.select(0);
      assert.deepEqual(await next.titles(0), things.toSpliced(1, 1), 'a change asked for meanwhile is made');
    } finally {
      await again.stop();
    }
  },
);

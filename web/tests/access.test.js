// The keyboard, screen readers and small screens.

import assert from 'node:assert/strict';

import {pageTest} from './support/browser.js';
import {HERBS} from './support/material.js';
import {Tab} from './support/tab.js';

/**
 * Checks each screen, and each of its columns where they are shown one at a time.
 * @param {Tab} tab
 * @param {string} url
 */
async function tour(tab, url) {
  const panes = tab.page.getByRole('navigation', {name: 'What to show'}).locator('[aria-pressed]');
  const narrow = await panes.first().isVisible();
  const show = async (/** @type {number} */ pane) => narrow && panes.nth(pane).click();
  /** @param {string} screen */
  const check = async (screen) => {
    if (!narrow) return tab.assertAccessible(screen);
    for (const pane of await panes.all()) {
      await pane.click();
      await tab.idle();
      await tab.assertAccessible(`${screen}, ${await pane.innerText()}`);
    }
  };
  const unfold = () =>
    tab.page.locator('details').evaluateAll((all) => all.forEach((fold) => fold.setAttribute('open', '')));
  /** @param {string | RegExp} button */
  const checkDialog = async (button) => {
    await tab.click(button);
    await tab.assertAccessible(`the dialog of ${button}`);
    await tab.page.keyboard.press('Escape');
  };

  for (const title of (await tab.page.locator('.tabs button').allTextContents()).toReversed()) {
    await tab.go(title);
    await unfold();
    await (title === 'Brew' || !narrow ? check(title) : tab.assertAccessible(title));
  }
  await tab.page.locator('.area[data-at="0,0"]').click();
  await check('a chosen thing');
  await checkDialog(/^Add a.*…/);
  await tab.use('Edit', 0, 0);
  await tab.assertAccessible('a thing’s form');
  await checkDialog('More ways to download and save');
  await show(0);
  await checkDialog('Identify a card');
  await tab.set('loot-rooms', 'many');
  await check('a refused value');

  await show(0);
  await tab.open('herbs.csv', HERBS);
  assert.equal((await tab.titles()).length, 3);
  await check('a spreadsheet');
  await tab.go('Zine');
  await show(2);
  await tab.click('Write my own');
  await tab.assertAccessible('a zine’s text');
  await tab.go('My material');
  await tab.click('New ingredient');
  await unfold();
  await check('an entry');
  await Tab.open(tab.page.context(), url);
  await tab.sees('another tab');
  await tab.assertAccessible('another tab');
}

pageTest('axe finds nothing on any screen of a desktop', {only: 'serve'}, (tab, {host}) => tour(tab, host.url));

const phone = {viewport: {width: 390, height: 800}, hasTouch: true};
pageTest('axe finds nothing on any screen of a phone', {only: 'site', context: phone}, (tab, {host}) =>
  tour(tab, host.url),
);

pageTest('a sheet is changed and downloaded with the keyboard alone', {}, async (tab) => {
  const {keyboard} = tab.page;
  const focused = () =>
    tab.page.evaluate(() => {
      const element = document.activeElement;
      return `#${element?.id} ${element?.getAttribute('aria-label') ?? element?.textContent}`;
    });
  /** @param {RegExp} wanted */
  const reach = async (wanted, key = 'Tab') => {
    for (let presses = 0; !wanted.test(await focused()); presses++) {
      assert.ok(presses < 80, `the keyboard does not reach ${wanted}`);
      await keyboard.press(key);
    }
  };
  const press = async (key = 'Enter') => {
    await keyboard.press(key);
    await tab.idle();
  };

  await reach(/^#loot-rooms/);
  await press('ArrowDown');
  assert.equal((await tab.titles()).length, 5);
  await reach(/^#part-0 /);
  await press();
  await reach(/^#part-0-0 /);
  await reach(/ Reroll /);
  await press();
  assert.match(await focused(), / Reroll /, 'the focus stays through a reroll');
  await reach(/ Edit /);
  await press();
  await reach(/^#edit-name/);
  await keyboard.type('Typed By Hand');
  await press('Escape');
  assert.match(await focused(), /^#part-0-0 Typed By Hand/);
  await reach(/ Add a/);
  await press();
  await keyboard.type('bog myrtle');
  await press();
  assert.equal((await tab.titles(0)).at(-1), 'Bog Myrtle');
  assert.match(await focused(), / Add a/, 'the focus comes back from a dialog');
  await reach(/ Download PDF/, 'Shift+Tab');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), keyboard.press('Enter')]);
  assert.equal(download.suggestedFilename(), 'loot.pdf');
});

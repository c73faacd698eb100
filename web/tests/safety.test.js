// A stranger's names, Markdown, pictures and links run no script and fetch nothing.

import assert from 'node:assert/strict';

import {toFragment} from '../work/link.js';
import {pageTest} from './support/browser.js';

/** @import {Tab} from './support/tab.js' */

/** Whatever ran or was fetched would ask the page's own host for this, which its security policy allows. */
const BAIT = 'bait';
const NAME = `<img src=${BAIT} onerror=fetch('${BAIT}')>`;

/** @param {Tab} tab */
function watchForBait(tab) {
  /** @type {string[]} */
  const taken = [];
  tab.page.context().on('request', (request) => request.url().includes(BAIT) && taken.push(request.url()));
  return taken;
}

pageTest('hostile names, Markdown and SVG stay text and pictures', {}, async (tab, {host}) => {
  const taken = watchForBait(tab);
  const bait = new URL(BAIT, host.url);
  await tab.open('names.csv', `Name,${NAME}\n${NAME},<script>fetch('${BAIT}')</script>\n`);
  await tab.panel.getByLabel(NAME, {exact: true}).waitFor();
  await tab.go('Loot');
  await tab.rename(NAME);
  assert.equal((await tab.titles(0))[0], NAME);

  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90" onload="fetch('${bait}')">
    <script>fetch('${bait}')</script><style>@import url(${bait});</style><circle cx="45" cy="45" r="40"/>
    <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="${bait}"/></foreignObject></svg>`;
  await tab.open('map.svg', svg);
  await tab.go('My material');
  await tab.click('New ingredient');
  await tab.set('entry-field-name', NAME);
  const card = () => tab.page.locator('img.card').screenshot();
  const drawn = await card();
  await tab.set(
    'entry-field-image',
    `${await tab.page.locator('#entry-field-image option').last().getAttribute('value')}`,
  );
  assert.ok(!drawn.equals(await card()));
  await tab.click('Save');
  await tab.click('Only mine');
  await tab.page.locator('.tile img').first().waitFor();

  await tab.open(
    'notes.md',
    `# ${NAME}\n\n<script>fetch('${bait}')</script>\n\n[Press](javascript:fetch('${bait}'))\n`,
  );
  await tab.looks();
  await tab.set('markdown', `Here it is.\n\n![A map](${bait})`);
  await tab.sees('nothing is fetched');

  assert.deepEqual(taken, []);
  assert.equal(
    await tab.page.locator('#app :is(script, iframe, object, a, img:not([src^="blob:"], [src="icon.svg"]))').count(),
    0,
  );
});

pageTest('a hostile link is refused or harmless, and the GM’s work comes back', {}, async (tab) => {
  const taken = watchForBait(tab);
  const policy = await tab.page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  assert.match(`${policy}`, /^default-src 'none'/);
  assert.doesNotMatch(`${policy}`, /'unsafe-|\*|https?:|data:/);

  const before = await tab.looks();
  /** @param {object} change */
  const follow = async (change) => {
    const fragment = await toFragment({command: 'loot', values: {}, settings: {}, locks: [], ...change});
    await tab.page.evaluate((fragment) => (location.hash = fragment), fragment);
    await tab.page.locator('.toast').waitFor();
    await tab.idle();
    const said = await tab.page.locator('.toast').innerText();
    await tab.click('Dismiss');
    return said;
  };
  assert.match(await follow({version: 999}), /newer philtre/);
  assert.match(await follow({command: '__proto__'}), /could not be opened/);
  assert.match(await follow({values: {rooms: {toString: 1}}}), /damaged/);
  assert.match(await follow({roll: ' '.repeat(50_000_000)}), /damaged/);
  assert.equal(await tab.looks(), before);

  await follow({roll: {roll: NAME, contents: [NAME]}, values: {biome: NAME}, settings: {theme: NAME}, locks: [[9, 9]]});
  await tab.click('Undo the last change');
  assert.equal(await tab.looks(), before);
  assert.deepEqual(taken, []);
});

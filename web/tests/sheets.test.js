// Rolling, changing and printing.

import assert from 'node:assert/strict';

import {pageTest} from './support/browser.js';
import {philtre} from './support/hosts.js';
import {read, unzip} from './support/material.js';

pageTest('a downloaded PDF is the command line’s, byte for byte', {}, async (tab, {folder}) => {
  assert.equal((await tab.titles()).length, 6, 'it opens on a finished sheet');
  await tab.set('loot-biome', 'crypt');
  await tab.set('loot-rooms', '4');
  await tab.set('loot-seed', '77');
  const words = ['loot', '--biome', 'crypt', '--rooms', '4', '--seed', '77'];
  philtre(folder, ...words, '-o', 'gm.pdf');
  assert.ok((await tab.download('Download PDF')).bytes.equals(read(folder, 'gm.pdf')));

  const gm = await tab.looks();
  await tab.click('Players’ copy');
  assert.notEqual(await tab.looks(), gm);
  await tab.set('setting-theme', 'ink');
  philtre(folder, ...words, '--audience', 'player', '--theme', 'ink', '-o', 'player.pdf');
  assert.ok((await tab.download('Download PDF')).bytes.equals(read(folder, 'player.pdf')));

  const pictures = await tab.downloadOther(/^Pictures \(PNG/);
  const [picture] = pictures.name.endsWith('.zip') ? unzip(pictures.bytes).values() : [pictures.bytes];
  assert.equal(picture?.toString('latin1', 1, 4), 'PNG');
  const kit = unzip((await tab.download('Whole kit')).bytes);
  for (const name of ['loot.pdf', 'forage.pdf', 'cards.pdf', 'zine.pdf']) assert.ok(kit.has(name), name);
});

pageTest('parts are rerolled, locked, edited, removed and added, and all of it is undone', {}, async (tab) => {
  await tab.set('loot-seed', '77');
  const pages = [await tab.looks()];
  const changed = async () => {
    const now = await tab.looks();
    assert.notEqual(now, pages.at(-1));
    pages.push(now);
  };
  const caches = await tab.titles();

  await tab.use('Reroll', 2);
  await changed();
  assert.deepEqual((await tab.titles()).toSpliced(2, 1), caches.toSpliced(2, 1));

  await tab.page.locator('.area[data-at="1,0"]').click();
  const things = await tab.titles(1);
  await tab.click(/^Remove /, tab.page.getByRole('group', {name: 'On the page'}));
  await changed();
  assert.deepEqual(await tab.titles(1), things.slice(1));

  await tab.click(/^Add a/, tab.row(1).locator('..'));
  await tab.page.getByRole('searchbox').click();
  await tab.page.keyboard.type('bog myr');
  await tab.click(/^Bog Myrtle/, tab.page.getByRole('dialog'));
  await changed();
  assert.equal((await tab.titles(1)).at(-1), 'Bog Myrtle');

  await tab.rename('The Abbot’s Ring');
  await changed();

  await tab.use('Lock', 4);
  await tab.click('Roll again');
  await changed();
  assert.equal((await tab.titles())[4], caches[4]);
  assert.ok((await tab.titles(0)).includes('The Abbot’s Ring'), 'an edit is kept');

  await tab.click(/^Undo: roll again/);
  await tab.click(/^Undo: lock/);
  for (const earlier of pages.slice(0, -2).toReversed()) {
    await tab.click(/^Undo/);
    assert.equal(await tab.looks(), earlier);
  }
  for (let step = 0; step < 6; step++) await tab.page.keyboard.press('Control+Shift+Z');
  await tab.idle();
  assert.equal(await tab.looks(), pages.at(-1));
});

pageTest('every handout opens on pages under every system, and names no flag', {only: 'serve'}, async (tab) => {
  const systems = await tab.page
    .locator('#setting-system option')
    .evaluateAll((all) => all.map((o) => o.getAttribute('value')));
  const titles = (await tab.page.locator('.tabs button').allTextContents()).slice(0, -1);
  assert.ok(systems.length >= 5 && titles.length >= 5);
  for (const system of systems) {
    await tab.set('setting-system', `${system}`);
    for (const title of titles) {
      await tab.go(title);
      const where = `${title} under ${system}`;
      assert.deepEqual(await tab.page.locator('.trouble, .error').allTextContents(), [], where);
      assert.ok(await tab.page.locator('.page > canvas').count(), where);
      assert.doesNotMatch(`${await tab.page.locator('main').textContent()}`, /(?<![\w-])--[a-z]|yaml|`/i, where);
    }
  }
});

pageTest('a brew shows the engine’s odds and working, and a code is identified', {}, async (tab, {folder}) => {
  await tab.set('setting-system', 'runic');
  await tab.go('Brew');
  await tab.set('brew-skill', '60');
  const chances = await tab.page
    .locator('.odds .bar span')
    .evaluateAll((bars) => bars.map((bar) => Number(bar.style.getPropertyValue('--share'))));
  assert.ok(chances.length > 2);
  assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-6);
  assert.match(await tab.page.locator('.working').innerText(), /60/);

  const {code} = JSON.parse(philtre(folder, 'show', 'Bog Myrtle', '--format', 'json'));
  await tab.click('Identify a card');
  await tab.page.getByRole('searchbox').fill(code.toLowerCase());
  await tab.page.getByRole('img', {name: /^The card of Bog Myrtle/}).waitFor();
});

pageTest('a refused value is explained at its box, and the last good page stays', {}, async (tab) => {
  const good = await tab.looks();
  await tab.set('loot-rooms', '99999');
  assert.equal(await tab.page.locator('#loot-rooms').getAttribute('aria-invalid'), 'true');
  assert.match(await tab.page.locator('#loot-rooms-note').innerText(), /limit/);
  assert.equal(await tab.looks(), good);
  await tab.set('loot-rooms', '2');
  assert.equal((await tab.titles()).length, 2);

  await tab.select(0);
  await tab.use('Edit', 0, 0);
  const before = await tab.looks();
  await tab.set('edit-quantity', 'a few');
  assert.equal(await tab.page.locator('#edit-quantity').getAttribute('aria-invalid'), 'true');
  assert.equal(await tab.page.locator('#edit-quantity').inputValue(), 'a few');
  assert.equal(await tab.looks(), before);
  await tab.set('edit-quantity', '41');
  await tab.click('Done');
  assert.match(await tab.row(0, 0).innerText(), /41/);
});

pageTest('rows are removed and added, and what the world lacks can be made', {only: 'serve'}, async (tab) => {
  await tab.go('Forage');
  const rows = await tab.titles();
  await tab.select(1);
  await tab.click('Remove');
  assert.deepEqual(await tab.titles(), rows.toSpliced(1, 1));

  const search = async () => {
    await tab.click(/^Add a/);
    await tab.page.keyboard.type('Qqq Leaf');
    await tab.idle();
  };
  await search();
  await tab.click('New ingredient');
  await tab.click('Save');
  await tab.go('Forage');
  await search();
  await tab.page.keyboard.press('Enter');
  await tab.idle();
  const added = (await tab.titles()).indexOf('Qqq Leaf');
  assert.equal(await tab.button('Lock Qqq Leaf', tab.row(added)).getAttribute('aria-pressed'), 'true');
});

pageTest('a long deck fetches its pages as they come into view', {only: 'serve'}, async (tab) => {
  await tab.go('Cards');
  await tab.set('cards-count', '150');
  const pages = tab.page.locator('.page');
  assert.ok((await pages.count()) > 15);
  assert.equal(await pages.first().locator('canvas').count(), 1);
  assert.equal(await pages.last().locator('canvas').count(), 0);
  await pages.last().scrollIntoViewIfNeeded();
  await pages.last().locator('.area').last().click();
  await tab.idle();
  assert.ok(await tab.row(149).isVisible(), 'the list turns to the card that was clicked');
  assert.equal(await pages.first().locator('canvas').count(), 0);
});

pageTest('a cache’s coin is edited, and the title follows the place past a lock', {only: 'serve'}, async (tab) => {
  await tab.set('loot-biome', 'crypt');
  const title = () => tab.panel.getByRole('heading', {level: 2}).innerText();
  const worth = async () => parseFloat((await tab.row(0).locator('.detail').innerText()).replaceAll(',', ''));
  const [crypt, goods] = [await title(), await worth()];
  await tab.select(0);
  await tab.click('Edit');
  await tab.set('edit-coin', '100');
  await tab.click('Done');
  assert.ok(Math.abs((await worth()) - goods - 100) < 0.01);

  await tab.click('Roll again');
  assert.equal(await title(), crypt);
  await tab.set('loot-biome', 'swamp');
  assert.notEqual(await title(), crypt);
  assert.ok(Math.abs((await worth()) - goods - 100) < 0.01, 'the edited cache is kept');
});

pageTest('a card printer’s pictures are the command line’s, with a back of one’s own', {}, async (tab, {folder}) => {
  await tab.go('Cards');
  await tab.set('cards-seed', '77');
  await tab.set('cards-count', '2');
  await tab.set('cards-back', 'plain');
  await tab.set('cards-printer', 'mpc');
  philtre(folder, 'cards', '-n', '2', '--seed', '77', '--printer', 'mpc', '--back', 'plain', '-o', 'deck');
  const plain = unzip((await tab.download('Download Pictures (PNG)')).bytes);
  assert.deepEqual([...plain.keys()], ['cards-face-1.png', 'cards-face-2.png', 'cards-back.png']);
  for (const [name, bytes] of plain) assert.ok(read(folder, `deck/${name}`).equals(bytes), name);

  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9z"/></svg>';
  await tab.choose('Choose a picture…', {name: 'back.svg', text: svg});
  await tab.page.locator('#cards-back option:checked', {hasText: 'back.svg'}).waitFor({state: 'attached'});
  await tab.idle();
  const own = unzip((await tab.download('Download Pictures (PNG)')).bytes);
  assert.notDeepEqual(own.get('cards-back.png'), plain.get('cards-back.png'));
  assert.deepEqual(own.get('cards-face-1.png'), plain.get('cards-face-1.png'));
});

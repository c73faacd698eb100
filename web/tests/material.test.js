// The GM's own material, and campaigns.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import {pageTest} from './support/browser.js';
import {philtre} from './support/hosts.js';
import {HERBS, read, unpack} from './support/material.js';

const NAMES = ['Toll Nettle', "Miller's Thumb", 'Widow Cap'];

pageTest('a spreadsheet becomes a PDF of cards in three mouse actions', {}, async (tab, {folder}) => {
  fs.writeFileSync(path.join(folder, 'herbs.csv'), HERBS);
  await tab.choose(/^Drop a spreadsheet/, path.join(folder, 'herbs.csv'));
  await tab.sees('Opened herbs.csv');
  const {bytes} = await tab.download('Download PDF');
  philtre(folder, 'cards', '--from', 'herbs.csv', '-o', 'cards.pdf');
  assert.ok(bytes.equals(read(folder, 'cards.pdf')));
});

pageTest('a dropped file shows what each column was taken for, and that can be changed', {}, async (tab) => {
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'herbs.csv'));
    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
  }, HERBS);
  await tab.sees('Opened herbs.csv');
  await tab.idle();
  assert.deepEqual(await tab.titles(), NAMES);
  const column = (/** @type {string} */ heading) => tab.panel.getByLabel(heading, {exact: true});
  assert.equal(await column('Price').inputValue(), 'value');

  const before = await tab.looks();
  await column('Notes').selectOption('hazard');
  await tab.idle();
  assert.notEqual(await tab.looks(), before);
  await tab.reload();
  assert.equal(await column('Notes').inputValue(), 'hazard');

  await tab.go('My material');
  await tab.click('Only mine');
  assert.deepEqual((await tab.page.locator('.tile .title').allTextContents()).sort(), NAMES.toSorted());
  await tab.click('Remove herbs.csv');
  await tab.sees('Nothing of your own yet');

  await tab.page.evaluate(() => navigator.clipboard.writeText('Name\tPrice\nRue\t2\n'));
  await tab.page.keyboard.press('Control+V');
  await tab.sees('Opened pasted-1.tsv');
  await tab.idle();
  assert.deepEqual(await tab.titles(), ['Rue']);

  await tab.open('broken.csv', 'Name,Price\n"Rue,3\n');
  await tab.sees(/broken.csv, line 2/);
});

pageTest('an entry is written beside its card, and joins the world', {}, async (tab) => {
  const loot = await tab.looks();
  await tab.go('My material');
  await tab.click('New ingredient');
  await tab.set('entry-field-name', 'Old Grumbler');
  const plain = await tab.looks('img.card');
  await (await tab.field('entry-field-drawing')).click();
  await tab.page.getByRole('dialog').getByRole('searchbox').fill('toad');
  await tab.click('Toad');
  const toad = await tab.looks('img.card');
  assert.notEqual(toad, plain);

  await tab.set('entry-field-name', '');
  await tab.reload();
  await tab.set('entry-field-name', 'Old Grumbler');
  assert.equal(await tab.looks('img.card'), toad, 'a draft outlasts a reload');
  await tab.click('Save');
  await tab.click('Only mine');
  await tab.click(/^Old Grumbler/);
  assert.equal(await tab.looks('img.card'), toad);

  await tab.go('Loot');
  assert.equal(await tab.looks(), loot, 'a sheet already rolled stays as it was');
  await tab.set('loot-rooms', '1');
  await (await tab.field('loot-include')).fill('Old Grumbler');
  await tab.page.keyboard.press('Enter');
  await tab.idle();
  await tab.select(0);
  assert.ok((await tab.titles(0)).includes('Old Grumbler'));
});

pageTest('a zine follows its Markdown, and a fault names its line', {}, async (tab) => {
  await tab.go('Zine');
  await tab.click('Write my own');
  const first = await tab.looks();
  await tab.set('markdown', '---\ntitle: Wet Feet\n---\n\n# The fen\n\nIt is damp.\n');
  const good = await tab.looks();
  assert.notEqual(good, first);
  assert.ok(await tab.page.locator('.stage').evaluate((stage) => stage.scrollTop), 'it turns past the cover');
  await tab.set('markdown', '---\ntitle: Wet Feet\n---\n\n```philtre\nforage: swmap\n```\n');
  assert.match(await tab.page.locator('.writing .error').innerText(), /^Line [56].*swamp/s);
  assert.equal(await tab.looks(), good);
  await tab.click('Copy link');
  await tab.sees('A link cannot carry your files.');
});

pageTest('a saved campaign is built by the command line, and opens again', {}, async (tab, {folder, stranger}) => {
  await tab.set('setting-paper', 'letter');
  await tab.rename('The Abbot’s Ring');
  const [looks, loot] = [await tab.looks(), await tab.download('Download PDF')];
  await tab.open('herbs.csv', HERBS);
  const zip = await tab.downloadOther(/^Save as a file/);

  const other = await stranger();
  await other.open(zip.name, zip.bytes);
  await other.go('Loot');
  assert.equal(await other.looks(), looks);
  await other.go('Cards');
  assert.deepEqual(await other.titles(), NAMES);

  const campaign = unpack(zip.bytes, path.join(folder, 'unpacked'));
  philtre(campaign, 'build');
  assert.ok(loot.bytes.equals(read(campaign, 'output', 'page', 'loot.pdf')));
  assert.match(philtre(campaign, 'show', 'Widow Cap'), /Wears black/);

  await other.go('Loot');
  await other.click('Start afresh');
  await other.go('My material');
  await other.choose('Open a campaign, or a folder of notes…', campaign);
  await other.sees(`Opened ${path.basename(campaign)}:`);
  await other.go('Loot');
  assert.equal(await other.looks(), looks);
});

/** @param {string} folder */
const campaign = (folder) => philtre(folder, 'init', '.', '--system', 'guild');

pageTest(
  'a served campaign is used, followed and saved to',
  {only: 'serve', prepare: campaign},
  async (tab, {folder}) => {
    assert.equal(await tab.page.locator('#setting-system').inputValue(), 'guild');
    await tab.rename('The Abbot’s Ring');
    const loot = await tab.download('Download PDF');
    await tab.go('My material');
    await tab.page.getByRole('searchbox').fill('Zorble');

    const pack = path.join(folder, 'packs', 'more.yaml');
    fs.writeFileSync(pack, 'ingredients:\n  - {name: Zorblewort, biomes: swmap}\n');
    await tab.sees(/more.yaml, line 2/);
    fs.writeFileSync(pack, 'ingredients:\n  - {name: Zorblewort, biomes: swamp}\n');
    await tab.button(/^Zorblewort/).waitFor();

    await tab.open('herbs.csv', HERBS);
    await tab.go('My material');
    await tab.click('Save in the folder');
    await tab.sees(/^Saved \d+ files? in/);
    assert.match(philtre(folder, 'show', 'Widow Cap'), /Wears black/);
    philtre(folder, 'build');
    assert.ok(loot.bytes.equals(read(folder, 'output', 'page', 'loot.pdf')));
  },
);

/** @param {string} folder */
function party(folder) {
  campaign(folder);
  philtre(folder, 'party', 'add', 'Bog Myrtle');
}

pageTest(
  'the bag is saved over the folder’s, unless that has changed meanwhile',
  {only: 'serve', prepare: party},
  async (tab, {folder}) => {
    const take = async (/** @type {number} */ cache) => {
      await tab.go('Loot');
      await tab.select(cache);
      await tab.click('Put in the party’s bag');
      return (await tab.titles(cache))[0] ?? assert.fail();
    };
    const save = async () => {
      await tab.go('My material');
      await tab.click('Save in the folder');
    };
    const first = await take(0);
    await take(0);
    await tab.sees('For more of it, change its amount in the bag.');
    await tab.reload();
    await save();
    const bag = philtre(folder, 'party');
    assert.ok(bag.includes(first) && bag.includes('Bog Myrtle'), bag);
    assert.ok(!fs.existsSync(path.join(folder, 'party-2.yaml')));

    await take(1);
    philtre(folder, 'party', 'add', 'Knitbone Salve');
    const changed = read(folder, 'party.yaml');
    await save();
    await tab.sees("the page's is party-2.yaml");
    assert.ok(read(folder, 'party.yaml').equals(changed));
  },
);

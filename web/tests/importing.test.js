// Other tools' files, dropped on the page.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import {pageTest} from './support/browser.js';
import {philtre} from './support/hosts.js';
import {HERBS, read} from './support/material.js';

/** @import {Tab} from './support/tab.js' */

/** @type {(name: string, rarity: string) => string} */
const note = (name, rarity) => `---\nrarity: ${rarity}\n---\n# ${name}\nGrows by [[The Old Gate]].\n`;
const BREWERY = `\`\`\`metadata
title: Cellar Work
\`\`\`

# From the cellar

#### Draught of Late Mornings
*Potion, uncommon*
:
No bell wakes you.

\\page
`;

/** @param {Tab} tab */
const shownTab = (tab) => tab.page.locator('.tabs [aria-current=page]').innerText();

/** The GM's own entries. @param {Tab} tab */
async function ownEntries(tab) {
  await tab.go('My material');
  if ((await tab.button('Only mine').getAttribute('aria-pressed')) !== 'true') await tab.click('Only mine');
  return (await tab.page.locator('.tile .title').allTextContents()).sort();
}

pageTest('Markdown opens as cards, a table or a zine, by what it holds', {}, async (tab) => {
  await tab.open('nettle.md', note('Toll Nettle', 'rare'));
  assert.deepEqual([await shownTab(tab), await tab.titles()], ['Cards', ['Toll Nettle']]);
  await tab.open('rows.md', '| Name | Description |\n|--|--|\n| Widow Cap | Wears black. |\n| Owl Leek | Hoots. |\n');
  assert.deepEqual([await shownTab(tab), await tab.titles()], ['Cards', ['Widow Cap', 'Owl Leek']]);
  await tab.open('pockets.md', '| d6 | In the pocket |\n|--|--|\n| 1-5 | Lint |\n| 6 | A moth |\n');
  assert.equal(await shownTab(tab), 'Table');
  await tab.open('fen.md', '# The fen\n\nIt is damp.\n\n## Roads\n\nNone.\n\n## Inns\n\nOne, sinking.\n');
  assert.equal(await shownTab(tab), 'Zine');
  assert.deepEqual(await ownEntries(tab), ['Owl Leek', 'Toll Nettle', 'Widow Cap']);
});

pageTest('the items of a Homebrewery text are taken as cards, and put back', {}, async (tab) => {
  await tab.open('cellar.md', BREWERY);
  assert.equal(await shownTab(tab), 'Zine');
  await tab.click('Make cards of this text');
  await tab.reload();
  assert.deepEqual([await shownTab(tab), await tab.titles()], ['Cards', ['Draught of Late Mornings']]);
  await tab.click('Make a zine of it');
  assert.equal(await shownTab(tab), 'Zine');
  assert.deepEqual(await ownEntries(tab), []);
});

pageTest('a folder of notes is one deck, which follows the folder when it comes again', {}, async (tab, {folder}) => {
  const vault = path.join(folder, 'Herbs');
  fs.mkdirSync(path.join(vault, '.obsidian'), {recursive: true});
  fs.mkdirSync(path.join(vault, 'Wet'));
  fs.writeFileSync(path.join(vault, '.obsidian', 'app.json'), '{"name": "Not a herb"}');
  fs.writeFileSync(path.join(vault, 'nettle.md'), note('Toll Nettle', 'rare'));
  fs.writeFileSync(path.join(vault, 'Wet', 'leek.md'), note('Owl Leek', 'common'));
  const open = async (/** @type {string} */ summary) => {
    await tab.go('My material');
    await tab.choose(/^Open a campaign, or a folder/, vault);
    await tab.sees(`Opened Herbs: ${summary}.`);
    await tab.idle();
  };
  await open('2 ingredients');
  philtre(folder, 'cards', '--from', 'Herbs', '-o', 'cards.pdf');
  assert.ok((await tab.download('Download PDF')).bytes.equals(read(folder, 'cards.pdf')));

  fs.rmSync(path.join(vault, 'nettle.md'));
  await open('1 ingredient');
  assert.deepEqual(await ownEntries(tab), ['Owl Leek']);
  await tab.click('Remove Herbs');
  await tab.sees('Nothing of your own yet');
});

pageTest('notes that are dropped together are one deck', {}, async (tab) => {
  const notes = [note('Owl Leek', 'common'), note('Toll Nettle', 'rare')];
  await tab.page.evaluate((notes) => {
    const dataTransfer = new DataTransfer();
    notes.forEach((text, index) => dataTransfer.items.add(new File([text], `${index}.md`)));
    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
  }, notes);
  await tab.sees('Opened notes-1');
  await tab.idle();
  assert.deepEqual(await tab.titles(), ['Owl Leek', 'Toll Nettle']);
});

pageTest('a first row is taken for headings or for an entry, as the GM says', {}, async (tab) => {
  const headings = tab.panel.getByLabel('The first row is headings');
  const toggle = async () => {
    await headings.click();
    await tab.idle();
    return [await headings.isChecked(), await tab.titles()];
  };
  // The command line stops at this one to ask.
  await tab.open('doubt.csv', 'Zielsko,Bujda\nToll Nettle,Stings twice\nOwl Leek,Hoots softly\n');
  assert.deepEqual(await tab.titles(), ['Zielsko', 'Toll Nettle', 'Owl Leek']);
  assert.deepEqual(await toggle(), [true, ['Toll Nettle', 'Owl Leek']]);
  await tab.reload();
  assert.deepEqual(await toggle(), [false, ['Zielsko', 'Toll Nettle', 'Owl Leek']]);
  assert.doesNotMatch(await tab.page.locator('#app').innerText(), /--[a-z]/);

  await tab.open('lists.csv', 'Herb,Effect\nWidow Cap,Wears black\n');
  assert.deepEqual(await toggle(), [false, ['Herb', 'Widow Cap']]);
});

pageTest('a column is left out as the command line leaves it out', {}, async (tab, {folder}) => {
  fs.writeFileSync(path.join(folder, 'herbs.csv'), HERBS);
  await tab.open('herbs.csv', HERBS);
  await tab.panel.getByLabel('Price', {exact: true}).selectOption({label: 'Leave out'});
  await tab.idle();
  philtre(folder, 'cards', '--from', 'herbs.csv', '--drop', 'Price', '-o', 'cards.pdf');
  assert.ok((await tab.download('Download PDF')).bytes.equals(read(folder, 'cards.pdf')));
  assert.equal(await tab.panel.getByLabel('Price', {exact: true}).inputValue(), 'drop');
});

pageTest('the rows of a table become cards, and a table again', {}, async (tab) => {
  await tab.open('finds.csv', 'd4,Find\n1-3,Toll Nettle\n4,Owl Leek\n');
  const takeFor = async (/** @type {string} */ sort) => {
    await tab.set('column-sort', sort);
    return [await shownTab(tab), await tab.titles()];
  };
  assert.deepEqual(await takeFor('ingredient'), ['Cards', ['Toll Nettle', 'Owl Leek']]);
  assert.deepEqual(await takeFor(''), ['Table', []]);
});

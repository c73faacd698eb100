// A zine made with the page's controls alone.

import assert from 'node:assert/strict';
import {test} from 'node:test';

import {divided, frontValues, joined, overlaid, withKey} from '../lib/front-matter.js';
import {pageTest} from './support/browser.js';
import {unzip} from './support/material.js';

/** Red pictures of 4 by 2 pixels. */
const GIF = Buffer.from('R0lGODlhBAACAPAAAP8AAAAAACH5BAAAAAAALAAAAAAEAAIAAAIDhG8FADs=', 'base64');
const WEBP = Buffer.from('UklGRhwAAABXRUJQVlA4TA8AAAAvA0AAAAcQ/Y/+ByKi/wEA', 'base64');

test('front matter is changed one key at a time', () => {
  const front = "# mine\nTitle: 'It''s wet' # so\ntags:\n- rpg\nauthor:\n  - Ann\n  - Bob\ncover-bleed: yes\n";
  assert.deepEqual(divided(joined(front, '\nText')), {front, body: '\nText', bodyLine: 12});
  const {title, author, cover_bleed} = frontValues(front);
  assert.deepEqual([title, author, cover_bleed], ["It's wet", 'Ann, Bob', 'yes']);
  assert.equal(withKey(front, 'author', ''), front.replace('author:\n  - Ann\n  - Bob\n', ''));
  assert.equal(overlaid('title: A\nindex: true\n', 'title: B\n'), 'index: true\ntitle: B\n');
  for (const typed of ['Wet: "Feet" #2 \\', 'Wet ', '- a', 'null', '[a]']) {
    assert.equal(frontValues(withKey(front, 'title', typed)).title, typed);
  }
});

pageTest('a zine gets a cover, a picture, a page number and an index, and goes to a store', {}, async (tab) => {
  const box = tab.page.locator('#markdown');
  /** @param {string} words */
  const select = (words) =>
    box.evaluate((/** @type {HTMLTextAreaElement} */ area, words) => {
      area.setSelectionRange(area.value.indexOf(words), area.value.indexOf(words) + words.length);
    }, words);
  await tab.go('Zine');
  await tab.click('Write my own');
  assert.match(await box.inputValue(), /^# The first chapter/);
  await tab.set('markdown', '# Eels\n\nAsk the heron about the weir.\n\n# The Weir\n\nIt leaks.');
  await tab.set('front-title', 'Wet: Feet');
  await tab.choose('Your own picture', {name: 'red.webp', text: WEBP});
  await tab.page.locator('#front-cover_bleed').check();
  await tab.set('front-cover_title', 'bottom');
  await tab.set('front-columns', '2');
  await tab.assertAccessible('a zine’s cover and layout');

  await select('Eels');
  await tab.choose('Picture…', {name: 'red.gif', text: GIF});
  await tab.page.locator('#put-place').selectOption('.right');
  await tab.set('put-caption', 'A "red" herring');
  await tab.assertAccessible('a picture’s place');
  await tab.click('Put it in');
  await select('heron');
  await tab.click('Index this word');
  await select('the weir');
  await tab.click('Page number…');
  await tab.set('put-target', 'the-weir');
  await tab.click('Put it in');
  assert.equal(await tab.page.locator('.writing .error').count(), 0);
  await tab.photograph('a zine with a picture');

  const files = unzip((await tab.download('Download for a store')).bytes);
  const names = ['booklet.pdf', 'cover.png', 'print.pdf', 'screen.pdf', 'screen.roll.yaml'];
  assert.deepEqual(
    [...files.keys()].sort(),
    names.map((name) => `zine-${name}`),
  );
  const roll = `${files.get('zine-screen.roll.yaml')}`;
  for (const words of ['Wet: Feet', 'cover_title: bottom', 'columns: 2', 'image/webp', 'image/gif', '- index']) {
    assert.ok(roll.includes(words), `${words} is not in ${roll}`);
  }
  assert.match(
    await box.inputValue(),
    /\{\.right width=50%\}\s+Ask the \[heron\]\{\.index\} about \[the weir\]\(#the-weir\)\{\.page\}/,
  );
  await tab.click('Show the whole file');
  assert.match(await box.inputValue(), /^---\ntitle: "Wet: Feet"\n/);
});

// The page in one tab, used as a GM uses it: by the names of its buttons and boxes.

import assert from 'node:assert/strict';
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

import axe from 'axe-core';

/** @import {BrowserContext, Locator, Page} from 'playwright-core' */

export class Tab {
  /** In the message of an error that a test causes on purpose. */
  static PLANTED = 'planted by a test';

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.panel = page.getByRole('region', {name: 'Contents'});
  }

  /**
   * @param {BrowserContext} context
   * @param {string} url
   */
  static async open(context, url) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(url);
    await tab.idle();
    return tab;
  }

  /** Waits until the engine has answered everything, and the work is stored. */
  async idle() {
    const app = await this.page.waitForSelector('#app:is([data-state=idle], [data-state=failed])');
    // A failure lasts, but a timer or a change on disk may make an idle page busy again at any moment.
    if ((await app.getAttribute('data-state')) === 'failed') assert.fail(await app.innerText());
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /**
   * @param {string | RegExp} name
   * @param {Page | Locator} within
   */
  button(name, within = this.page) {
    return within.getByRole('button', {name, exact: true}).last();
  }

  /**
   * @param {string | RegExp} name
   * @param {Page | Locator} [within]
   */
  async click(name, within) {
    await this.button(name, within).click();
    await this.idle();
  }

  /** Goes to one of the tabs at the top. @param {string} title */
  go(title) {
    return this.click(title, this.page.getByRole('navigation', {name: 'What to make'}));
  }

  /** The control of a field, with its fold opened. @param {string} id Of the form and the key: `loot-rooms`. */
  async field(id) {
    const control = this.page.locator(`#${id}`);
    if (!(await control.isVisible())) await this.page.locator('details', {has: control}).locator('summary').click();
    return control;
  }

  /**
   * @param {string} id
   * @param {string} value
   */
  async set(id, value) {
    const control = await this.field(id);
    if (await control.evaluate((element) => element.tagName === 'SELECT')) await control.selectOption(value);
    else await control.fill(value);
    await this.idle();
  }

  /** The row of a part in the list. @param {number[]} at */
  row(...at) {
    return this.page.locator(`.line:has(> #part-${at.join('-')})`);
  }

  /** @param {number[]} at */
  async select(...at) {
    const name = this.row(...at).locator('.name');
    if ((await name.getAttribute('aria-expanded')) !== 'true') await name.click();
    await this.idle();
  }

  /**
   * @param {'Reroll' | 'Lock' | 'Edit' | 'Remove'} tool
   * @param {number[]} at
   */
  use(tool, ...at) {
    return this.click(new RegExp(`^${tool} `), this.row(...at));
  }

  /** Gives a thing of the first cache another name. @param {string} name */
  async rename(name) {
    await this.select(0);
    await this.use('Edit', 0, 0);
    await this.page.locator('#edit-name').click({clickCount: 3});
    await this.page.keyboard.insertText(name);
    await this.idle();
    await this.click('Done');
  }

  /** The titles of the parts in one, or in the handout. @param {number[]} at */
  titles(...at) {
    const parent = at.length ? this.row(...at).locator('..') : this.page.locator('.listing');
    return parent.locator('> .parts > .part > .line .title').allTextContents();
  }

  /** A digest of a picture as it is drawn. */
  async looks(selector = '.page > canvas') {
    const drawn = await this.page
      .locator(selector)
      .first()
      .evaluate(async (/** @type {HTMLImageElement | HTMLCanvasElement} */ image) => {
        if ('decode' in image) await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), {width: 420, height: 594});
        canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
        return canvas.toDataURL();
      });
    return createHash('sha256').update(drawn).digest('hex');
  }

  /** @param {string | RegExp} text */
  async sees(text) {
    await this.page.getByText(text).filter({visible: true}).first().waitFor();
  }

  /**
   * Answers the file chooser that a button opens.
   * @param {string | RegExp} button
   * @param {string | {name: string, text: string | Buffer}} file
   */
  async choose(button, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(button).click()]);
    await chooser.setFiles(
      typeof file === 'string' ? file : {name: file.name, mimeType: '', buffer: Buffer.from(file.text)},
    );
  }

  /**
   * Opens a file through the drop zone.
   * @param {string} name
   * @param {string | Buffer} text
   */
  async open(name, text) {
    await this.choose(/^Drop a spreadsheet/, {name, text});
    await this.sees(new RegExp(`Opened ${name}|${name} could not`));
    await this.idle();
  }

  /** @param {string | RegExp} button */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    await this.idle();
    return {name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path())};
  }

  /** @param {RegExp} offer */
  async downloadOther(offer) {
    await this.click('More ways to download and save');
    return this.download(offer);
  }

  async copyLink() {
    await this.click('Copy link');
    await this.sees('Link copied.');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Leaves a screenshot in the folder `PHILTRE_SCREENSHOTS`, if that is set. @param {string} screen */
  async photograph(screen) {
    const folder = process.env.PHILTRE_SCREENSHOTS;
    const name = `${this.page.viewportSize()?.width}-${screen.replace(/\W+/g, '-')}.png`;
    if (folder) await this.page.screenshot({path: path.join(folder, name)});
  }

  /** Checks what is on the screen with axe, and that nothing runs off its side. @param {string} screen */
  async assertAccessible(screen) {
    await this.photograph(screen);
    if (!(await this.page.evaluate('"axe" in window'))) await this.page.evaluate(axe.source);
    /** @type {axe.Result[]} */
    const violations = await this.page.evaluate(
      'axe.run({resultTypes: ["violations"], preload: false}).then((results) => results.violations)',
    );
    const found = violations.flatMap(({id, nodes}) => nodes.map(({target}) => `${id} at ${target}`));
    assert.deepEqual(found, [], screen);
    const wide = await this.page.evaluate(() =>
      [...document.querySelectorAll('#app, .top, .workspace > *, .panel-body, .dialog-body')]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.className),
    );
    assert.deepEqual(wide, [], `${screen} scrolls sideways`);
  }
}

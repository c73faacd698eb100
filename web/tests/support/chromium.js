// The browser that the tests and the benchmark drive.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import {chromium} from 'playwright-core';

function findChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const places = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM ?? places.find(fs.existsSync) ?? assert.fail('there is no chromium on the PATH');
}

export const launch = () =>
  chromium.launch({executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic']});

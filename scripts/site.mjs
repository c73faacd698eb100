#!/usr/bin/env node
// Builds the static site, for any file host and any path:  scripts/site.mjs [FOLDER]   (target/site unless given)

import {execFileSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {gzipSync} from 'node:zlib';

import {instantiate} from '../web/engine/instance.js';
import {licences} from './licences.mjs';

/** @import {Asset, FontAsset} from '../web/engine/site.js' */
/** @typedef {Map<string, Buffer>} Files */
/** @typedef {{family: string, variant: {style: string}}} FontInfo */

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
const TARGET = 'wasm32-unknown-unknown';
/** Typst recurses deeply. Past the most memory, a runaway template ends its worker and not the tab. */
const LINKER_FLAGS = [`-zstack-size=${8 << 20}`, `--max-memory=${1536 << 20}`, '--compress-relocations', '--strip-all'];
/** The fonts that the page's style sheets use too, by their places. @type {Record<number, string>} */
const PAGE_FONTS = {0: 'fonts/serif-regular.otf', 2: 'fonts/serif-italic.otf', 4: 'fonts/serif-bold.otf'};
/** The family of the usual theme. Other fonts are fetched when a page needs them, or else in the background. */
const FIRST_FAMILY = 'Libertinus Serif';
/** The fonts that are never fetched in the background: those for code in italics. */
const isRare = (/** @type {FontInfo | undefined} */ font) =>
  font?.family === 'DejaVu Sans Mono' && font.variant.style !== 'normal';
/** Data in Typst's crates that no built-in template asks for: grammars of code and citation styles. */
/** @type {[crate: RegExp, folder: string, files: RegExp][]} */
const TEMPLATES_ONLY = [
  [/two-face-\d/, 'generated', /\.bin$/],
  [/hayagriva-\d/, 'archive', /\.cbor$/],
];
/** Its presence marks a folder as one that this script may replace. */
const SERVICE_WORKER = 'service-worker.js';

/** @param {Buffer[]} parts */
const digest = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest('hex').slice(0, 12);

/** Compiles the engine. Gives it with its fonts, and the folders of the crates in it. */
function compile() {
  const cargo = `rustc --locked --lib --crate-type cdylib --profile web --target ${TARGET} --no-default-features
    --features render --message-format json-render-diagnostics --`.split(/\s+/);
  const output = execFileSync('cargo', [...cargo, ...LINKER_FLAGS.map((flag) => `-Clink-arg=${flag}`)], {
    cwd: PROJECT,
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  /** @type {{package_id: string, manifest_path?: string, filenames?: string[], out_dir?: string}[]} */
  const messages = JSON.parse(`[${output.trim().split('\n')}]`);
  const built = messages.filter(({filenames}) => filenames?.some((name) => name.includes(TARGET)));
  const engine = built.find(({filenames}) => filenames?.[0]?.endsWith('.wasm'));
  const folder = messages.find((message) => message.out_dir && message.package_id === engine?.package_id)?.out_dir;
  if (!engine?.filenames?.[0] || !folder) throw new Error('cargo did not say where the engine is');
  const fonts = fs.readdirSync(folder).filter((name) => name.endsWith('.font'));
  return {
    engine: fs.readFileSync(engine.filenames[0]),
    fonts: fonts.sort().map((name) => fs.readFileSync(path.join(folder, name))),
    crates: built.filter((crate) => crate !== engine).map((crate) => path.dirname(crate.manifest_path ?? '')),
  };
}

/**
 * The files below a folder of web/ that a browser loads. `src/build.rs` picks the same.
 * @returns {[string, Buffer][]}
 */
function pageFiles(prefix = '') {
  return fs.readdirSync(path.join(PROJECT, 'web', prefix), {withFileTypes: true}).flatMap((entry) => {
    const name = prefix + entry.name;
    if (/^(\..*|node_modules|tests|eslint\.config\.js|.*\.json)$/.test(entry.name)) return [];
    return entry.isDirectory() ? pageFiles(`${name}/`) : [[name, fs.readFileSync(path.join(PROJECT, 'web', name))]];
  });
}

/**
 * Adds a large file. Its ending is not `.gz`, which some hosts would unpack on the way and some would not.
 * @param {Files} files
 * @param {string} name
 * @param {Buffer} bytes
 * @returns {Asset}
 */
function addPacked(files, name, bytes) {
  const [url, packed] = [`assets/${name}-${digest(bytes)}.bin`, gzipSync(bytes, {level: 9, memLevel: 9})];
  files.set(url, packed);
  return {url, bytes: packed.length};
}

/**
 * The engine with zeros, which gzip to nothing, for the data that only the GM's own templates can use.
 * @param {Buffer} engine
 * @param {string[]} crates
 */
function leanEngine(engine, crates) {
  const lean = Buffer.from(engine);
  for (const [crate, data, files] of TEMPLATES_ONLY) {
    const folder = path.join(crates.find((folder) => crate.test(folder)) ?? '', data);
    for (const name of fs.readdirSync(folder, {recursive: true, encoding: 'utf8'})) {
      const bytes = files.test(name) ? fs.readFileSync(path.join(folder, name)) : undefined;
      const at = bytes ? lean.lastIndexOf(bytes) : -1;
      if (bytes && at >= 0) lean.fill(0, at, at + bytes.length);
    }
  }
  return lean;
}

/**
 * What the engine makes of each font.
 * @param {Buffer} engine
 * @param {Buffer[]} fonts
 */
async function describeFonts(engine, fonts) {
  /** @type {FontInfo[]} */
  const descriptions = [];
  const module = await WebAssembly.compile(new Uint8Array(engine));
  const instance = await instantiate(module, (line) => descriptions.push(JSON.parse(line).font));
  fonts.forEach((font, index) => instance.setFont(index, new Uint8Array(font).buffer));
  return descriptions;
}

async function siteFiles() {
  const {engine, fonts, crates} = compile();
  const descriptions = await describeFonts(engine, fonts);
  const page = new Map(pageFiles());
  /** @type {Files} */
  const assets = new Map();
  const site = {
    engine: addPacked(assets, 'engine', leanEngine(engine, crates)),
    wholeEngine: addPacked(assets, 'whole-engine', engine),
    fonts: fonts.map((font, index) => {
      const [url, about] = [PAGE_FONTS[index], descriptions[index]];
      if (url) page.set(url, font);
      const asset = url ? {url, bytes: font.length, plain: true} : addPacked(assets, 'font', font);
      const description = about?.family === FIRST_FAMILY ? undefined : JSON.stringify(about);
      return /** @type {FontAsset} */ ({...asset, description});
    }),
  };
  const worker = page.get(`engine/${SERVICE_WORKER}`);
  page.delete(`engine/${SERVICE_WORKER}`);
  page.set('engine/site.js', Buffer.from(`export const site = ${JSON.stringify(site)};\n`));
  const rare = site.fonts.filter((_, index) => isRare(descriptions[index])).map(({url}) => url);
  rare.push(site.wholeEngine.url);
  const release = {
    version: digest(...page.values()),
    files: [...page.keys()],
    assets: [...assets.keys()].filter((url) => !rare.includes(url)),
    rare,
  };
  return new Map([
    ...page,
    ...assets,
    [SERVICE_WORKER, Buffer.from(`const RELEASE = ${JSON.stringify(release)};\n\n${worker}`)],
    ['licences.txt', Buffer.from(licences(crates))],
  ]);
}

const folder = path.resolve(process.argv[2] ?? path.join(PROJECT, 'target/site'));
const present = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
if (present.length > 0 && !(present.includes(SERVICE_WORKER) && present.includes('licences.txt'))) {
  console.error(`${folder} holds something other than philtre's site; name an empty or new folder`);
  process.exit(1);
}
const files = await siteFiles();
// Only what the script writes is replaced, so that a host's own files, such as CNAME or .git, stay.
for (const name of new Set([...files.keys()].map((name) => name.replace(/\/.*/, '')))) {
  fs.rmSync(path.join(folder, name), {recursive: true, force: true});
}
for (const [name, bytes] of files) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
  fs.writeFileSync(path.join(folder, name), bytes);
}
console.log(folder);

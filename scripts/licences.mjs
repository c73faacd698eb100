#!/usr/bin/env node
// Prints the licences of all that is inside the program:  scripts/licences.mjs [TARGET]   (this computer's unless given)

import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {inflateSync} from 'node:zlib';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
/** What must be shipped and is in no crate's own files. */
const NOTICES = path.join(PROJECT, 'scripts/notices');
const IS_LICENCE = /licen[cs]e|^copying|^copyright|^notice/i;
/** Files with such names that are code, or that cover what only a crate's own tests use. */
const IS_UNUSED = /^(tests|examples|benches|scripts)[/\\]|\.(rs|a|html|py|ya?ml)$/;
/** Where the crate two-face keeps the licences of the grammars and colours that Typst shows code in. */
const GRAMMARS = 'generated/acknowledgements_full.bin';

/** @param {string} file */
const read = (file) => fs.readFileSync(file, 'utf8').replaceAll('\r', '').trim();

/**
 * The name and text of each licence in two-face's file: two deflated lists of a number, a text and a name.
 * @param {string} file
 * @returns {[string, string][]}
 */
function grammarLicences(file) {
  const bytes = inflateSync(fs.readFileSync(file));
  let at = 0;
  const take = (/** @type {number} */ length) => bytes.subarray(at, (at += length));
  const count = () => Number(take(8).readBigUInt64LE());
  /** @returns {[string, string]} */
  const licence = () => {
    take(4);
    const text = take(count()).toString().replaceAll('\r', '').trim();
    return [take(count()).toString(), text];
  };
  const list = () => Array.from({length: count()}, licence);
  return [...list(), ...list()];
}

/**
 * The name and text of each licence in a crate, with those of the data and the C that it holds.
 * @param {string} folder
 * @returns {[string, string][]}
 */
function crateLicences(folder) {
  const crate = path.basename(folder);
  const names = fs.readdirSync(folder, {recursive: true, encoding: 'utf8'}).sort();
  const isText = (/** @type {string} */ name) => !IS_UNUSED.test(name) && fs.statSync(path.join(folder, name)).isFile();
  const files = names.filter((name) => IS_LICENCE.test(path.basename(name)) && isText(name));
  /** @type {[string, string][]} */
  const found = files.map((name) => [
    path.dirname(name) === '.' ? crate : `${crate} (${path.dirname(name).replaceAll('\\', '/')})`,
    read(path.join(folder, name)),
  ]);
  if (!found.some(([owner]) => owner === crate)) {
    const stated = read(path.join(folder, 'Cargo.toml')).match(/^(license|repository) = .*|^authors = \[[^\]]*\]/gm);
    if (!stated?.some((line) => line.startsWith('license'))) throw new Error(`${crate} states no licence`);
    found.push([crate, `It has no licence file of its own. Its manifest says:\n\n${stated.join('\n')}`]);
  }
  const grammars = fs.existsSync(path.join(folder, GRAMMARS)) ? grammarLicences(path.join(folder, GRAMMARS)) : [];
  return found.concat(grammars.map(([name, text]) => [`${crate} (${name})`, text]));
}

/**
 * philtre's licences and those of the crates in these folders, each text once, under the names of all that have it.
 * @param {string[]} crates
 */
export function licences(crates) {
  const own = fs.readdirSync(PROJECT).filter((name) => name.startsWith('LICENSE-'));
  const all = [
    ...own.sort().map((name) => [`philtre (${name})`, read(path.join(PROJECT, name))]),
    ...fs.readdirSync(NOTICES).sort().map((name) => [`notices (${name})`, read(path.join(NOTICES, name))]),
    ...[...new Set(crates)].sort().flatMap(crateLicences),
  ];
  /** @type {Map<string, Set<string>>} */
  const owners = new Map();
  for (const [owner = '', text = ''] of all) owners.set(text, (owners.get(text) ?? new Set()).add(owner));
  return [...owners].map(([text, names]) => `======== ${[...names].join(', ')}\n\n${text}\n\n`).join('');
}

/**
 * The folders of the crates that are linked into the program.
 * @param {string} [target]
 */
function linkedCrates(target) {
  const cargo = (/** @type {string} */ line) =>
    execFileSync('cargo', line.split(' '), {cwd: PROJECT, encoding: 'utf8', maxBuffer: Infinity});
  const tree = cargo(`tree --locked --edges normal,no-proc-macro --prefix none${target ? ` --target ${target}` : ''}`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{packages: {name: string, version: string, source: ?string, manifest_path: string}[]}} */
  const {packages} = JSON.parse(cargo('metadata --locked --format-version 1'));
  return packages
    .filter(({name, version, source}) => source && linked.has(`${name} v${version}`))
    .map((crate) => path.dirname(crate.manifest_path));
}

if (fs.realpathSync(process.argv[1] ?? '.') === fileURLToPath(import.meta.url)) {
  process.stdout.write(licences(linkedCrates(process.argv[2])));
}

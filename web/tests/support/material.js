// Files that the tests give to the page, and ways to read what it gives back.

import fs from 'node:fs';
import path from 'node:path';
import {inflateRawSync} from 'node:zlib';

export const HERBS = `Name,Kind,Price,Notes
Toll Nettle,plant,3,Grows where a gate used to be.
Miller's Thumb,fish,5,Bites only on market days.
Widow Cap,mushroom,12,Wears black all year.
`;

/** @param {string} name */
export const fixture = (name) => fs.readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/**
 * The files of a zip, by their names.
 * @param {Buffer} zip
 */
export function unzip(zip) {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  const end = zip.lastIndexOf('PK\x05\x06');
  // The offsets are those of the central directory and of a local header, in PKWARE's APPNOTE.
  for (let at = zip.readUInt32LE(end + 16); at < end;) {
    const [nameLength = 0, extra = 0, comment = 0] = [28, 30, 32].map((offset) => zip.readUInt16LE(at + offset));
    const local = zip.readUInt32LE(at + 42);
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    files.set(
      zip.toString('utf8', at + 46, at + 46 + nameLength),
      zip.readUInt16LE(at + 10) ? inflateRawSync(data) : data,
    );
    at += 46 + nameLength + extra + comment;
  }
  return files;
}

/**
 * Unpacks a saved campaign, and gives the folder of its settings.
 * @param {Buffer} zip
 * @param {string} folder
 */
export function unpack(zip, folder) {
  const files = unzip(zip);
  for (const [name, bytes] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
    fs.writeFileSync(path.join(folder, name), bytes);
  }
  return path.join(folder, path.dirname([...files.keys()].find((name) => name.endsWith('philtre.yaml')) ?? ''));
}

/** @param {string[]} parts */
export const read = (...parts) => fs.readFileSync(path.join(...parts));

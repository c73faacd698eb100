// Files to print, and the campaign to keep.

import {offerFile} from '../lib/files.js';
import {counted, sentence} from '../lib/words.js';
import {fitted} from '../work/work.js';
import {ask} from './calls.js';
import {attempt, problemLine, toast} from './messages.js';
import {finishedSheet} from './preview.js';
import {amend, knownFields, sheet, state, work} from './state.js';

/** @import {Download} from '../protocol.js' */

/** @param {() => Promise<Download>} request */
const download = (request) =>
  attempt('There is nothing to download yet.', async () => {
    const {file, advice, notices} = await ask('download', await request(), {label: 'Making your download'});
    offerFile(file);
    const lines = [...advice.map((line) => sentence(line, knownFields())), ...(notices ?? []).map(problemLine)];
    toast({title: `Downloaded ${file.name}.`, lines});
  });

/** Downloads the copy in view. @param {string} format */
export function downloadSheet(format) {
  const [{tab}, current] = [state, sheet()];
  if (current) download(async () => ({...(await finishedSheet(tab, current)), view: state.views[tab], format}));
}

/** Downloads the zine in view as the files that a store's page offers. */
export function downloadForStore() {
  const [{tab}, current] = [state, sheet()];
  if (current) download(async () => ({...(await finishedSheet(tab, current)), format: 'pdf', publish: true}));
}

/** Each sheet that the GM has opened. */
function allSheets() {
  const {sheets, seed} = work();
  const begun = state.catalogue.commands.filter(({name}) => sheets[name]);
  return Promise.all(begun.map((command) => finishedSheet(command.name, fitted(sheets[command.name], command, seed))));
}

export const downloadKit = () =>
  download(async () => ({command: 'kit', values: {seed: work().seed}, format: 'pdf', sheets: await allSheets()}));

export const saveZip = () =>
  attempt('The campaign could not be saved.', async () => {
    const {file, notices} = await ask('save', {sheets: await allSheets(), to: 'zip'}, {label: 'Packing the campaign'});
    if (file) offerFile(file);
    const lines = [
      'Drop it on this page to carry on, here or on another computer.',
      ...(notices ?? []).map(problemLine),
    ];
    toast({title: `Downloaded ${file?.name}.`, lines});
  });

export const saveFolder = () =>
  attempt('The campaign could not be saved.', async () => {
    const sheets = await allSheets();
    const {files, settings, originals} = work();
    const {written = [], notices} = await ask('save', {sheets, to: 'folder', originals}, {label: 'Saving'});
    // The folder now has these, and the page's copies would hide later changes to it.
    const now = work();
    amend({
      ...now,
      files: now.files === files ? {} : now.files,
      settings: now.settings === settings ? {} : now.settings,
    });
    const title = `Saved ${counted(written.length, 'file')} in ${state.catalogue.folder?.name}.`;
    toast({title, lines: notices?.map(problemLine)});
  });

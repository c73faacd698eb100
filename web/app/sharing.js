// Links to a roll: making them, and opening them.

import {FormatError} from '../work/format.js';
import {fromFragment, holdsRoll, LONGEST_LINK, toFragment} from '../work/link.js';
import {isTouched, newSheet, withSheet} from '../work/work.js';
import {saveZip} from './downloads.js';
import {attempt, toast} from './messages.js';
import {finishedSheet, preview} from './preview.js';
import {UNDO} from './sheets.js';
import {act, command, commandNamed, commit, sheet, showTab, state, update, work} from './state.js';

/** @import {Values} from '../protocol.js' */

/** The longest message that Discord takes. */
const LONGEST_IN_CHAT = 2000;
const LOOPBACK = ['127.0.0.1', 'localhost'];

/** The settings in force, those of the campaign included. */
function settingsInForce() {
  const defaults = state.catalogue.settings.flatMap((field) => (field.default ? [[field.key, field.default]] : []));
  return {...Object.fromEntries(defaults), ...work().settings};
}

/**
 * Those of a link's settings that mean something here.
 * @param {Values} settings
 * @returns {Values}
 */
function usable(settings) {
  const entries = state.catalogue.settings.flatMap(({key, kind, choices, default: usual}) => {
    const value = settings[key];
    const known = kind !== 'choice' || choices?.some((choice) => choice.value === value);
    return value !== undefined && value !== usual && known ? [[key, value]] : [];
  });
  return Object.fromEntries(entries);
}

/** @param {(link: string) => void} showLink For when the browser keeps its clipboard to itself. */
export const copyLink = (showLink) =>
  attempt('There is no link yet.', async () => {
    const current = sheet();
    if (!current) return;
    const shared = {...(await finishedSheet(state.tab, current)), locks: current.locks, settings: settingsInForce()};
    const link = location.origin + location.pathname + (await toFragment(shared));
    // With no roll, a sheet is made of the files that it names, or like the party's bag of one that lists its parts.
    const namesFile = command()?.fields.some(({key, kind}) => kind === 'file' && key in shared.values);
    const needsFile = shared.roll == null && (namesFile || preview().value?.root.parts?.length);
    if (needsFile || link.length > LONGEST_LINK) {
      const actions = [{label: 'Save as a file', run: saveZip}];
      const lines = ['Send it as a file instead. Whoever drops the file on this page gets the same pages.'];
      return toast({
        title: needsFile ? 'A link cannot carry your files.' : 'This is too long for a link.',
        lines,
        actions,
        trouble: true,
      });
    }
    const lines = ['It holds this roll with your changes, and shows the GM’s secrets.'];
    if (LOOPBACK.includes(location.hostname)) lines.push('It opens on this computer only.');
    else if (link.length > LONGEST_IN_CHAT)
      lines.push('It is long, so some chat programs may refuse it. Mail takes it.');
    try {
      await navigator.clipboard.writeText(link);
      toast({title: 'Link copied.', lines});
    } catch {
      showLink(link);
    }
  });

/** Opens the roll in the page's address, if there is one, and takes it out so that a reload does not open it again. */
export async function openLink() {
  const {hash, pathname, search} = location;
  if (!holdsRoll(hash)) return;
  history.replaceState(null, '', pathname + search);
  try {
    const {command: tab, values, roll, locks, settings} = await act(() => fromFragment(hash));
    if (!commandNamed(tab)) throw new FormatError('newer');
    const replaced = work().sheets[tab];
    showTab(tab);
    update({selected: undefined, editing: undefined});
    const next = withSheet({...work(), settings: usable(settings)}, tab, {...newSheet(values, roll), locks});
    commit('open a link', next);
    const lines = replaced && isTouched(replaced) ? ['Undo brings back the sheet that you had.'] : [];
    toast({title: 'Opened the roll in the link.', lines, actions: replaced ? [UNDO] : []});
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const why =
      error.kind === 'newer'
        ? 'It was made by a newer philtre than this one.'
        : 'It is damaged, or part of it was cut off. Ask for it again.';
    toast({title: 'That link could not be opened.', lines: [why], trouble: true});
  }
}

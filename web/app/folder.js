// Follows the served folder, and notices when its server stops or comes back.

import {sleep} from '../lib/time.js';
import {followingWorld} from '../work/work.js';
import {ask} from './calls.js';
import {retryFailed} from './query.js';
import {amend, state, update, work} from './state.js';

const RETRY_AFTER_MS = 2000;

export async function followFolder() {
  let lost = false;
  for (;;) {
    try {
      // No revision is empty, so a server that is back answers at once.
      const {revision} = await ask('watch', {revision: lost ? '' : state.revision});
      if (lost) retryFailed();
      lost = false;
      if (revision !== state.revision) {
        amend(followingWorld(work()));
        update({revision});
      }
    } catch {
      // `ask` has told the GM.
      lost = true;
      await sleep(RETRY_AFTER_MS);
    }
  }
}

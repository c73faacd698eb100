// Keeps the catalogue true to the settings and the material.

import {ask} from './calls.js';
import {Query} from './query.js';
import {command, MATERIAL, showTab, state, work} from './state.js';

/** @type {Query<import('../protocol.js').Catalogue>} */
export const catalogueQuery = new Query();

/** All that an answer about the world depends on. */
export const worldInputs = () => [work().settings, work().files, state.revision];

export function followCatalogue() {
  catalogueQuery.want(worldInputs(), (signal) => ask('describe', {}, {label: 'Reading your material', signal}), {
    done: (catalogue) => (state.catalogue = catalogue),
  });
  const {commands} = state.catalogue;
  if (state.tab !== MATERIAL && !command()) showTab(commands[0]?.name ?? MATERIAL);
}

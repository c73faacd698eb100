// The whole page.

import {keeping} from '../app/keeping.js';
import {preview} from '../app/preview.js';
import {rollAgain} from '../app/sheets.js';
import {command, state, update} from '../app/state.js';
import {h} from '../lib/dom.js';
import {canRoll, choices} from './choices.js';
import {dialog} from './dialog.js';
import {entryView} from './entry.js';
import {files} from './files.js';
import {gallery} from './gallery.js';
import {header} from './header.js';
import {icon} from './icons.js';
import {banners, floating} from './notes.js';
import {panel} from './panel.js';
import {otherTab} from './splash.js';
import {measurePages, stage} from './stage.js';
import {markdownPaths} from './writing.js';

/** On a narrow screen, one column is shown at a time. */
function paneSwitch() {
  /** @type {(pane: typeof state.pane, symbol: import('./icons.js').Icon, label: string) => import('../lib/dom.js').Tag} */
  const button = (pane, symbol, label) =>
    h(
      'button',
      {key: pane, type: 'button', 'aria-pressed': state.pane === pane, onclick: () => update({pane})},
      icon(symbol),
      label,
    );
  const roll = () => {
    if (state.pane === 'choices') update({pane: 'stage'});
    rollAgain();
  };
  const buttons = command()
    ? [
        button('choices', 'sliders', 'Choices'),
        button('stage', 'page', 'Pages'),
        button('panel', 'list', command()?.markdown ? 'Write' : preview().value?.outcome ? 'Odds' : 'Contents'),
        canRoll() && h('button.again', {type: 'button', onclick: roll}, icon('die'), 'Roll again'),
      ]
    : [button('choices', 'page', 'My files'), button('stage', 'search', 'The world')];
  return h('nav.panes', {'aria-label': 'What to show'}, buttons);
}

export function frame() {
  if (keeping.elsewhere) return [otherTab()];
  const layout = command() ? (markdownPaths().length ? 'writing' : 'handout') : 'material';
  const columns = command()
    ? [choices(), stage(), panel()]
    : [files(), state.draft ? entryView(state.draft) : gallery()];
  return [
    header(),
    banners(),
    h('main.workspace', {'data-layout': layout, 'data-pane': state.pane}, columns),
    paneSwitch(),
    floating(),
    dialog(),
  ];
}

let shownTab = '';

export function afterRendering() {
  const target = state.focus.map((id) => document.getElementById(id)).find(Boolean);
  state.focus = [];
  target?.focus();
  document.title = `${command()?.title ?? 'My material'} · philtre`;
  if (shownTab !== state.tab) document.querySelector('.tabs [aria-current=page]')?.scrollIntoView({inline: 'center'});
  shownTab = state.tab;
  measurePages();
}

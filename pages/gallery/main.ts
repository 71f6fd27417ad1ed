import { plural } from '../../core/check/words';
import { button, element, group, setText } from '../dom';
import { CardGrid } from './card-grid';
import './gallery.css';
import type { GalleryState, SetAction, ToHost, ToPage } from './messages';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  setState(state: GalleryState): void;
};

const host = acquireVsCodeApi();
const grid = new CardGrid({
  open: (path, keepFocus) => host.postMessage({ kind: 'open', path, keepFocus }),
  selectionChanged: render,
});
const selectAll = button('', () => (grid.selected.length > 0 ? grid.selectNone() : grid.selectAll()));
const actions = [
  actionButton('Install in Game', 'install'),
  actionButton('Make a Puzzle', 'makePuzzle'),
  actionButton('Save Contact Sheet…', 'saveContactSheet'),
];
const header = element('header');
const heading = element('h1');
const summary = element('p', { role: 'status' });
const filter = element('input', {
  type: 'text',
  placeholder: 'Filter by name, author or "error"',
  ariaLabel: 'Filter the templates',
});
let done: Extract<ToPage, { kind: 'done' }> | undefined;

function actionButton(label: string, kind: SetAction): HTMLButtonElement {
  return button(label, () => host.postMessage({ kind, cards: grid.selected }), 'primary');
}

function describeFolder(): string {
  if (!done) return 'Reading the folder…';
  if (done.failure) return done.failure;
  const { cards, shown } = grid;
  if (cards.length === 0)
    return 'No templates here yet. Make one with "Jigwin: New Template" or "Jigwin: Import Drawing".';
  const all = plural(cards.length, 'template');
  if (shown.length < cards.length) return `${shown.length} of ${all}`;
  const faulty = cards.filter(({ errors }) => errors > 0).length;
  return faulty > 0 ? `${all}, ${faulty} with errors` : all;
}

function render(): void {
  const count = grid.selected.length;
  setText(summary, describeFolder() + (count > 0 ? `; ${count} selected` : ''));
  setText(selectAll, count > 0 ? 'Select None' : 'Select All');
  for (const action of actions) action.disabled = count === 0;
  grid.element.classList.toggle('selecting', count > 0);
}

filter.addEventListener('input', () => {
  grid.filter(filter.value);
  render();
});

window.addEventListener('message', ({ data: message }: MessageEvent<ToPage>) => {
  switch (message.kind) {
    case 'folder':
      heading.textContent = message.name;
      host.setState({ uri: message.uri });
      break;
    case 'cards':
      grid.update(message.changed, message.removed);
      break;
    case 'done':
      done = message;
  }
  render();
});

// The editor focuses the window, not an element, and the keys should work at once.
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) grid.focus();
});

header.append(heading, summary, group('Selection', 'actions', selectAll, ...actions), filter);
document.body.append(header, grid.element);
render();
host.postMessage({ kind: 'ready' });

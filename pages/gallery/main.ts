import { plural } from '../../core/check/words';
import { element } from '../dom';
import './gallery.css';
import { Grid } from './grid';
import type { SavedState, ToHost, ToPage } from './messages';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  setState(state: SavedState): void;
};

const host = acquireVsCodeApi();
const grid = new Grid((path) => host.postMessage({ kind: 'open', path }));
const header = element('header');
const heading = element('h1');
const summary = element('p', { role: 'status' });
const filter = element('input', {
  type: 'text',
  placeholder: 'Filter by name, author or "error"',
  ariaLabel: 'Filter the templates',
});
let done: Extract<ToPage, { kind: 'done' }> | undefined;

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

function summarize(): void {
  const text = describeFolder();
  // Writing the same words again would have a screen reader repeat them.
  if (summary.textContent !== text) summary.textContent = text;
}

filter.addEventListener('input', () => {
  grid.filter(filter.value);
  summarize();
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
  summarize();
});

header.append(heading, summary, filter);
document.body.append(header, grid.element);
host.postMessage({ kind: 'ready' });

import { plural } from '../../core/check/words';
import { element } from '../dom';
import { silhouette } from '../silhouette';
import type { Card } from './messages';

/** Fills a card's button. A changed file keeps its button, and so the focus. */
export function drawCard(button: HTMLButtonElement, card: Card): void {
  const { path, title, author, problem } = card;
  button.title = problem ? `${path}\n${problem}` : path;
  button.replaceChildren(
    card.outline
      ? silhouette(card.outline, 'picture')
      : line('picture', card.errors > 0 ? 'Broken' : 'No outline'),
    line('title', title),
    line('author', author ?? ''),
    line('path', path),
    problemsOf(card),
    element('span', { className: 'checkbox', title: 'Select (Space)', ariaHidden: 'true' }),
  );
}

function problemsOf({ errors, warnings }: Card): HTMLElement {
  const counts = [errors && plural(errors, 'error'), warnings && plural(warnings, 'warning')];
  return line(`problems ${errors ? 'error' : 'warning'}`, counts.filter(Boolean).join(', '));
}

function line(className: string, textContent: string): HTMLElement {
  return element('span', { className, textContent });
}

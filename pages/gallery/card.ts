import { plural } from '../../core/check/words';
import { THUMBNAIL_SIZE } from '../../core/puzzle/thumbnail';
import { element } from '../dom';
import type { Card } from './messages';

const SVG = 'http://www.w3.org/2000/svg';

/** Fills a card's button. A changed file keeps its button, and so the focus. */
export function drawCard(button: HTMLButtonElement, card: Card): void {
  const { path, title, author, problem } = card;
  button.title = problem ? `${path}\n${problem}` : path;
  button.replaceChildren(
    card.outline ? silhouette(card.outline) : line('picture', card.errors > 0 ? 'Broken' : 'No outline'),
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

function silhouette(outline: string): SVGElement {
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('class', 'picture');
  picture.setAttribute('viewBox', `-4 -4 ${THUMBNAIL_SIZE + 8} ${THUMBNAIL_SIZE + 8}`);
  picture.setAttribute('aria-hidden', 'true');
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', outline);
  return picture;
}

import type { Credit } from '../../core/jigsaw/game-file';
import { button, element } from '../dom';

const HOW_TO_PLAY = [
  ['Move a piece', 'Drag it', 'N or P to choose, arrows to move (farther with Shift), Enter to put down'],
  ['Turn it', 'Tap it, if pieces start turned', 'R'],
  ['Zoom', 'Pinch, or the wheel', '+, − and 0'],
  ['Look around', 'Drag the table', 'Arrows, with no piece chosen'],
  ['Take back', 'The Undo button', 'Ctrl+Z; Ctrl+Y to redo'],
];

/** Each title and name is isolated, so that one in a right-to-left script cannot reorder the rest. */
export function creditNodes({ author, titles }: Credit): (Node | string)[] {
  const named = titles.flatMap((title, index) => [index > 0 ? ', ' : '', element('bdi', {}, title)]);
  const by = author === null ? [] : [' by ', element('bdi', {}, author)];
  return [...(named.length > 0 ? named : ['A piece']), ...by];
}

export function helpDialog(picture: string, credits: readonly Credit[]): HTMLDialogElement {
  const rows = HOW_TO_PLAY.map(([what, pointer, keys]) =>
    element('tr', {}, element('th', {}, what), element('td', {}, pointer), element('td', {}, keys)),
  );
  const authors = credits.map((credit) => element('li', {}, ...creditNodes(credit)));
  return dialog(
    'How to play',
    [
      element('p', {}, 'Pieces that belong together snap together. This browser keeps your progress.'),
      element('img', { src: picture, alt: 'The finished picture' }),
      element('table', {}, ...rows),
      ...(authors.length > 0 ? [element('h3', {}, 'Fun pieces'), element('ul', {}, ...authors)] : []),
      element('p', { className: 'made-with' }, 'Made with Jigwin.'),
    ],
    element('button', { className: 'primary' }, 'Close'),
  );
}

export function newGameDialog(start: (turned: boolean) => void): HTMLDialogElement {
  const turned = element('input', { type: 'checkbox' });
  const scatter = button('Scatter', () => start(turned.checked), 'primary');
  scatter.type = 'submit';
  return dialog(
    'New game',
    [
      element('p', {}, 'The pieces are scattered again. Undo brings this game back.'),
      element('label', {}, turned, 'Pieces start turned (harder: tap a piece to turn it)'),
    ],
    element('button', {}, 'Cancel'),
    scatter,
  );
}

/** Each of the buttons closes it. */
function dialog(title: string, content: readonly Node[], ...buttons: Node[]): HTMLDialogElement {
  const body = element('div', { className: 'content' }, element('h2', {}, title), ...content);
  return element('dialog', { ariaLabel: title }, body, element('form', { method: 'dialog' }, ...buttons));
}

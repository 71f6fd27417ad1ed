import { element } from '../../dom';

const KEYS = [
  ['Select a vertex', 'Click, or N and P'],
  ['Select more', 'Shift+click, Shift+drag, Shift+N'],
  ['Move', 'Drag, or the arrow keys'],
  ['Insert', 'Drag a midpoint, or I'],
  ['Delete', 'Delete'],
  ['Make a corner', 'Drag its label, or 1 to 4'],
  ['Suspend snapping', 'Hold Alt or Ctrl'],
  ['Cancel', 'Esc'],
  ['Zoom and fit', 'Wheel, +, − and 0'],
  ['Pan', 'Drag the board, or Ctrl+arrows'],
  ['More commands', 'Right-click, or Shift+F10'],
];

/** A popover that lists the gestures and their keys. */
export function keyHelp(): HTMLElement {
  const rows = KEYS.flatMap(([what, how]) => [element('dt', {}, what), element('dd', {}, how)]);
  return element('dl', { id: 'keys', className: 'keys', popover: 'auto' }, ...rows);
}

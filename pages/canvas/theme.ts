import type { Colour } from '../../core/puzzle/paint';
import { contextOf, element } from '../dom';

const COLOURS = [
  'piece',
  'neighbour',
  'neighbour-odd',
  'edge',
  'outline',
  'cut',
  'grid',
  'handle',
  'selection',
  'guide',
  'warning',
  'thin',
  'paper',
] as const;

/** The style sheet's `--board-…` colours, which follow the editor's theme. */
export type Theme = Readonly<Record<(typeof COLOURS)[number], string>>;

export function readTheme(): Theme {
  const style = getComputedStyle(document.body);
  return Object.fromEntries(
    COLOURS.map((name) => [name, style.getPropertyValue(`--board-${name}`)]),
  ) as Theme;
}

export function onThemeChange(listener: () => void): void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
}

/** Any CSS colour, as the bytes of a pixel. */
export function toBytes(colour: string, opacity: number): Colour {
  const context = contextOf(element('canvas', { width: 1, height: 1 }));
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha * opacity];
}

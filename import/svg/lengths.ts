/** CSS lengths, and the window in which a drawing is imagined. */
import type { Element } from 'slimdom';

/** In pixels. */
export const DEFAULT_FONT_SIZE = 16;
/** A drawing without a size of its own fills a window this wide. */
const WINDOW_WIDTH = 1000;

const PIXELS_IN: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 96 / 72,
  pc: 16,
  em: DEFAULT_FONT_SIZE,
  rem: DEFAULT_FONT_SIZE,
};
const LENGTH = /([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z%]*)/gi;

export interface SvgViewport {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly fontSize: number;
  /** The page's width and height in the drawing's units. */
  readonly page: readonly number[];
}

export function viewportOf(root: Element, fontSize = DEFAULT_FONT_SIZE): SvgViewport {
  const [across, down] = ['width', 'height'].map((side) => pixelsOf(root.getAttribute(side) ?? ''));
  const viewBox = root.getAttribute('viewBox')?.match(LENGTH)?.map(Number);
  const page = viewBox?.slice(2) ?? [across, down];
  const aspect = page[0] / page[1] || 1;
  const width = across || down * aspect || WINDOW_WIDTH;
  return { width, height: down || width / aspect, fontSize, page };
}

/** NaN for a length that depends on anything else. */
export function pixelsOf(length: string): number {
  const [, number = 'NaN', unit = ''] = RegExp(`^${LENGTH.source}$`, 'i').exec(length.trim()) ?? [];
  return Number(number) * PIXELS_IN[unit.toLowerCase()];
}

/** The lengths in units that resvg knows. Undefined if one is in a unit that depends on a font, such as `ch`. */
export function plainLengths(value: string, { width, height, fontSize }: SvgViewport): string | undefined {
  const [vw, vh] = [width / 100, height / 100];
  const units = { ...PIXELS_IN, rem: fontSize, vw, vh, vmin: Math.min(vw, vh), vmax: Math.max(vw, vh) };
  const plain = value
    .toLowerCase()
    .replace(LENGTH, (length, number: string, unit: string) =>
      /^(e[mx]|%)$/.test(unit) ? length : String(Number(number) * units[unit as keyof typeof units]),
    );
  return plain.includes('NaN') ? undefined : plain;
}

/** Sets words in lines, as large as a square cell allows. */
import { boxOf, crossingsOf, grown, moved, strokeWidthOf, unite } from '../outline/figure';
import type { Contours } from '../outline/figure';
import { EM } from './font';
import type { Letter } from './font';

export interface TextLayout {
  readonly figure: Contours;
  /** The y of each line. */
  readonly baselines: readonly number[];
  /** The width of the letters' strokes, and of the gaps that a neighbour must fill. */
  readonly stroke: number;
  readonly gap: number;
}

/** A gap is this share of the text's size, so that the neighbour is sturdy too, within what reads well. */
const GAP = { share: 0.03, least: 0.05 * EM, most: 0.1 * EM };
/** A lighter font is made this bold. */
const THINNEST_STROKE = 0.11 * EM;
const SPACE = 0.2 * EM;
/** What a line adds to the text's size. It is more than its height, as only the width can reach beyond the cell. */
const SIZE_OF_LINE = 1.5 * EM;
/** At how many heights the gap between two letters is measured. */
const LEVELS = 40;

export function layOut(words: readonly (readonly Letter[])[]): TextLayout {
  const natural = strokeWidthOf(words.flat().flatMap(({ figure }) => figure));
  const stroke = Math.max(natural, THINNEST_STROKE);
  const bolder = ({ figure, advance }: Letter): Letter => ({
    figure: stroke > natural ? grown(figure, (stroke - natural) / 2) : figure,
    advance: advance + stroke - natural,
  });
  const { lines, size } = breakLines(words.map((word) => word.map(bolder)));
  const gap = Math.min(GAP.most, Math.max(GAP.least, GAP.share * size));

  const figures: Contours[] = [];
  const baselines: number[] = [];
  for (const line of lines.map((letters) => setLine(letters, gap))) {
    const { left, top, right } = boxOf(line);
    const baseline = figures.length > 0 ? boxOf(figures[figures.length - 1]).bottom + gap - top : 0;
    figures.push(moved(line, -(left + right) / 2, baseline));
    baselines.push(baseline);
  }
  const figure = unite(figures);
  const { left, top } = boxOf(figure);
  return { figure: moved(figure, -left, -top), baselines: baselines.map((y) => y - top), stroke, gap };
}

/** Of the ways to fill lines up to some width, the one that takes least room. */
function breakLines(words: readonly (readonly Letter[])[]): { lines: Letter[][]; size: number } {
  const widthOf = (letters: readonly Letter[]): number =>
    letters.reduce((sum, { advance }) => sum + advance, 0);
  const spaced = (run: typeof words): Letter[] =>
    run.flatMap((word, i) => (i > 0 ? [{ figure: [], advance: SPACE }, ...word] : word));
  const widths = words.flatMap((_, first) =>
    words.slice(first).map((_, more) => widthOf(spaced(words.slice(first, first + more + 1)))),
  );
  const ways = widths.map((width) => {
    const lines: Letter[][] = [];
    for (const word of words) {
      const longer = lines.length > 0 ? spaced([lines[lines.length - 1], word]) : undefined;
      if (longer && widthOf(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push([...word]);
    }
    return { lines, size: Math.max(lines.length * SIZE_OF_LINE, ...lines.map(widthOf)) };
  });
  return ways.reduce((best, way) =>
    way.size < best.size || (way.size === best.size && way.lines.length < best.lines.length) ? way : best,
  );
}

/** Letters are spaced as the font says, but a gap too narrow to fill is widened. Those of a script font stay joined. */
function setLine(letters: readonly Letter[], gap: number): Contours {
  const placed: Contours[] = [];
  let pen = 0;
  for (const { figure, advance } of letters) {
    if (figure.length > 0) {
      const clearance = clearanceBetween(placed.at(-1) ?? [], moved(figure, pen, 0));
      if (clearance > -gap / 2 && clearance < gap) pen += gap - clearance;
      placed.push(moved(figure, pen, 0));
    }
    pen += advance;
  }
  return unite(placed);
}

/** How far the second could move left before it touches the first. */
function clearanceBetween(first: Contours, second: Contours): number {
  const { top, bottom } = boxOf(second);
  const clearances = Array.from({ length: LEVELS }, (_, level) => {
    const y = top + ((bottom - top) * (level + 0.5)) / LEVELS;
    return (crossingsOf(second, 'y', y).at(0) ?? Infinity) - (crossingsOf(first, 'y', y).at(-1) ?? -Infinity);
  });
  return Math.min(...clearances);
}

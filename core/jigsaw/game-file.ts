/** What a puzzle to give away holds for its script: the exporter writes it, and the page reads it. */
import { decimated } from '../geometry/decimate';
import type { Points } from '../geometry/polygon';
import type { Board } from '../puzzle/scene';
import type { Piece } from '../puzzle/cut';

export interface Credit {
  readonly author: string | null;
  readonly titles: readonly string[];
}

/** Plain JSON. */
export interface GameFile {
  readonly version: 2;
  /** The same only for the same cut of the same picture. Progress is stored under it. */
  readonly id: string;
  readonly title: string;
  readonly message: string;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly cornerRadius: number;
  readonly pieces: readonly { readonly fun: boolean; readonly steps: readonly number[] }[];
  readonly credits: readonly Credit[];
  /** A `data:` URL. */
  readonly picture: string;
}

/** Of the element that holds the JSON. */
export const GAME_FILE_ELEMENT = 'puzzle';

const STEPS_PER_CELL = 1000;

/** The step from each vertex to the next, as x0, y0, x1, y1… in thousandths of a cell. These are short. */
export function packRing(ring: Points): number[] {
  const whole = decimated(ring, 0.5 / STEPS_PER_CELL).map((value) => Math.round(value * STEPS_PER_CELL));
  return Array.from(whole, (value, index) => (index < 2 ? value : value - whole[index - 2]));
}

export function unpackBoard(
  file: GameFile,
): Omit<GameFile, 'pieces'> & { pieces: Pick<Piece, 'fun' | 'points'>[] } {
  return { ...file, pieces: file.pieces.map(({ fun, steps }) => ({ fun, points: unpackRing(steps) })) };
}

function unpackRing(steps: readonly number[]): Points {
  const sums = [0, 0];
  return Float64Array.from(steps, (step, index) => (sums[index % 2] += step) / STEPS_PER_CELL);
}

/** Each author once, with the titles of their pieces. File names stay out: they may tell of the sender's folders. */
export function creditsOf({ funPieces }: Board): Credit[] {
  const titlesBy = new Map<string | null, Set<string>>();
  for (const { template } of funPieces) {
    const author = template.author || null;
    const titles = titlesBy.get(author) ?? new Set();
    if (template.title) titles.add(template.title);
    if (author !== null || titles.size > 0) titlesBy.set(author, titles);
  }
  return [...titlesBy].map(([author, titles]) => ({ author, titles: [...titles] }));
}

/** What a puzzle to give away holds for its script: the exporter writes it, and the page reads it. */
import { decimated } from '../geometry/decimate';
import type { Cell } from './cut';
import type { Scene } from './scene';

/** All that a game needs of a scene. */
export type CutBoard = Pick<Scene, 'width' | 'height' | 'pieces'>;

export interface Credit {
  readonly author: string | null;
  readonly titles: readonly string[];
}

/** Plain JSON. */
export interface GameFile {
  readonly version: 1;
  /** The same only for the same cut of the same picture. Progress is stored under it. */
  readonly id: string;
  readonly columns: number;
  readonly rows: number;
  /** Row by row. Points are x0, y0, x1, y1… in thousandths of a cell, from the cell's top-left. */
  readonly pieces: readonly (Cell & { readonly fun: boolean; readonly points: readonly number[] })[];
  readonly credits: readonly Credit[];
  /** A `data:` URL. */
  readonly picture: string;
}

/** Of the element that holds the JSON. */
export const GAME_FILE_ELEMENT = 'puzzle';

const STEPS_PER_CELL = 1000;

export function packPieces({ pieces }: CutBoard): GameFile['pieces'] {
  return pieces.map(({ row, column, fun, points }) => ({
    row,
    column,
    fun,
    points: Array.from(decimated(points, 0.5 / STEPS_PER_CELL), (value, index) =>
      Math.round((value - (index % 2 ? row : column)) * STEPS_PER_CELL),
    ),
  }));
}

export function unpackBoard({ columns, rows, pieces }: GameFile): CutBoard {
  return {
    width: columns,
    height: rows,
    pieces: pieces.map((piece) => ({
      ...piece,
      points: Float64Array.from(
        piece.points,
        (steps, index) => steps / STEPS_PER_CELL + (index % 2 ? piece.row : piece.column),
      ),
    })),
  };
}

/** Each author once, with the titles of their pieces. File names stay out: they may tell of the sender's folders. */
export function creditsOf({ funPieces }: Scene): Credit[] {
  const titlesBy = new Map<string | null, Set<string>>();
  for (const { template } of funPieces) {
    const author = template.author || null;
    const titles = titlesBy.get(author) ?? new Set();
    if (template.title) titles.add(template.title);
    if (author !== null || titles.size > 0) titlesBy.set(author, titles);
  }
  return [...titlesBy].map(([author, titles]) => ({ author, titles: [...titles] }));
}

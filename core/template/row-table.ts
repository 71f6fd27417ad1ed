/** What reading makes of a file's rows. */
import type { Points } from '../geometry/polygon';

/** Each row is a vertex; both count from 0. */
export interface RowTable {
  readonly count: number;
  readonly entries: Int32Array;
  /** As written. A row without a usable id has the one that keeps its place in the sequence. */
  readonly ids: Float64Array;
  /** NaN where a coordinate is missing. */
  readonly points: Points;
  /** How many cells each row has, up to its last number. */
  readonly widths: Uint8Array;
  /** No row has an id: each is just x and y. */
  readonly pairs: boolean;
}

export interface Rows extends RowTable {
  /** Every row has both coordinates. */
  readonly complete: boolean;
  /** Every flag that any row has. */
  readonly flags: number;
  /** In the order of the text. Every other row is read in the only way that fits the file. */
  readonly ambiguities: readonly Ambiguity[];
}

/** Lines that can be read in more than one way, for one cause. They have the flag `guess`. */
export interface Ambiguity {
  readonly cause:
    | 'typo'
    | 'cutLine'
    | 'joinedLines'
    | 'lostRow'
    | 'width'
    | 'doubledId'
    | 'id'
    | 'noIds'
    | 'thousands'
    | 'decimalCommas';
  readonly entries: readonly number[];
  /** The likeliest first. */
  readonly readings: () => readonly Reading[];
}

export interface Reading {
  /** x and y of what the first line then holds: as a rule one point, but a comment has none. */
  readonly points: readonly number[];
  /** The `Corners:` line, if that is among the lines. */
  readonly corners?: string;
  /** Text of the first line for which this reading has no place. */
  readonly removed?: string;
  /** How many rows it settles, if more than one. */
  readonly rowCount?: number;
  /** The lines that say so plainly, for each of the ambiguity's entries. Without them, new ids settle it. */
  readonly lines?: () => readonly (readonly string[])[];
}

export const MAX_WIDTH = 255;

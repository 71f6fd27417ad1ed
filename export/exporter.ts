import type { Jigsaw } from '../core/jigsaw/jigsaw';
import { PUZZLE_LIMITS } from '../core/jigsaw/puzzle-file';
import type { PuzzleFile } from '../core/jigsaw/puzzle-file';
import type { Scene, View } from '../core/puzzle/scene';

/** A view of one template, or a puzzle. */
export type ExportedBoard = Scene | Jigsaw;

export interface ExportSettings {
  /** The width in pixels. Each exporter has a default. */
  readonly size?: number;
  /** A picture file for the puzzle view to cut, in place of the default picture. */
  readonly picture?: Uint8Array;
  /** The board's width in millimetres, in place of the puzzle's own. */
  readonly cut?: number;
}

export interface ExportedFile {
  readonly bytes: Uint8Array;
  /** Its size in a few words, for the user. */
  readonly summary: string;
  /** A sentence that the user should read before using the file. */
  readonly note?: string;
}

export type ExportPurpose = 'picture' | 'game' | 'cut file' | 'print';

/** One kind of file that a board can be saved as. */
export interface Exporter {
  /** Names it in a file dialog. */
  readonly label: string;
  /** In lower case, without the dot. */
  readonly suffix: string;
  readonly purpose: ExportPurpose;
  /** The views that it can save. The first is its default. */
  readonly views: readonly View[];
  /** The settings that it heeds. */
  readonly settings: readonly (keyof ExportSettings)[];
  /** Rejects with a `Refusal` if the board cannot be saved so, or a `PictureRefusal` if the picture is at fault. */
  readonly write: (board: ExportedBoard, settings: ExportSettings) => Promise<ExportedFile> | ExportedFile;
  /** Whether a file is its own unedited output. Only a format that cannot hold a checksum needs this. */
  readonly recognizes?: (file: Buffer) => boolean;
}

export const EVERY_VIEW: readonly View[] = ['neighbours', 'puzzle', 'piece'];

/** In millimetres. */
export const CUT_LIMITS = PUZZLE_LIMITS.width;
export const DEFAULT_CUT = 300;

export function puzzleOf(board: ExportedBoard): PuzzleFile | undefined {
  return 'puzzle' in board ? board.puzzle : undefined;
}

/** The board's width in millimetres. */
export function widthOf(board: ExportedBoard, { cut }: ExportSettings): number {
  return cut ?? puzzleOf(board)?.cut.width ?? DEFAULT_CUT;
}

/** As in "450×300 mm". */
export function describeMillimetres(width: number, height: number): string {
  return `${Number(width.toFixed(1))}×${Number(height.toFixed(1))} mm`;
}

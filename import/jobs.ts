/** What goes into an import and what comes out. All of it can be sent between threads. */
import type { Box } from '../core/geometry/polygon';
import type { TraceNote } from './notes';
import type { SettingName, TraceSettings } from './settings';
import type { PieceShape } from './trace/piece';
import type { TraceResult } from './trace/tracer';

export interface DrawingFile {
  readonly bytes: Uint8Array;
  /** Without its folder. It gives the title, if none is given. */
  readonly fileName: string;
}

export interface Lettering {
  readonly text: string;
  /** The bytes of the file that the `font` setting names. Without it, the built-in font is used. */
  readonly font?: Uint8Array;
}

export type ImportInput = DrawingFile | Lettering;

export interface ImportOptions extends TraceSettings {
  /** These two replace the title and author that the file gives. */
  readonly title?: string;
  readonly author?: string;
  /** For a file that gives no author. */
  readonly defaultAuthor?: string;
}

export interface ImportedPiece {
  /** A template without problems. */
  readonly text: string;
  readonly shape: PieceShape;
}

export interface ImportResult extends Pick<TraceResult, 'notes' | 'warning' | 'candidates' | 'threshold'> {
  /** One, or with `split` one for each drawing, in reading order. */
  readonly pieces: readonly ImportedPiece[];
  /** All reasons why the outline may be wrong: those about the file, and then the tracer's `warning`. */
  readonly warnings: readonly TraceNote[];
  /** The settings that apply to this input. */
  readonly offered: readonly SettingName[];
  /** The importer's own defaults. */
  readonly defaults: TraceSettings;
}

/** A picture in a format that any page can show. */
export interface PagePicture {
  readonly kind: 'png' | 'jpeg' | 'svg';
  readonly bytes: Uint8Array;
}

export interface PlacedPicture extends PagePicture {
  /** What it covers, in the template's units. */
  readonly box: Box;
}

/** What the worker is asked to do, and what it answers. */
import type { PictureSize, Pixels } from '../core/geometry/pixels';
import type { Box } from '../core/geometry/polygon';
import type { TraceDoubt, TraceNote } from './notes';
import type { PieceShape } from './trace/piece';
import type { TraceSettings } from './settings';
import type { ImportSetting, ImporterId } from './importers';

export interface DrawingFile {
  readonly bytes: Uint8Array;
  /** Without its folder. It gives the title, if none is given. */
  readonly fileName: string;
}

export interface Lettering {
  readonly text: string;
  /** A TrueType, OpenType or WOFF file. Left out, it is the font that we ship. */
  readonly font?: Uint8Array;
}

export type ImportInput = DrawingFile | Lettering;

export interface ImportOptions extends TraceSettings {
  /** These two win over what the file names. */
  readonly title?: string;
  readonly author?: string;
  /** For a file that names none. */
  readonly defaultAuthor?: string;
}

export interface ImportedPiece {
  /** A clean template. */
  readonly text: string;
  readonly shape: PieceShape;
}

export interface ImportResult {
  /** One, or with `split` one for each drawing, in reading order. */
  readonly pieces: readonly ImportedPiece[];
  readonly notes: readonly TraceNote[];
  readonly doubt?: TraceDoubt;
  readonly importer: ImporterId;
  /** The settings that apply to this input. */
  readonly offered: readonly ImportSetting[];
  /** What the drawing's picture covers, in the template's units. Absent if there is no picture. */
  readonly box?: Box;
  /** The one given, or else the one chosen. Absent where none applies. */
  readonly threshold?: number;
}

/** A picture that any page can show as it is. */
export interface PagePicture {
  readonly kind: 'png' | 'jpeg' | 'svg';
  readonly bytes: Uint8Array;
}

/** The worker keeps the input last opened. A job without one is about that. */
interface AboutInput {
  readonly input?: ImportInput;
}

export type Job =
  | ({ readonly kind: 'trace'; readonly options: ImportOptions } & AboutInput)
  | ({ readonly kind: 'picture' } & AboutInput)
  | { readonly kind: 'show'; readonly bytes: Uint8Array }
  | { readonly kind: 'decode'; readonly bytes: Uint8Array; readonly least: PictureSize }
  | { readonly kind: 'encodeJpeg'; readonly pixels: Pixels };

export interface JobResults {
  readonly trace: ImportResult;
  readonly picture: PagePicture | undefined;
  readonly show: PagePicture;
  readonly decode: Pixels;
  readonly encodeJpeg: Uint8Array;
}

export type Answer<Result> = { readonly result: Result } | { readonly refusal: string };

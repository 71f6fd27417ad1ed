/** What the puzzle editor's page and its host in the extension say to each other. */
import type { Point } from '../../core/geometry/polygon';
import type { PuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { FunTemplate } from '../../core/puzzle/scene';
import type { PictureFile } from '../canvas/picture-file';

/** A template that a puzzle names, or why it cannot be used, as in "is missing". */
export type TemplateOrFault = FunTemplate | string;

/** A template that can be added. */
export interface PieceThumbnail {
  /** A file's URI, or the name of a starter. */
  readonly source: string;
  readonly title: string;
  readonly description: string;
  /** SVG path data. */
  readonly outline: string;
}

export type ToPuzzlePage =
  /** `templates` are those that have changed since the last such message, by their paths in the text. */
  | { readonly type: 'text'; readonly text: string; readonly templates: [string, TemplateOrFault][] }
  /** Answers each `edit`, after the text that it led to. */
  | { readonly type: 'edited' }
  /** A string says why the picture cannot be shown. Null stands for the default picture. */
  | { readonly type: 'picture'; readonly picture: PictureFile | string | null }
  | { readonly type: 'thumbnails'; readonly thumbnails: readonly PieceThumbnail[] }
  | { readonly type: 'select'; readonly index: number }
  | { readonly type: 'game'; readonly key: string; readonly game: unknown };

export type FromPuzzlePage =
  | { readonly type: 'ready' }
  /** One undo step. It is dropped unless the text still reads as `before`. */
  | { readonly type: 'edit'; readonly before: PuzzleFile; readonly after: PuzzleFile }
  /** Without a source, the user is asked for files. Without a place, a free one is found. */
  | { readonly type: 'addPiece'; readonly source?: string; readonly at?: Point }
  | { readonly type: 'choosePicture' }
  | { readonly type: 'locateTemplate' | 'openTemplate'; readonly path: string }
  | { readonly type: 'thicken'; readonly index: number }
  | { readonly type: 'openAsText' }
  /** Fills an empty file. */
  | { readonly type: 'start' }
  | { readonly type: 'export'; readonly command: PuzzleExport }
  | { readonly type: 'loadGame'; readonly key: string }
  | { readonly type: 'saveGame'; readonly key: string; readonly game: unknown };

export type PuzzleExport = 'exportGame' | 'exportCutFile' | 'exportPrint';

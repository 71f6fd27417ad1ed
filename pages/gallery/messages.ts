/** What the gallery's page and its host say to each other. */

export interface Card {
  /** The file's path below the folder, which is also the card's key. */
  readonly path: string;
  /** The file's name, if the template has none. */
  readonly title: string;
  readonly author: string | null;
  /** SVG path data in a square of 100. Null if there is no outline to draw. */
  readonly outline: string | null;
  readonly errors: number;
  readonly warnings: number;
  /** The first problem's message. */
  readonly problem: string | null;
}

export type IndexChange =
  | { readonly kind: 'cards'; readonly changed: readonly Card[]; readonly removed: readonly string[] }
  /** Every file has been read, or else the folder could not be. */
  | { readonly kind: 'done'; readonly failure: string | null };

export type ToPage = IndexChange | { readonly kind: 'folder'; readonly uri: string; readonly name: string };

export type ToHost =
  | { readonly kind: 'ready' }
  /** With `keepFocus` it opens beside the gallery, whose keys go on working. */
  | { readonly kind: 'open'; readonly path: string; readonly keepFocus: boolean }
  | { readonly kind: SetAction; readonly cards: readonly Card[] };

/** What can be done with the selected cards. */
export type SetAction = 'install' | 'makePuzzle' | 'saveContactSheet';

/** Kept by the editor across a reload of the window. */
export interface GalleryState {
  readonly uri: string;
}

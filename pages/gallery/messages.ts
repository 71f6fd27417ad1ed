/** What the gallery's page and its host say to each other. */

export interface Card {
  /** The file's path below the folder, which is also the card's key. */
  readonly path: string;
  readonly title: string | null;
  readonly author: string | null;
  /** SVG path data in a square of 100. Null if there is no outline to draw. */
  readonly outline: string | null;
  readonly errors: number;
  readonly warnings: number;
  /** The first problem's message. */
  readonly problem: string | null;
}

export type ToPage =
  | { readonly kind: 'folder'; readonly uri: string; readonly name: string }
  | { readonly kind: 'cards'; readonly changed: readonly Card[]; readonly removed: readonly string[] }
  /** Every file has been read, or else the folder could not be. */
  | { readonly kind: 'done'; readonly failure: string | null };

export type ToHost = { readonly kind: 'ready' } | { readonly kind: 'open'; readonly path: string };

/** Kept by the editor across a reload of the window. */
export interface SavedState {
  readonly uri: string;
}

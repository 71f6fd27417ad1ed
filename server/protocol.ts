/** The private requests that the extension sends to the language server. */
import type { Position, TextEdit } from 'vscode-languageserver';
import type { Intent } from '../core/actions/intent';
import type { Snapshot } from '../core/check/snapshot';

export interface InitializationOptions {
  /** A client command that lets the user pick another language for the URI it is given. */
  readonly changeLanguageCommand?: string;
  /** The client offers `square` itself, so the server adds only the one that names the author. */
  readonly hasSquareSnippet?: boolean;
}

export const SNAPSHOT_REQUEST = 'jigwin/snapshot';

export interface SnapshotParams {
  readonly uri: string;
}

/** Null if the document is not open. */
export type SnapshotResult = Snapshot | null;

export const EDIT_REQUEST = 'jigwin/edit';

export interface EditParams {
  readonly uri: string;
  /** The version that the intent was formed on. */
  readonly version: number;
  readonly intent: Intent;
}

export type EditResult =
  | { readonly kind: 'edits'; readonly edits: TextEdit[] }
  | { readonly kind: 'refused'; readonly reason: string }
  | { readonly kind: 'stale' };

export const VERTICES_REQUEST = 'jigwin/vertices';

export interface VerticesParams {
  readonly uri: string;
  readonly ranges: readonly { readonly start: Position; readonly end: Position }[];
}

/** The vertices whose rows the ranges touch, ascending, and the count of all. Null if the document is not open. */
export type VerticesResult = {
  readonly version: number;
  readonly vertices: number[];
  readonly count: number;
} | null;

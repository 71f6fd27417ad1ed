/** Everything that the preview's page and its host in the extension say to each other. */
import type { Snapshot } from '../../core/check/snapshot';
import type { Intent } from '../../core/actions/intent';
import type { Points } from '../../core/geometry/polygon';
import type { MirrorAxis } from '../../core/geometry/symmetry';
import type { Grid } from '../../core/puzzle/cut';
import type { View } from '../../core/puzzle/scene';
import type { Corners } from '../../core/template/corners';
import type { PictureFile } from '../canvas/picture-file';
import type { ImportHostMessage, ImportPageMessage } from './import/messages';

/** What the page shows, as far as a command needs to know. */
export interface ViewSettings {
  readonly view: View;
  /** The puzzle view's. */
  readonly grid: Grid;
}

/** A puzzle that release 0.2.0 arranged in a preview. */
export interface OldPuzzle {
  readonly grid: Grid;
  /** Its URI. */
  readonly picture?: string;
  /** Template 0 is the preview's own, and the others count from 1. */
  readonly placements: readonly {
    readonly template: number;
    readonly row: number;
    readonly column: number;
  }[];
  /** With their outlines as they were stored, since a file may be gone. */
  readonly templates: readonly {
    readonly uri: string;
    readonly name?: string;
    readonly title?: string | null;
    readonly author?: string | null;
    readonly points: readonly number[];
    readonly corners: Corners | null;
  }[];
}

/** The picture that the puzzle is cut from, or the one behind the piece. */
export type PictureUse = 'puzzle' | 'backdrop';

/** A snapshot with its long lists as typed arrays, which reach the page as bytes and not as JSON. */
export interface PageSnapshot extends Omit<Snapshot, 'lines' | 'ids' | 'points' | 'crossings'> {
  readonly ids: Float64Array;
  readonly points: Points | null;
  readonly crossings: Points;
}

export type HostMessage =
  | { readonly type: 'snapshot'; readonly snapshot: PageSnapshot }
  /** No snapshot can be had. */
  | { readonly type: 'unavailable'; readonly reason: string }
  | { readonly type: 'readOnly'; readonly readOnly: boolean }
  /** The vertices whose rows the text's cursors touch. */
  | { readonly type: 'cursor'; readonly version: number; readonly vertices: readonly number[] }
  /** Answers each `edit`, after the snapshot that it led to. */
  | { readonly type: 'edited'; readonly refusal: string | null }
  | {
      readonly type: 'picture';
      readonly use: PictureUse;
      readonly uri: string;
      readonly name: string;
      readonly file: PictureFile;
    }
  | { readonly type: 'pictureRefused'; readonly use: PictureUse; readonly reason: string }
  | { readonly type: 'forgetOldPuzzle' }
  /** Answers `ready` with the state of a preview that was closed in the middle of a drawing. */
  | { readonly type: 'restore'; readonly state: unknown }
  | ImportHostMessage;

export type PageMessage =
  /** `hasState` is false in a preview that is new, and not reloaded. */
  | { readonly type: 'ready'; readonly hasState: boolean }
  /** The page's whole state while it holds a half-drawn line, and undefined once it no longer does. */
  | { readonly type: 'unfinishedDrawing'; readonly state: unknown }
  /** No event tells when a file's permissions change. */
  | { readonly type: 'checkReadOnly' }
  | { readonly type: 'edit'; readonly version: number; readonly intent: Intent }
  | {
      readonly type: 'selection';
      readonly version: number;
      readonly vertices: readonly number[];
      /** The user picked them in the picture, so the text should show their rows. */
      readonly reveal: boolean;
    }
  /** Runs an action's command, which may ask a question, on this preview's selection. */
  | { readonly type: 'runAction'; readonly id: string }
  | { readonly type: 'goTo'; readonly line: number; readonly character: number }
  | {
      readonly type: 'view';
      readonly settings: ViewSettings;
      readonly mirror: MirrorAxis | undefined;
      /** The URI of the user's picture for the puzzle. */
      readonly picture: string | null;
      /** What is on screen but in no exported board, such as "the zoom". */
      readonly omitted?: readonly string[];
    }
  /** Starts a puzzle file with this template. */
  | { readonly type: 'newPuzzle' }
  /** Sent at each start of the page, until it is answered with `forgetOldPuzzle`. */
  | { readonly type: 'oldPuzzle'; readonly puzzle: OldPuzzle }
  | { readonly type: 'choosePicture'; readonly use: PictureUse }
  /** Asks again for a picture chosen before a reload. */
  | { readonly type: 'reloadPicture'; readonly use: PictureUse; readonly uri: string }
  | ImportPageMessage;

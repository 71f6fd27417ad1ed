/** Everything that the preview's page and its host in the extension say to each other. */
import type { Snapshot } from '../../core/check/snapshot';
import type { Intent } from '../../core/edit/intent';
import type { Box, Points } from '../../core/geometry/polygon';
import type { Grid } from '../../core/puzzle/cut';
import type { FunPlacement } from '../../core/puzzle/placements';
import type { FunTemplate, View } from '../../core/puzzle/scene';
import type { TraceSettings } from '../../import/settings';

/** What the page shows, as far as a command needs to know. */
export interface ViewSettings {
  readonly view: View;
  /** The puzzle view's. */
  readonly grid: Grid;
  readonly otherTemplates?: readonly OtherTemplate[];
  /** Left out, the one fun piece takes the middle cell. */
  readonly placements?: readonly FunPlacement[];
}

/** A template that shares the puzzle with the one being edited. */
export interface OtherTemplate extends FunTemplate {
  readonly uri: string;
}

/** The picture that the puzzle is cut from, or the one behind the piece. */
export type PictureUse = 'puzzle' | 'backdrop';

/** A picture in a form that a page can decode, whatever the user's file was. */
export interface PictureFile {
  readonly kind: 'png' | 'jpeg' | 'svg';
  readonly bytes: Uint8Array;
}

/** What made the outline of an imported template, and what can be changed to trace it again. */
export interface TraceState {
  /** Only those that the user has set. */
  readonly settings: TraceSettings;
  /** The settings that the drawing's importer takes. */
  readonly offered: readonly (keyof TraceSettings)[];
  /** The threshold in use, whether set or chosen. Absent where none applies. */
  readonly threshold?: number;
  /** Why the outline may not be the subject's. */
  readonly doubt?: string;
  /** The settings are those last asked for, and their outline is still being traced. */
  readonly isPending?: boolean;
}

/** The drawing that a template was imported from. */
export interface TracedDrawing extends PictureFile {
  /** Where it lies, in the template's units. */
  readonly box: Box;
  /** It has just been imported, and should be brought into view. */
  readonly isNew: boolean;
}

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
  /** The user has chosen these for the puzzle. */
  | { readonly type: 'otherTemplates'; readonly templates: readonly OtherTemplate[] }
  /** One of them was saved with changes. */
  | { readonly type: 'otherTemplateChanged'; readonly template: OtherTemplate }
  | { readonly type: 'drawing'; readonly drawing: TracedDrawing | null }
  /** Also answers `retrace`: at once as pending, and in the end, with the old settings if it was refused. */
  | { readonly type: 'trace'; readonly trace: TraceState | null }
  /** What tracing again has left out or assumed. */
  | { readonly type: 'traceNotes'; readonly notes: string }
  /** Answers the latest `previewTrace`: an outline to show in place of the text's, until a `trace` that is not pending. */
  | { readonly type: 'tracePreview'; readonly points: Points };

export type PageMessage =
  | { readonly type: 'ready' }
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
      /** The URI of the user's picture for the puzzle. */
      readonly picture: string | null;
      /** What is on screen but in no exported board, such as "the zoom". */
      readonly omitted?: readonly string[];
    }
  | { readonly type: 'chooseTemplates' }
  | { readonly type: 'choosePicture'; readonly use: PictureUse }
  /** Asks again for a picture chosen before a reload. */
  | { readonly type: 'reloadPicture'; readonly use: PictureUse; readonly uri: string }
  /** A finished gesture, which becomes one undo step. */
  | { readonly type: 'retrace'; readonly settings: TraceSettings }
  /** A gesture still under way, which leaves the text alone. It ends in `retrace`, if need be with the old settings. */
  | { readonly type: 'previewTrace'; readonly settings: TraceSettings }
  /** The user is done with the imported drawing and its controls. */
  | { readonly type: 'detachDrawing' };

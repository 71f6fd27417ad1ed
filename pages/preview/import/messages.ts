/** What the import controls of the preview and the extension say to each other. */
import type { Box, Points } from '../../../core/geometry/polygon';
import type { TraceSettings } from '../../../import/settings';
import type { PictureFile } from '../../canvas/picture-file';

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

export type ImportHostMessage =
  | { readonly type: 'drawing'; readonly drawing: TracedDrawing | null }
  /** Also answers `retrace`: at once as pending, and in the end, with the old settings if it was refused. */
  | { readonly type: 'trace'; readonly trace: TraceState | null }
  /** What tracing again has left out or assumed. */
  | { readonly type: 'traceNotes'; readonly notes: string }
  /** Answers the latest `previewTrace`: an outline to show in place of the text's, until a `trace` that is not pending. */
  | { readonly type: 'tracePreview'; readonly points: Points };

export type ImportPageMessage =
  /** A finished gesture, which becomes one undo step. */
  | { readonly type: 'retrace'; readonly settings: TraceSettings }
  /** A gesture still under way, which leaves the text alone. It ends in `retrace`, if need be with the old settings. */
  | { readonly type: 'previewTrace'; readonly settings: TraceSettings }
  /** The user is done with the imported drawing and its controls. */
  | { readonly type: 'detachDrawing' };

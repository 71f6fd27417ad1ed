/** What the preview and the extension say to each other about the drawing that a template was imported from. */
import type { Points } from '../../../core/geometry/polygon';
import type { ImportResult, PlacedPicture } from '../../../import/jobs';
import type { TraceSettings } from '../../../import/settings';

/** What made the outline, and what can be changed to trace it again. */
export interface TraceState extends Pick<ImportResult, 'offered' | 'candidates'> {
  /** Only those that the user has set. */
  readonly settings: TraceSettings;
  /** The values for this drawing of those that are not set, where they differ from the table of settings. */
  readonly defaults: TraceSettings;
  /** Why the outline may be wrong, or why the drawing cannot be read. */
  readonly warning?: string;
  /** The drawing has changed since the outline was traced. */
  readonly isOutdated?: boolean;
  /** The settings are those last asked for, and their outline is still being traced. */
  readonly isPending?: boolean;
}

export type ImportHostMessage =
  /** `isNew` if the drawing has just been imported, and should be brought into view. */
  | { readonly type: 'drawing'; readonly drawing: PlacedPicture | null; readonly isNew?: boolean }
  /** Also answers `retrace`: at once as pending, and at the end, with the old settings if it was refused. */
  | { readonly type: 'trace'; readonly trace: TraceState | null }
  /** What tracing again has left out or assumed, or that it changed nothing. */
  | { readonly type: 'traceNotes'; readonly notes: string }
  /** Answers the latest `previewTrace`. There are no points if it was refused. */
  | { readonly type: 'tracePreview'; readonly points?: Points; readonly isHover?: boolean };

export type ImportPageMessage =
  /** A finished gesture, which becomes one undo step. */
  | { readonly type: 'retrace'; readonly settings: TraceSettings }
  /** Asks for an outline without changing the text: for a gesture under way, or for a click that may follow. */
  | { readonly type: 'previewTrace'; readonly settings: TraceSettings; readonly isHover?: boolean }
  | { readonly type: 'chooseFont' }
  /** The user is done with the imported drawing and its controls. */
  | { readonly type: 'detachDrawing' };

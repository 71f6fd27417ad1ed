import type { Point } from '../../../core/geometry/polygon';
import type { Corners } from '../../../core/template/corners';
import type { Handles } from './handles';
import type { CheckedOutline, Selection } from './outline';

/** The outline and what is selected of it, as a gesture finds them or would leave them. */
export interface EditorState {
  readonly outline: CheckedOutline;
  /** In the order of choosing, so the last is where the keys carry on from. */
  readonly selection: Selection;
  readonly handles: Handles;
  /** The vertex that the gesture holds or aims at. */
  readonly active?: number;
  /** In the file's units: vertices that the active one lines up with. */
  readonly guides?: readonly Point[];
  /** The corners to write if the gesture ends here, where they are too slow to find in each frame. */
  readonly finalCorners?: () => Corners | undefined;
  /** Why the gesture cannot end here. */
  readonly refusal?: string;
  /** Set while keys are held down, which makes one edit when they are let go. */
  readonly held?: { readonly start: EditorState; readonly steps: Point };
}

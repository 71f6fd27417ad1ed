/** What a tool is, and all that it sees of the preview. Tools are listed in `../tools/tools.ts`. */
import type { Intent } from '../../../core/actions/intent';
import type { Box, Point } from '../../../core/geometry/polygon';
import type { MirrorAxis } from '../../../core/geometry/symmetry';
import type { EditorState } from './editor-state';
import type { Interaction } from './interaction';
import type { Magnet } from './magnet';
import type { Projection } from './projection';
import type { Reshaping } from './reshaping';
import type { Stage } from './stage';

/**
 * Turns the pointer and the keys into a new outline. A tool that has a `stage` draws one from nothing, and
 * any other edits the text's. It is made once for each page, so its work outlasts a change of tool.
 */
export interface Tool extends Interaction {
  /** Names it in the saved state. */
  readonly id: string;
  /** `icon` is a path on a 16 × 16 grid, and the key picks the tool. */
  readonly button: { readonly icon: string; readonly key: string };
  /** The user has picked it. */
  enter?(): void;
  /** Plain JSON, which `restore` gets after a reload and must validate. */
  save?(): unknown;
  restore?(saved: unknown): void;
}

export interface ToolHost {
  /** The outline, selection and handles as they are shown. Undefined until the text has had an outline. */
  readonly state: EditorState | undefined;
  readonly projection: Projection;
  /** What the view shows when nothing else sets the stage. */
  readonly viewStage: Stage;
  /** Set while Mirror is on. Only a tool that draws from nothing has to heed it. */
  readonly mirrored: MirrorAxis | undefined;
  /** Where the picture behind the piece lies, in the file's units. */
  readonly backdrop: Box | undefined;
  /** That picture's edges, while it is in sight. */
  readonly magnet: Magnet | undefined;

  /** The start of a gesture. */
  reshaping(state: EditorState): Reshaping;
  select(vertices: Iterable<number>): void;
  /** Shows what a gesture would leave, until it is committed or, with undefined, given up. */
  propose(state: EditorState | undefined): void;
  /** Writes the proposal as one undo step, and keeps its selection. */
  commit(onApplied?: () => void): void;
  /** One undo step. Input waits until the text has caught up, and then `onApplied` is called. */
  apply(intent: Intent, onApplied?: () => void): void;
  /** Brings a place, in the file's units, into sight. */
  reveal(point: Point): void;
  warn(text: string): void;
  /** Goes back to the first tool. */
  leave(): void;
}

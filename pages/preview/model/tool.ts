/** What a tool is, and all that it sees of the preview. Tools are listed in `../tools/tools.ts`. */
import type { Intent } from '../../../core/edit/intent';
import type { Box, Point } from '../../../core/geometry/polygon';
import type { MirrorAxis } from '../../../core/geometry/symmetry';
import type { Pointer } from '../../canvas/input';
import type { Layer, Picture } from '../../canvas/layer';
import type { Theme } from '../../canvas/theme';
import type { Camera, Size, Viewport } from '../../canvas/viewport';
import type { HostMessage, PageMessage, ViewSettings } from '../messages';
import type { Control } from './control';
import type { EditorState } from './editor-state';
import type { Handle, Label } from './handles';
import type { KeyBinding } from './keys';
import type { MirrorPairs } from './mirror';
import type { Projection } from './projection';
import type { Stage } from './stage';

/** Made once for each page, so its work outlasts a change of tool or view. */
export interface Tool {
  /** Names it in the saved state. */
  readonly id: string;
  readonly label: string;
  /** Where its button stands. */
  readonly button: ToolButton;
  /** Its gestures and keys, in the order of the key help. */
  readonly keys: readonly KeyBinding[];
  /** A row of the toolbar while it is active. */
  readonly controls?: readonly Control[];
  /** What to do next, in a few words over the picture. */
  readonly hint?: string;
  /** A card at the foot of the picture. */
  readonly prompt?: { readonly text: string; readonly controls: readonly Control[] };
  /** What a screen reader calls the pane, and says of the picture, if that is not the outline. */
  readonly description?: { readonly pane: string; readonly picture: string };
  /** What it shows that an exported picture lacks: "the game in progress". */
  readonly omittedFromExport?: string;

  /** While this is false its button is disabled, and the tool that was active before it stands in. */
  readonly isAvailable: boolean;
  /** Why it cannot be picked, though it is available. */
  readonly refusal?: string;
  /** It works on the outline in the text: the selection shows, and it rests while the text cannot be drawn. */
  readonly editsOutline?: boolean;
  /** What the board holds, in place of the view's own stage. */
  stage?(view: Stage): Stage;
  /** The user has picked it. */
  enter?(): void;

  /** In pixels: a press that strays no farther is a click. */
  readonly clickSlack?: number;
  /** Undefined where the press takes hold of nothing, so that a drag pans. */
  press(pointer: Pointer): DragHandler | undefined;
  /** A drag from here, which the first tool has no use for, picks this tool and becomes its own. */
  claims?(pointer: Pointer): boolean;
  /** A click that took hold of nothing. */
  click?(pointer: Pointer): void;
  /** Undefined when the pointer leaves the pane. */
  hover?(pointer: Pointer | undefined): void;
  /** The context menu is about to open here. */
  aimMenu?(point: Point): void;
  /** A CSS cursor. */
  cursor(pointer: Pointer): string;
  /** Ctrl+Z and Ctrl+Y reach the text only if the tool has no function for them. */
  readonly history?: { undo?(): void; redo?(): void };

  paint(painter: Painter): void;
  /** Sees every message from the extension, active or not. */
  receive?(message: HostMessage): void;
  /** Plain JSON, which `restore` gets after a reload. */
  save?(): unknown;
  restore?(saved: unknown): void;
}

export type ToolButton =
  /** Beside the picture. `icon` is a path on a 16 × 16 grid, and the key picks the tool. */
  | { readonly place: 'toolbox'; readonly icon: string; readonly key: string }
  /**
   * In a row of the toolbar. Such a tool is picked on top of another, and Esc or its button goes back.
   * With `label`, the button reads so while the tool is active.
   */
  | { readonly place: 'puzzle' | 'backdrop' | 'tracing'; readonly label?: string };

/** What a press has taken hold of. It ends in one of `click`, `drop` and `cancel`. */
export interface DragHandler {
  readonly move: (pointer: Pointer) => void;
  readonly click?: () => void;
  readonly drop?: () => void;
  readonly cancel: () => void;
}

export interface ToolHost {
  /** The outline, selection and handles as they are shown. Undefined until the text has had an outline. */
  readonly state: EditorState | undefined;
  /** The text is a template, or could become one. */
  readonly canDraw: boolean;
  readonly readOnly: boolean;
  settings: ViewSettings;
  readonly stage: Stage;
  /** What the view shows when no tool sets the stage. */
  readonly viewStage: Stage;
  readonly viewport: Viewport;
  readonly projection: Projection;
  readonly size: Size;
  /** Set while Mirror is on. */
  readonly mirrored: MirrorAxis | undefined;
  /** The text's outline, paired up, while Mirror is on. */
  readonly mirror: MirrorPairs | undefined;
  camera: Camera;
  /** Where the picture behind the piece lies, in the file's units. */
  backdrop: Box | undefined;

  select(vertices: Iterable<number>): void;
  /** Shows what a gesture would leave, until it is committed or, with undefined, given up. */
  propose(state: EditorState | undefined): void;
  /** Applies the proposal's intent, if it has one, and keeps its selection. */
  commit(): void;
  /** One undo step. Input waits until the text has caught up, and then `onApplied` is called. */
  apply(intent: Intent, onApplied?: () => void): void;
  /** Brings a place, in the file's units, into sight. */
  reveal(point: Point): void;
  /** Changes some settings, and fits the board to the pane. */
  show(settings: Partial<ViewSettings>): void;
  warn(text: string): void;
  /** Hands back to the tool that was active before. */
  leave(): void;
  post(message: PageMessage): void;
}

/** One frame of the overlay. What a tool does not paint or show in a frame is gone. */
export interface Painter {
  /** Cleared, and drawn on in CSS pixels. */
  readonly layer: Layer;
  readonly theme: Theme;
  readonly projection: Projection;
  /** Undefined while it is outside the pane. */
  readonly pointer: Pointer | undefined;
  readonly isDragging: boolean;
  /** The picture that the puzzle is cut from. */
  puzzlePicture(): Picture;
  showLabels(labels: readonly Label[]): void;
  /** The vertex's id and coordinates. */
  showReading(handle: Handle): void;
  /** Canvases of the tool's own, under the overlay. */
  showLayers(...layers: Layer[]): void;
  /** Asks for another frame within so many milliseconds. Each frame asks anew. */
  requestFrame(delay?: number): void;
}

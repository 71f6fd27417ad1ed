import type { Pointer } from '../../canvas/input';
import type { Layer } from '../../canvas/layer';
import type { Theme } from '../../canvas/theme';
import type { Control } from './control';
import type { Handle, Label } from './handles';
import type { KeyBinding } from './keys';
import type { Projection } from './projection';
import type { Stage } from './stage';

/** What takes the pane's input and paints over the board: a tool of the outline editor, or a mode. */
export interface Interaction {
  readonly label: string;
  /** Its gestures and keys, in the order of the key help. */
  readonly keys: readonly KeyBinding[];
  /** A row of the toolbar while it is active. */
  readonly controls?: readonly Control[];
  /** What to do next, in a few words over the picture. */
  readonly hint?: string;
  readonly description?: InteractionDescription;
  readonly draft?: UnfinishedWork;
  /** What the board holds in place of the view's own stage, which has the text's outline. */
  stage?(view: Stage): Stage;

  press(pointer: Pointer): DragHandler | undefined;
  /** Undefined when the pointer leaves the pane. */
  hover?(pointer: Pointer | undefined): void;
  /** A CSS cursor. */
  cursor(pointer: Pointer): string;
  paint(painter: Painter): void;
}

/** For an interaction that shows something other than the text's outline. */
export interface InteractionDescription {
  /** What a screen reader calls the pane, and what it says of the picture. */
  readonly pane: string;
  readonly picture: string;
  /** How an export names what it leaves out: "the game in progress". */
  readonly omittedFromExport: string;
}

/** Work that is not in the text, such as a half-drawn line. Backspace and undo go to it first. */
export interface UnfinishedWork {
  /** It holds something that would be lost with the page, and is worth keeping. */
  readonly isStarted?: boolean;
  /** False if there was no step to take. */
  step(direction: 'undo' | 'redo'): boolean;
  removeLast?(): void;
  /** Forgets all its steps. */
  reset?(): void;
}

/** What a press has taken hold of. It ends in one of `click`, `drop` and `cancel`. Without `move`, a drag pans. */
export interface DragHandler {
  /** In pixels: a press that strays no farther is a click. */
  readonly slack?: number;
  readonly move?: (pointer: Pointer) => void;
  readonly click?: () => void;
  readonly drop?: () => void;
  readonly cancel?: () => void;
}

/** A card at the foot of the picture. */
export interface PromptCard {
  readonly text: string;
  readonly controls: readonly Control[];
}

/** One frame of the overlay. What is not painted or shown in a frame is gone. */
export interface Painter {
  /** Cleared, and drawn on in CSS pixels. */
  readonly layer: Layer;
  readonly theme: Theme;
  readonly projection: Projection;
  /** Undefined while it is outside the pane. */
  readonly pointer: Pointer | undefined;
  readonly isDragging: boolean;
  showLabels(labels: readonly Label[]): void;
  /** The vertex's id and coordinates. */
  showReading(handle: Handle): void;
  /** Further canvases, under the overlay. */
  showLayers(...layers: Layer[]): void;
  /** Asks for another frame within so many milliseconds. Each frame asks anew. */
  requestFrame(delay?: number): void;
}

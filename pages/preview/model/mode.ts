import type { Box, Point, Points } from '../../../core/geometry/polygon';
import type { Camera, Size } from '../../canvas/viewport';
import type { PageMessage, PageSnapshot, ViewSettings } from '../messages';
import type { Interaction, PromptCard } from './interaction';
import type { Projection } from './projection';
import type { Stage } from './stage';

/** Takes the pane over from the outline editor for another job, such as a game. Esc leaves it. */
export interface Mode extends Interaction {
  /** While this is false it rests, and the outline editor has the pane. */
  readonly isAvailable: boolean;
  readonly prompt?: PromptCard;
}

/** All that a mode sees of the preview. */
export interface ModeHost {
  readonly snapshot: PageSnapshot | undefined;
  readonly readOnly: boolean;
  readonly settings: ViewSettings;
  readonly stage: Stage;
  /** What the view shows when nothing else sets the stage. */
  readonly viewStage: Stage;
  readonly projection: Projection;
  readonly size: Size;
  camera: Camera;
  /** Where the picture behind the piece lies, in the file's units. */
  backdrop: Box | undefined;
  /** An outline to show in place of the text's. */
  provisional: Points | undefined;
  /** The mode that has the pane. */
  readonly mode: Mode | undefined;

  enter(mode: Mode): void;
  leave(): void;
  /** Changes some settings, and fits the board to the pane. */
  show(settings: Partial<ViewSettings>): void;
  /** Brings a place, in the file's units, into sight. */
  reveal(point: Point): void;
  warn(text: string): void;
  post(message: PageMessage): void;
}

/** For a mode's button. */
export function toggleMode(host: ModeHost, mode: Mode): void {
  if (host.mode === mode) host.leave();
  else host.enter(mode);
}

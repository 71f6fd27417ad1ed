import type { HostMessage } from '../messages';
import type { Control } from '../model/control';
import type { Mode, ModeHost } from '../model/mode';
import type { Backdrop } from './backdrop';
import type { Part } from './controls';
import type { PuzzlePicture } from './puzzle-picture';

/** A part of the page other than the outline editor. Plugins are listed in `../plugins.ts`. */
export interface Plugin {
  /** Names it in the saved state. */
  readonly id: string;
  /** Rows of the toolbar, each of which hides itself when it does not apply. */
  readonly rows: readonly Part[];
  /** If it has the pane, it gets it back after a reload. */
  readonly mode?: Mode;
  /** Sees every message from the extension. */
  receive?(message: HostMessage): void | Promise<void>;
  /** Plain JSON, which `restore` gets after a reload and must validate. */
  save?(): unknown;
  restore?(saved: unknown): void;
}

export interface PluginHost {
  readonly session: ModeHost;
  readonly backdrop: Backdrop;
  readonly puzzlePicture: PuzzlePicture;
  readonly control: (control: Control) => Part;
  readonly requestRender: () => void;
}

export type PluginType = new (host: PluginHost) => Plugin;

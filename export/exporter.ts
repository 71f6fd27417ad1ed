import type { Scene, View } from '../core/puzzle/scene';

export interface ExportSettings {
  /** The width in pixels. Each exporter has a default. */
  readonly size?: number;
  /** A picture file for the puzzle view to cut, in place of the default picture. */
  readonly picture?: Uint8Array;
  /** The board's width in millimetres. */
  readonly cut?: number;
}

export interface ExportedFile {
  readonly bytes: Uint8Array;
  /** Its size in a few words, for the user. */
  readonly summary: string;
  /** A sentence that the user should read before using the file. */
  readonly note?: string;
}

export type ExportPurpose = 'picture' | 'game' | 'cut file';

/** One kind of file that a scene can be saved as. */
export interface Exporter {
  /** Names it in a file dialog. */
  readonly label: string;
  /** In lower case, without the dot. */
  readonly suffix: string;
  readonly purpose: ExportPurpose;
  /** The views that it can save. The first is its default. */
  readonly views: readonly View[];
  /** The settings that it heeds. */
  readonly settings: readonly (keyof ExportSettings)[];
  /** Rejects with a `Refusal` if the scene cannot be saved so, or a `PictureRefusal` if the picture is at fault. */
  write(scene: Scene, settings: ExportSettings): Promise<ExportedFile> | ExportedFile;
}

export const EVERY_VIEW: readonly View[] = ['neighbours', 'puzzle', 'piece'];

/** The narrowest and the widest board to cut, in millimetres. */
export const CUT_LIMITS = { least: 10, most: 5000 } as const;
export const DEFAULT_CUT = 300;

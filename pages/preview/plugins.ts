import { BackdropPlugin } from './backdrop/backdrop-plugin';
import { ImportPlugin } from './import/import-plugin';
import type { PluginType } from './page/plugin';
import { OldPuzzlePlugin } from './puzzle-view/old-puzzle-plugin';
import { PuzzleViewPlugin } from './puzzle-view/puzzle-view-plugin';

/** In the order of their rows in the toolbar. */
export const PLUGINS: readonly PluginType[] = [
  PuzzleViewPlugin,
  BackdropPlugin,
  ImportPlugin,
  OldPuzzlePlugin,
];

import type { Box } from '../../../core/geometry/polygon';
import { MAX_REACH, normalizingTransform } from '../../../core/puzzle/normalize';
import type { Normalization } from '../../../core/puzzle/normalize';
import { buildScene } from '../../../core/puzzle/scene';
import type { Outline, Scene } from '../../../core/puzzle/scene';
import type { ViewSettings } from '../messages';

/** What the board holds, and how the file's units lie on it. It stays the same throughout a gesture. */
export interface Stage {
  readonly scene: Scene | undefined;
  readonly transform: Normalization;
  /** The part of the board that a fitted camera shows. */
  readonly frame: Box;
}

/** In the file's units: where the pen draws in an empty file. */
export const BLANK_SHEET: Box = { left: 0, top: 0, right: 100, bottom: 100 };

const SHEET_REACH = 0.54;

export function pieceStage(outline: Outline, settings: ViewSettings): Stage {
  const scene = buildScene(outline, settings);
  const { transform, width, height } = scene;
  const frame =
    scene.view === 'piece' ? around(transform, MAX_REACH) : { left: 0, top: 0, right: width, bottom: height };
  return { scene, transform, frame };
}

/** A sheet to draw on. It is never turned, since a new outline gets corners of its own. */
export function sheetStage({ left, top, right, bottom }: Box, outline: Outline | undefined): Stage {
  const transform = normalizingTransform(Float64Array.of(left, top, right, bottom), null);
  const scene =
    outline && buildScene({ points: outline.points, corners: null }, { view: 'piece', transform });
  const placed = scene?.transform ?? transform;
  return { scene, transform: placed, frame: around(placed, SHEET_REACH) };
}

function around({ to }: Normalization, reach: number): Box {
  return { left: to.x - reach, top: to.y - reach, right: to.x + reach, bottom: to.y + reach };
}

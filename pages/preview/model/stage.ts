import { boundingBox, toPoints } from '../../../core/geometry/polygon';
import type { Box, Points } from '../../../core/geometry/polygon';
import { transformPoints } from '../../../core/geometry/transform';
import { MAX_REACH, normalizingTransform } from '../../../core/puzzle/normalize';
import type { Normalization } from '../../../core/puzzle/normalize';
import { buildScene } from '../../../core/puzzle/scene';
import type { Outline, Scene, View } from '../../../core/puzzle/scene';
import type { ViewSettings } from '../messages';

/** What the board holds, and how the file's units lie on it. It stays the same throughout a gesture. */
export interface Stage {
  /** The view that it belongs to. A sheet to draw on belongs to none. */
  readonly view: View | undefined;
  readonly outline: Outline | undefined;
  /** In the file's units: the box round the outline, or the sheet. */
  readonly extent: Box;
  readonly scene: Scene | undefined;
  readonly transform: Normalization;
  /** The part of the board that a fitted camera shows. */
  readonly frame: Box;
}

/** In the file's units: where the pen draws in an empty file. */
export const BLANK_SHEET: Box = { left: 0, top: 0, right: 100, bottom: 100 };

/** In cells. */
const SHEET_MARGIN = 0.04;

export function viewStage(outline: Outline | undefined, settings: ViewSettings): Stage {
  if (!outline) return { ...sheetStage(BLANK_SHEET, outline), view: settings.view };
  const scene = buildScene(outline, settings);
  const { transform, width, height } = scene;
  const frame =
    scene.view === 'piece'
      ? around(toPoints([transform.to]), MAX_REACH)
      : { left: 0, top: 0, right: width, bottom: height };
  return { view: settings.view, outline, extent: boundingBox(outline.points), scene, transform, frame };
}

/** A sheet to draw on. It is never turned, since a new outline gets corners of its own. */
export function sheetStage(extent: Box, outline: Outline | undefined): Stage {
  const sheet = Float64Array.of(extent.left, extent.top, extent.right, extent.bottom);
  const upright = normalizingTransform(sheet, null);
  const scene =
    outline && buildScene({ points: outline.points, corners: null }, { view: 'piece', transform: upright });
  const transform = scene?.transform ?? upright;
  const frame = around(transformPoints(transform, sheet), SHEET_MARGIN);
  return { view: undefined, outline, extent, scene, transform, frame };
}

function around(points: Points, margin: number): Box {
  const { left, top, right, bottom } = boundingBox(points);
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

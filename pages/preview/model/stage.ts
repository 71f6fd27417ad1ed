import { boundingBox } from '../../../core/geometry/polygon';
import type { Box, Points } from '../../../core/geometry/polygon';
import { transformPoints } from '../../../core/geometry/transform';
import { MAX_REACH, normalizingTransform } from '../../../core/puzzle/normalize';
import type { Normalization } from '../../../core/puzzle/normalize';
import { buildScene } from '../../../core/puzzle/scene';
import type { Outline, Scene } from '../../../core/puzzle/scene';
import type { ViewSettings } from '../messages';
import { ringOf } from './outline';

/** What the board holds, and how the file's units lie on it. It stays the same throughout a gesture. */
export interface Stage {
  readonly scene: Scene | undefined;
  readonly transform: Normalization;
  /** The part of the board that a fitted camera shows. */
  readonly frame: Box;
}

/** In the file's units: where the pen draws in an empty file. */
export const BLANK_SHEET: Box = { left: 0, top: 0, right: 100, bottom: 100 };

/** In cells. */
const SHEET_MARGIN = 0.04;

export function pieceStage(outline: Outline, settings: ViewSettings): Stage {
  const scene = buildScene(outline, settings);
  const { transform, width, height } = scene;
  const frame =
    scene.view === 'piece'
      ? around(ringOf([transform.to]), MAX_REACH)
      : { left: 0, top: 0, right: width, bottom: height };
  return { scene, transform, frame };
}

/** A sheet to draw on. It is never turned, since a new outline gets corners of its own. */
export function sheetStage({ left, top, right, bottom }: Box, outline: Outline | undefined): Stage {
  const sheet = Float64Array.of(left, top, right, bottom);
  const upright = normalizingTransform(sheet, null);
  const scene =
    outline && buildScene({ points: outline.points, corners: null }, { view: 'piece', transform: upright });
  const transform = scene?.transform ?? upright;
  return { scene, transform, frame: around(transformPoints(transform, sheet), SHEET_MARGIN) };
}

function around(points: Points, margin: number): Box {
  const { left, top, right, bottom } = boundingBox(points);
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

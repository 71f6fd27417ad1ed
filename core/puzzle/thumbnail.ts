import { boundingBox, longerSide } from '../geometry/polygon';
import { decimated } from '../geometry/decimate';
import { scalePoints, transformPoints } from '../geometry/transform';
import { normalizingTransform } from './normalize';
import type { Outline } from './scene';

export const THUMBNAIL_SIZE = 100;
const MOST_VERTICES = 2000;

/** SVG path data for the piece as it would lie in a puzzle, fitted to a square of `THUMBNAIL_SIZE`. */
export function thumbnailPath({ points, corners }: Outline): string {
  const upright = transformPoints(normalizingTransform(points, corners), points);
  const box = boundingBox(upright);
  const { left, top, right, bottom } = box;
  const scale = THUMBNAIL_SIZE / (longerSide(box) || 1);
  const centre = (low: number, high: number): number => (THUMBNAIL_SIZE - (low + high) * scale) / 2;
  const thinned = decimated(scalePoints(upright, scale, centre(left, right), centre(top, bottom)), 0.1);
  // A spiky outline survives thinning, and no thumbnail can show more than this.
  const step = Math.ceil(thinned.length / 2 / MOST_VERTICES) | 1;
  const kept = thinned.filter((_, index) => (index >> 1) % step === 0);
  return `M${Array.from(kept, (value) => Math.round(value * 10) / 10).join(' ')}Z`;
}

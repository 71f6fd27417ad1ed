import assert from 'node:assert/strict';
import { signedArea } from '../../../core/geometry/polygon';
import { rasterize } from '../../../core/geometry/rasterize';
import { scalePoints } from '../../../core/geometry/transform';
import { isSimple } from '../../oracle';

/** Simple pieces that all run clockwise and add up to the board, and no pixel in two of them or none. */
export function assertTiles(scene, message, simple = isSimple) {
  assert.ok(
    scene.pieces.every(({ points }) => simple(points) && signedArea(points) > 0),
    message,
  );
  const area = scene.pieces.reduce((sum, { points }) => sum + signedArea(points), 0);
  assert.ok(Math.abs(area - scene.width * scene.height) < 1e-9, message);
  const polygons = scene.pieces.map(({ points }) => scalePoints(points, 30));
  const upwards = rasterize(polygons, 30 * scene.width, 30 * scene.height).owners;
  const downwards = rasterize(polygons.toReversed(), 30 * scene.width, 30 * scene.height).owners;
  assert.ok(
    upwards.every((owner, i) => owner + downwards[i] === polygons.length + 1),
    message,
  );
}

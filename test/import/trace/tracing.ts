import assert from 'node:assert/strict';
import { boundingBox, signedArea } from '../../../core/geometry/polygon';
import { isSimple } from '../../oracle';
import { worker } from '../importing';

/** The result, with the points of each piece and all that the notes say. */
export async function trace(bytes, settings = {}) {
  const result = await worker.open({ bytes, fileName: 'picture' }).trace(settings);
  const outlines = result.pieces.map(({ shape }) => shape.points);
  for (const points of outlines) assert.ok(isSimple(points));
  return { ...result, outlines, said: result.notes.map(({ message }) => message).join(' ') };
}

/** The area within 5%, and the box within 2.5% of its width. */
export function assertNear(points, { area, box }) {
  const found = Object.values(boundingBox(points));
  const isNear = (side, i) => Math.abs(side - box[i]) <= 0.025 * (box[2] - box[0]);
  assert.ok(found.every(isNear), `box ${found}, not ${box}`);
  if (area)
    assert.ok(Math.abs(signedArea(points) / area - 1) <= 0.05, `area ${signedArea(points)}, not ${area}`);
}

/** One outline, offered without a warning. */
export function assertOutline({ outlines, warning }, expected) {
  assert.equal(warning, undefined);
  assert.equal(outlines.length, 1);
  assertNear(outlines[0], expected);
}

export const boxOf = (left, top, right, bottom) => ({ left, top, right, bottom });
export const at = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] }));

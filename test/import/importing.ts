import assert from 'node:assert/strict';
import { join } from 'node:path';
import { boundingBox, signedArea } from '../../core/geometry/polygon';
import { PictureWorker } from '../../import/picture-worker';

export const DIST = join(__dirname, '../../dist');
export const INPUTS = join(__dirname, '../inputs');

/** The built worker, shared by all tests. */
export const worker = new PictureWorker({ folder: DIST });

export function pointsIn(template) {
  const rows = template.split('\r\n').filter((line) => /^\d/.test(line));
  return Float64Array.from(rows.flatMap((row) => row.split(',').slice(1).map(Number)));
}

/** The result, with its first piece and its messages at hand. */
export async function importInput(input, options = {}) {
  const result = await worker.open(input).trace(options);
  const [{ text }] = result.pieces;
  const [notes, warnings] = [result.notes, result.warnings].map((list) => list.map(({ message }) => message));
  return { ...result, text, points: pointsIn(text), notes, warnings };
}

export function importBytes(bytes, { fileName = 'drawing', ...options } = {}) {
  return importInput({ bytes, fileName }, options);
}

/** The area within 2%, the box within 1% of its width, and the vertices exactly. */
export function assertShape(points, { area, box, vertices }) {
  if (vertices) assert.equal(points.length / 2, vertices, `vertices: ${points.join(' ')}`);
  if (area)
    assert.ok(Math.abs(signedArea(points) / area - 1) <= 0.02, `area ${signedArea(points)}, not ${area}`);
  if (!box) return;
  const found = Object.values(boundingBox(points));
  const isNear = (side, i) => Math.abs(side - box[i]) <= 0.01 * (box[2] - box[0]);
  assert.ok(found.every(isNear), `box ${found}, not ${box}`);
}

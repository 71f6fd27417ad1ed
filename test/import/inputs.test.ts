import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import inPolygon from 'point-in-polygon';
import { checkText } from '../../core/check/check';
import { boundingBox, signedArea } from '../../core/geometry/polygon';
import expected from '../inputs/expected.json';
import { INPUTS, importBytes } from './importing';

/** What every input shows, on a page of 100 by 100. */
const HOUSE = [
  [20, 45],
  [50, 20],
  [80, 45],
  [80, 90],
  [20, 90],
];

const GENERATED = {
  'plain.bmp'() {
    const side = 400;
    const bytes = Buffer.alloc(54 + 3 * side * side, 255).fill(0, 0, 54);
    bytes.write('BM');
    const header = { 2: bytes.length, 10: 54, 14: 40, 18: side, 22: side, 26: 1 + (24 << 16) };
    for (const [at, value] of Object.entries(header)) bytes.writeUInt32LE(value, Number(at));
    for (let pixel = 0; pixel < side * side; pixel++) {
      const [x, y] = [(pixel % side) + 0.5, side - Math.floor(pixel / side) - 0.5];
      if (inPolygon([x / 4, y / 4], HOUSE)) bytes.set([46, 58, 176], 54 + 3 * pixel);
    }
    return bytes;
  },
  'hairline-in-a-large-scan.png'() {
    const side = 5000;
    const data = new Uint8Array(side * side).fill(255);
    for (const [index, from] of HOUSE.entries()) {
      for (let step = 0; step < side; step++) {
        const [x, y] = from.map((start, axis) =>
          Math.round(50 * (start + ((HOUSE.at(index - 1)[axis] - start) * step) / side)),
        );
        data[y * side + x] = 0;
      }
    }
    return encode({ width: side, height: side, data, channels: 1 }, { zlib: { level: 1 } });
  },
};

describe('the kinds of file that people have, with no setting', () => {
  it('has an answer for each file', () => {
    const files = readdirSync(INPUTS).filter((name) => name !== 'expected.json');
    assert.deepEqual([...files, ...Object.keys(GENERATED)].sort(), Object.keys(expected).sort());
  });

  for (const [fileName, { area, box, orNote, orRefused }] of Object.entries(expected)) {
    it(fileName, async () => {
      const bytes = GENERATED[fileName]?.() ?? readFileSync(join(INPUTS, fileName));
      const result = await importBytes(bytes, { fileName }).catch((error) => error);
      if (result instanceof Error) {
        if (!orRefused) throw result;
        return assert.match(result.message, /line \d|rings/i);
      }
      const { points, notes, warning, text } = result;
      if (orNote) return assert.match(notes.join(), RegExp(orNote));
      assert.equal(warning, undefined);
      assert.ok(Math.abs(signedArea(points) / area - 1) <= 0.05, `area ${signedArea(points)}`);
      const found = Object.values(boundingBox(points));
      assert.ok(
        found.every((side, i) => Math.abs(side - box[i]) <= 0.025 * (box[2] - box[0])),
        `box ${found}`,
      );
      assert.deepEqual(checkText(text).problems, []);
    });
  }
});

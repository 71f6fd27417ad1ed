import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findRingFaults } from '../../../core/geometry/simple-polygon';
import { pairs } from '../../oracle';

const ALL = 10_000;
const START = [0, 0, 2, 0, 4, 0, 4, 4, 4, 4, 0, 4];

/** From a place on the grid to its coordinate. Tenths lie on one line as decimals, but not as doubles. */
const GRIDS = {
  'whole numbers': (step) => step,
  tenths: (step) => step / 10,
  'too many digits': (step) => step / 7,
  'too many digits at times': (step) => (step === 2 ? 0.2 + 1e-16 : step / 10),
};

describe('findRingFaults, as vertices move, come and go', () => {
  const vertex = fc.tuple(fc.nat(4), fc.nat(4));
  const splice = fc.tuple(fc.nat(), fc.nat(2), fc.array(vertex, { maxLength: 2 }));
  const splices = fc.array(splice, { minLength: 40, maxLength: 40 });

  for (const [name, coordinateOf] of Object.entries(GRIDS)) {
    it(`finds the same with the last simple ring as without, in ${name}`, () => {
      let simple = 0;
      const property = fc.property(splices, (steps) => {
        let last = findRingFaults(Float64Array.from(START, coordinateOf), ALL);
        for (const [place, removed, added] of steps) {
          const vertices = pairs(last.lastSimple.ring);
          const points = added.map((point) => point.map(coordinateOf));
          const next = Float64Array.from(
            vertices.toSpliced(place % (vertices.length + 1), removed, ...points).flat(),
          );
          const fresh = findRingFaults(next, ALL);
          last = findRingFaults(next, ALL, last);
          assert.deepEqual([last.flat, last.contacts], [fresh.flat, fresh.contacts]);
          if (fresh.lastSimple) simple++;
        }
      });
      fc.assert(property, { seed: 1, numRuns: 125 });
      assert.ok(simple > 500 && simple < 4500, `${simple} of 5,000 were simple`);
    });
  }
});

import { TARGETS } from './targets';

describe('a short, seeded fuzzing', () => {
  for (const [name, { fuzz, runs }] of Object.entries(TARGETS)) {
    it(`finds no fault in ${name}`, () => fuzz({ seed: 1, numRuns: 2 * runs }));
  }
});

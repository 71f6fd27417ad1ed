import { fuzzServer } from './server';
import { fuzzTemplates } from './templates';

/** Each takes fast-check's `seed` and `numRuns`. `runs` is about a second's worth. */
export const TARGETS = {
  templates: { fuzz: fuzzTemplates, runs: 400 },
  server: { fuzz: fuzzServer, runs: 60 },
};

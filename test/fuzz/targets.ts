import { fuzzPointLists } from './point-lists';
import { fuzzServer } from './server';
import { fuzzTemplates } from './templates';

/** Each takes fast-check's `seed` and `numRuns`. `runs` is about a second's worth. */
export const TARGETS = {
  templates: { fuzz: fuzzTemplates, runs: 400 },
  'point-lists': { fuzz: fuzzPointLists, runs: 200 },
  server: { fuzz: fuzzServer, runs: 60 },
};

import {
  fuzzBitmaps,
  fuzzDrawings,
  fuzzDxfOutlines,
  fuzzExportedPieces,
  fuzzLettering,
  fuzzSvgStyles,
} from './importers';
import { fuzzPointLists } from './point-lists';
import { fuzzServer } from './server';
import { fuzzTemplates } from './templates';

/** Each takes fast-check's `seed` and `numRuns`. `runs` is about a second's worth. */
export const TARGETS = {
  templates: { fuzz: fuzzTemplates, runs: 100 },
  'point-lists': { fuzz: fuzzPointLists, runs: 200 },
  'svg-styles': { fuzz: fuzzSvgStyles, runs: 150 },
  'dxf-outlines': { fuzz: fuzzDxfOutlines, runs: 100 },
  'exported-pieces': { fuzz: fuzzExportedPieces, runs: 8 },
  drawings: { fuzz: fuzzDrawings, runs: 3 },
  bitmaps: { fuzz: fuzzBitmaps, runs: 25 },
  lettering: { fuzz: fuzzLettering, runs: 3 },
  server: { fuzz: fuzzServer, runs: 15 },
};

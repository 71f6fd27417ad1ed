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
  templates: { fuzz: fuzzTemplates, runs: 400 },
  'point-lists': { fuzz: fuzzPointLists, runs: 200 },
  'svg-styles': { fuzz: fuzzSvgStyles, runs: 300 },
  'dxf-outlines': { fuzz: fuzzDxfOutlines, runs: 200 },
  'exported-pieces': { fuzz: fuzzExportedPieces, runs: 15 },
  drawings: { fuzz: fuzzDrawings, runs: 6 },
  bitmaps: { fuzz: fuzzBitmaps, runs: 40 },
  lettering: { fuzz: fuzzLettering, runs: 5 },
  server: { fuzz: fuzzServer, runs: 60 },
};

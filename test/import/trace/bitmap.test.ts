/** The tracer's work on runs of pixels, against the same work done pixel by pixel. */
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { squaredDistancesToInk } from '../../../import/trace/bitmap/distance';
import { closingOf, dilate } from '../../../import/trace/bitmap/morphology';
import { planeWhere } from '../../../import/trace/bitmap/plane';
import { findRegions } from '../../../import/trace/bitmap/regions';
import { forEachPixel, intersect, rimOf, runsOf, subtract } from '../../../import/trace/bitmap/runs';
import { findLinks, shortestLinks, widestNeededGap } from '../../../import/trace/join/links';

const SIZE = { width: 37, height: 29 };
const ALL = Array.from({ length: SIZE.width * SIZE.height }, (_, pixel) => pixel);

const xOf = (pixel) => pixel % SIZE.width;
const yOf = (pixel) => Math.floor(pixel / SIZE.width);
const squared = (a, b) => (xOf(a) - xOf(b)) ** 2 + (yOf(a) - yOf(b)) ** 2;
const without = (pixels, others) => pixels.filter((pixel) => !others.includes(pixel));
const near = (pixels, radius) => ALL.filter((a) => pixels.some((b) => squared(a, b) <= radius ** 2));
const isAtEdge = (pixel) => xOf(pixel) % (SIZE.width - 1) === 0 || yOf(pixel) % (SIZE.height - 1) === 0;
const planeOf = (pixels) => planeWhere(SIZE, (pixel) => pixels.includes(pixel));
const runs = (pixels) => runsOf(planeOf(pixels));

function pixelsOf(set) {
  const pixels = [];
  forEachPixel(set, (pixel) => pixels.push(pixel));
  return pixels;
}

/** A few discs, some of them single pixels, and some across the edge. */
const blots = fc
  .array(fc.tuple(fc.constantFrom(...ALL), fc.nat(6)), { minLength: 1, maxLength: 7 })
  .map((discs) => ALL.filter((pixel) => discs.some(([centre, r]) => squared(pixel, centre) <= r * r)));
const radii = fc.nat(20).map((halves) => halves / 2);
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 60 });

/** The pixels that hang together by steps of at most this squared length. */
function groupsOf(pixels, step) {
  const rest = new Set(pixels);
  const groups = [];
  for (const first of rest) {
    const group = [first];
    rest.delete(first);
    for (const pixel of group)
      for (const other of rest) if (squared(pixel, other) <= step && rest.delete(other)) group.push(other);
    groups.push(group.sort((a, b) => a - b));
  }
  return groups;
}

describe('runs of pixels', () => {
  it('are intersected and subtracted as sets are', () =>
    holds(blots, blots, (a, b) => {
      assert.deepEqual(pixelsOf(subtract(runs(a), runs(b))), without(a, b));
      assert.deepEqual(pixelsOf(intersect(runs(a), runs(b))), without(a, without(a, b)));
    }));

  it('have a rim of the pixels beside a blank one', () =>
    holds(blots, (pixels) => {
      const ink = pixels.filter((pixel) => !isAtEdge(pixel));
      assert.deepEqual(
        pixelsOf(rimOf(runs(ink), SIZE.width)),
        without(ink, without(ink, near(without(ALL, ink), 1))),
      );
    }));

  it('are dilated and closed by a disc', () =>
    holds(blots, radii, (ink, radius) => {
      const dilated = near(ink, radius);
      assert.deepEqual(pixelsOf(dilate(runs(ink), radius, SIZE)), dilated);
      assert.deepEqual(
        pixelsOf(closingOf(runs(ink), radius, SIZE)),
        without(ALL, near(without(ALL, dilated), radius)),
      );
    }));

  it('make regions, where ink holds together at a corner and blank does not', () =>
    holds(blots, (ink) => {
      const found = (kind) => findRegions(planeOf(ink), kind).map((region) => pixelsOf(region.runs));
      assert.deepEqual(found('ink'), groupsOf(ink, 2));
      assert.deepEqual(found('blank'), groupsOf(without(ALL, ink), 1));
    }));
});

describe('distances on a plane', () => {
  it('are exact from each pixel to the ink', () =>
    holds(blots, (pixels) => {
      const ink = [...pixels, ...ALL.filter(isAtEdge)];
      assert.deepEqual(
        [...squaredDistancesToInk(planeOf(ink))],
        ALL.map((pixel) => Math.min(...ink.map((other) => squared(pixel, other)))),
      );
    }));

  it('give the widest gap that must be crossed to join all parts, or up to four pixels more', () =>
    holds(blots, (pixels) => {
      const ink = pixels.filter((pixel) => !isAtEdge(pixel));
      const parts = findRegions(planeOf(ink), 'ink');
      fc.pre(parts.length > 1);
      const gap = widestNeededGap(shortestLinks(findLinks(parts, SIZE.width), SIZE.width), parts.length);
      assert.equal(groupsOf(ink, (gap + 1.001) ** 2).length, 1);
      assert.ok(groupsOf(ink, Math.max(0, gap - 3.001) ** 2).length > 1);
    }));
});

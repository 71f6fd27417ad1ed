import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkText } from '../../core/check/check';
import { takeSnapshot } from '../../core/check/snapshot';
import { applyEdits, rewrite } from '../../core/edit/text-edit';
import { Document } from '../../server/document';
import { fragments } from '../mutations';
import { blob, comb, ring, star } from '../shapes';
import { templateOf, withRows } from '../templates';

/** Sends each text as the one change that leads to it, and holds the report against a fresh one. */
function followsFreshChecks(first, ...later) {
  const document = new Document('untitled:1', 0, first);
  assert.ok(document.report);
  for (const text of later) {
    const edits = rewrite(document.text, { start: 0, end: document.text.length }, text);
    document.update(
      0,
      edits.map((edit) => ({ range: document.rangeOf(edit), text: edit.text })),
    );
    const [kept, fresh] = [document.report, checkText(text)];
    assert.deepEqual(takeSnapshot(kept, 0), takeSnapshot(fresh, 0));
    assert.deepEqual(
      kept.problems.map(({ span }) => span),
      fresh.problems.map(({ span }) => span),
    );
  }
}

/** Each version is the one before with a vertex moved, added or taken out. */
function versionsOf(points, steps) {
  let vertices = Array.from({ length: points.length / 2 }, (_, at) => [points[2 * at], points[2 * at + 1]]);
  const textOf = () => templateOf(Float64Array.from(vertices.flat()));
  const first = textOf();
  const later = steps.map(({ kind, at, to }) => {
    const vertex = at % vertices.length;
    const point = to(vertices[vertex], vertices);
    const others = { move: [point], add: [vertices[vertex], point], remove: [] }[kind];
    if (vertices.length > 4 || kind !== 'remove') vertices = vertices.toSpliced(vertex, 1, ...others);
    return textOf();
  });
  return [first, ...later];
}

const stepsTo = (to) =>
  fc.array(fc.record({ kind: fc.constantFrom('move', 'move', 'add', 'remove'), at: fc.nat(), to }), {
    minLength: 1,
    maxLength: 6,
  });

describe('an edited document has the report of a fresh check', () => {
  it('on a coarse grid, where edges touch and overlap', () => {
    const coordinate = fc.integer({ min: -1, max: 9 }).map((halves) => halves / 2);
    const to = fc.tuple(coordinate, coordinate).map((point) => () => point);
    const start = [0, 0, 2, 0, 4, 0, 4, 2, 4, 4, 2, 4, 0, 4, 0, 2];
    const property = fc.property(stepsTo(to), (steps) => followsFreshChecks(...versionsOf(start, steps)));
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('on long outlines, where a vertex is nudged or lands beside another', () => {
    const nudge = fc.constantFrom(0, 1e-6, -1e-3, 0.02, -0.5);
    const to = fc
      .tuple(fc.option(fc.nat(), { freq: 2 }), nudge, nudge)
      .map(([other, dx, dy]) => (own, all) => {
        const [x, y] = other === null ? own : all[other % all.length];
        return [x + dx, y + dy];
      });
    const outlines = fc.constantFrom(ring(600), comb(120), star(80), blob(500, 1), blob(60, 2));
    const property = fc.property(outlines, stepsTo(to), (points, steps) =>
      followsFreshChecks(...versionsOf(points, steps)),
    );
    fc.assert(property, { seed: 1, numRuns: 7 });
  });

  it('through any typing, and back', () => {
    const start = withRows(['1, 0, 0', '2, 2, -1', '3, 4, 0', '4, 4, 4', '5, 2, 3', '6, 0, 4']);
    const key = fc.oneof(fc.constantFrom(...'0123456789.,-\r\n', ''), fragments);
    const strokes = fc.array(fc.tuple(fc.nat(), fc.nat(2), key), { maxLength: 5 });
    const property = fc.property(strokes, (keys) => {
      let text = start;
      const texts = keys.map(([at, length, typed]) => {
        const offset = at % (text.length + 1);
        return (text = applyEdits(text, [{ start: offset, end: offset + length, text: typed }]));
      });
      followsFreshChecks(start, ...texts, ...texts.toReversed(), start);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('when only the corners change', () => {
    const text = templateOf(blob(500, 3));
    const withCorners = (ids) => text.replace(/Corners:.*/, `Corners: ${ids}`);
    followsFreshChecks(
      text,
      withCorners('1,2,3,4'),
      withCorners('1,2,3'),
      withCorners('400,300,200,100'),
      text,
    );
  });
});

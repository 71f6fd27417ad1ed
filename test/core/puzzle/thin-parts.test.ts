import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bestCorners } from '../../../core/puzzle/best-corners';
import { findThinParts, measurePiece, analyzeThinParts } from '../../../core/puzzle/thin-parts';
import { parse } from '../../../core/template/parse';
import { comb, star } from '../../shapes';
import { SAMPLING, narrowestOnBoard } from '../../sturdiness';
import { templateOf } from '../../templates';
import { SQUARE, cleanOutlines, randomPoints } from './outlines';
import { slotted, waisted } from './thin-outlines';

const EXAMPLES = join(__dirname, '../../../examples');
const partsOf = ({ points, corners }) => findThinParts(points, corners);
const inBrief = (outline) => partsOf(outline).map(({ kind, width }) => `${kind} ${width.toFixed(3)}`);

function outlineOf(text) {
  const { rows, corners } = parse(text);
  return { points: rows.points, corners };
}

/** The same shape with so many vertices on each edge. */
function densified({ points, corners }, parts) {
  const dense = Float64Array.from({ length: parts * points.length }, (_, i) => {
    const from = 2 * Math.floor(i / 2 / parts) + (i % 2);
    const share = (Math.floor(i / 2) % parts) / parts;
    return points[from] + share * (points[(from + 2) % points.length] - points[from]);
  });
  return { points: dense, corners: corners.map((vertex) => vertex * parts) };
}

describe('thin parts', () => {
  it('are necks and inlets under 0.03 cell, and not those of exactly that width', () => {
    assert.deepEqual(inBrief(waisted(2)), ['neck 0.020']);
    assert.deepEqual(inBrief(slotted(2.9, 40)), ['inlet 0.029']);
    assert.deepEqual([waisted(3), slotted(3, 40)].flatMap(inBrief), []);
  });

  it('are not inlets whose sides meet within 0.3 cell', () => {
    assert.deepEqual(inBrief(slotted(1, 12)), []);
    assert.deepEqual(inBrief(slotted(1, 15)), ['inlet 0.010']);
  });

  it("lie between two points of the outline, in the file's units", () => {
    const [{ from, to }] = partsOf(waisted(2));
    assert.deepEqual(
      [from, to].map(({ x, y }) => `${x.toFixed(6)} ${y.toFixed(6)}`),
      ['50.000000 49.000000', '50.000000 51.000000'],
    );
  });

  it('agree with brute force on all nine pieces of random outlines', () => {
    const kinds = new Set();
    for (const outline of cleanOutlines(80)) {
      const parts = partsOf(outline);
      const { own, all } = narrowestOnBoard(outline);
      const found = parts.at(0)?.width ?? 0.03;
      assert.ok(found <= all + 1e-4, `seed ${outline.seed}: missed ${all}`);
      assert.ok(found >= Math.min(all, 0.03) - 2 * SAMPLING, `seed ${outline.seed}: made up ${found}`);
      const { narrowest } = measurePiece(outline.points, outline.corners);
      assert.ok(Math.abs(narrowest - own) <= 2 * SAMPLING, `seed ${outline.seed}: ${narrowest}, not ${own}`);
      for (const { kind } of parts.length > 0 ? parts : [{ kind: 'none' }]) kinds.add(kind);
    }
    assert.deepEqual([...kinds].sort(), ['inlet', 'neck', 'none', 'pinch']);
  });

  it('are the same however many vertices the edges have', () => {
    for (const outline of [waisted(2), slotted(2.9, 40), slotted(3.1, 40)])
      assert.deepEqual(inBrief(densified(outline, 5000)), inBrief(outline));
  });

  it('are found in a fringe of any length, and are at most 20', () => {
    for (const shape of [comb, star]) {
      const { length } = partsOf(outlineOf(templateOf(shape(20_000))));
      assert.ok(length >= 1 && length <= 20, `${shape.name}: ${length}`);
    }
  });

  it('are in no starter', () => {
    const names = readdirSync(EXAMPLES).filter((name) => name.endsWith('.asc'));
    assert.ok(names.length > 10);
    for (const name of names) {
      const outline = outlineOf(readFileSync(join(EXAMPLES, name), 'latin1'));
      assert.deepEqual(inBrief(outline), [], name);
      assert.ok(narrowestOnBoard(outline).all >= 0.03, name);
    }
  });

  it('are carried over from the version before only while the shape and corners are the same', () => {
    const { points, corners } = waisted(2);
    const analysis = analyzeThinParts(points, corners);
    assert.equal(analyzeThinParts(points.slice(), corners, analysis), analysis);
    assert.deepEqual(analyzeThinParts(waisted(4).points, corners, analysis).parts, []);
    const moved = points.map((value) => value + 1000);
    assert.deepEqual(analyzeThinParts(moved, corners, analysis).parts, findThinParts(moved, corners));
  });

  it('are left to no neighbour by the best corners of a sturdy outline', () => {
    let sturdy = 0;
    for (let seed = 0; sturdy < 100; seed++) {
      const points = randomPoints(seed);
      const corners = bestCorners(points);
      const kinds = corners ? findThinParts(points, corners).map(({ kind }) => kind) : ['no corners'];
      if (kinds.some((kind) => kind !== 'pinch')) continue;
      sturdy++;
      assert.deepEqual(kinds, [], `seed ${seed}`);
    }
  });
});

describe("a piece's measures", () => {
  it('are its share of a cell, and its narrowest part even where that is wide', () => {
    assert.equal(measurePiece(SQUARE.points, SQUARE.corners).area, 1);
    const { area, narrowest } = measurePiece(waisted(10).points, waisted(10).corners);
    assert.deepEqual([area.toFixed(3), narrowest.toFixed(3)], ['0.550', '0.100']);
  });
});

import DiscreteHausdorffDistance from 'jsts/org/locationtech/jts/algorithm/distance/DiscreteHausdorffDistance.js';
import GeometryFactory from 'jsts/org/locationtech/jts/geom/GeometryFactory.js';
import BufferOp from 'jsts/org/locationtech/jts/operation/buffer/BufferOp.js';
import OverlayOp from 'jsts/org/locationtech/jts/operation/overlay/OverlayOp.js';
import UnaryUnionOp from 'jsts/org/locationtech/jts/operation/union/UnaryUnionOp.js';
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { boundingBox, signedArea } from '../../../core/geometry/polygon';
import { cutJigsaw } from '../../../core/jigsaw/jigsaw';
import { newPuzzle } from '../../../core/jigsaw/layout';
import { findWeakParts } from '../../../core/jigsaw/weak-parts';
import { isSimple, pairs, toLineString } from '../../oracle';
import { comb, ring } from '../../shapes';
import { EXAMPLES, puzzleOn, randomPuzzle, TEMPLATES } from './puzzles';

const factory = new GeometryFactory();
const toPolygon = (points) =>
  factory.createPolygon(factory.createLinearRing(toLineString(points).getCoordinates()));
const cut = (...args) => cutJigsaw(puzzleOn(...args), TEMPLATES);
const gift = (seed) =>
  newPuzzle({ grid: { columns: 9, rows: 6 }, seed }, ['cat.asc', 'word', 'star.asc'], TEMPLATES);

/** If the pieces' areas add up to that of their union and of the board, they cover it exactly once. */
function assertSound({ pieces, border, faults }, message, unites = true) {
  assert.deepEqual(faults, [], message);
  const polygons = pieces.map(({ points }) => toPolygon(points));
  pieces.forEach(({ fun, points }, index) => {
    const area = polygons[index].getArea();
    assert.ok(isSimple(points) && (fun || (area >= 0.3 && area <= 2)), `${message}: piece ${index}`);
  });
  const board = toPolygon(border);
  const areas = [polygons.reduce((sum, polygon) => sum + polygon.getArea(), 0)];
  if (unites) {
    const union = UnaryUnionOp.union(factory.createGeometryCollection(polygons));
    areas.push(union.getArea(), OverlayOp.intersection(union, board).getArea());
  }
  for (const area of areas) assert.ok(Math.abs(area - board.getArea()) < 1e-7, message);
}

describe('cutting a puzzle', () => {
  it('covers the board exactly once with simple pieces of 0.3 to 2 cells, wherever the fun pieces lie', () => {
    // The union is slow.
    for (let seed = 0; seed < 30; seed++)
      assertSound(cutJigsaw(randomPuzzle(seed), TEMPLATES), `seed ${seed}`, seed % 6 === 3);
  });

  for (const [name, columns, rows, piece] of [
    ['wholly inside a cell', 4, 4, { template: 'heart.asc', x: 1.5, y: 1.5, size: 0.4 }],
    ['wholly inside a corner cell', 2, 2, { template: 'square', x: 0.3, y: 0.3, size: 0.25 }],
    ['exactly on the lines of the grid', 4, 4, { template: 'square', x: 2, y: 2, size: 2 }],
    ['that leaves only a thin frame', 4, 4, { template: 'square', x: 2, y: 2, size: 3.8 }],
    ['that is a word across the board', 12, 5, { template: 'word', x: 6, y: 2.5, size: 11, angle: -4 }],
  ]) {
    it(`does so round a fun piece ${name}`, () => assertSound(cut(columns, rows, [piece]), name));
  }

  it('does so where a curved cut takes more from a piece than a straight one would', () => {
    const puzzle = randomPuzzle(1164, { leastSize: 1, names: [...EXAMPLES, 'word'] });
    assertSound(cutJigsaw(puzzle, TEMPLATES), 'curved', false);
  });

  it('does so where fun pieces cover every node of the grid', () => {
    const puzzle = newPuzzle({ grid: { columns: 9, rows: 9 } }, Array(16).fill('cat.asc'), TEMPLATES);
    assertSound(cutJigsaw(puzzle, TEMPLATES), 'crowded', false);
  });

  it('does so round an outline of 20,000 vertices', () => {
    const templates = new Map([['disc', { points: ring(20_000), corners: null }]]);
    const { pieces } = cutJigsaw(puzzleOn(4, 3, [{ template: 'disc', x: 2, y: 1.5 }]), templates);
    assert.equal(pieces.find(({ fun }) => fun).points.length, 40_000);
    assert.ok(Math.abs(pieces.reduce((sum, { points }) => sum + signedArea(points), 0) - 12) < 1e-9);
  });

  it('leaves no ordinary piece a part under 2.5 mm on cells of 20 mm', () => {
    for (let seed = 0; seed < 15; seed++) {
      const jigsaw = cutJigsaw(randomPuzzle(seed, { leastSize: 1, names: [...EXAMPLES, 'word'] }), TEMPLATES);
      const own = findWeakParts(jigsaw, 20 * jigsaw.width).filter(({ kind }) => kind === 'ordinary');
      assert.deepEqual(own, [], `seed ${seed}`);
    }
  });

  it('leaves each piece whole if 1.25 mm is taken from all round it', () => {
    const { pieces } = cut(5, 4, [{ template: 'heart.asc', x: 2.3, y: 1.9, angle: 20 }]);
    for (const { points } of pieces) {
      assert.equal(BufferOp.bufferOp(toPolygon(points), -1.25 / 20).getNumGeometries(), 1);
    }
  });

  it('gives each cut of a plain board a smooth tab that no other cut matches', () => {
    const { cuts } = cut(9, 7);
    assert.equal(cuts.length, 8 * 7 + 9 * 6);
    // Each is laid along the x axis, turned so that its tab points down.
    const laid = cuts.map((line) => {
      const points = pairs(line);
      const [[ax, ay], [bx, by]] = [points[0], points.at(-1)];
      const length = Math.hypot(bx - ax, by - ay);
      const [ux, uy, mx, my] = [(bx - ax) / length, (by - ay) / length, (ax + bx) / 2, (ay + by) / 2];
      const turned = points.map(([x, y]) => [(x - mx) * ux + (y - my) * uy, (y - my) * ux - (x - mx) * uy]);
      const headings = turned.slice(1).map(([x, y], i) => Math.atan2(y - turned[i][1], x - turned[i][0]));
      assert.ok(
        headings.slice(1).every((heading, i) => Math.cos(heading - headings[i]) > 0.92),
        'no corner',
      );
      assert.ok(
        headings.some((heading) => Math.cos(heading) < -0.3),
        'an undercut, which locks',
      );
      const flat = Float64Array.from(turned.flat());
      const { top, bottom } = boundingBox(flat);
      return toLineString(flat.map((value) => (bottom > -top ? value : -value)));
    });
    laid.forEach((one, index) => {
      const box = one.getEnvelopeInternal();
      const isLike = (other) =>
        ['getMaxX', 'getMaxY'].every(
          (side) => Math.abs(other.getEnvelopeInternal()[side]() - box[side]()) < 0.009,
        );
      for (const other of laid.slice(0, index).filter(isLike)) {
        assert.ok(DiscreteHausdorffDistance.distance(one, other) > 0.009);
      }
    });
  });

  it('keeps a fun piece’s outline: mirrored, then turned clockwise about the centre of its box', () => {
    const templates = new Map([
      ['wedge', { points: Float64Array.of(10, 10, 50, 10, 10, 30), corners: null }],
    ]);
    const placed = (fields) => {
      const puzzle = puzzleOn(6, 6, [{ template: 'wedge', x: 3, y: 2, size: 2, ...fields }]);
      return pairs(cutJigsaw(puzzle, templates).pieces.find(({ fun }) => fun).points)
        .sort()
        .join(' ');
    };
    assert.equal(placed({}), '2,1.5 2,2.5 4,1.5');
    assert.equal(placed({ angle: 90 }), '2.5,1 3.5,1 3.5,3');
    assert.equal(placed({ angle: 90, mirror: true }), '2.5,3 3.5,1 3.5,3');
  });

  it('names the cell that holds most of each piece', () => {
    for (const { row, column, points } of cutJigsaw(gift(2), TEMPLATES).pieces) {
      const piece = toPolygon(points);
      const within = (x, y) =>
        OverlayOp.intersection(
          piece,
          toPolygon(Float64Array.of(x, y, x + 1, y, x + 1, y + 1, x, y + 1)),
        ).getArea();
      const own = within(column, row);
      const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [column + dx, row + dy]));
      assert.ok(own > piece.getArea() / 2 || around.every(([x, y]) => within(x, y) < own + 0.005));
    }
  });

  it('gives the same cut on every machine, and another for another seed', () => {
    const digest = (seed) => {
      const pieces = [{ template: 'word', x: 3, y: 2, size: 3.3, angle: -15 }];
      const { cuts } = cut(6, 4, pieces, { seed, cornerRadius: 0.3 });
      return createHash('sha256').update(cuts.join(' ')).digest('hex').slice(0, 16);
    };
    assert.equal(digest(1), 'b3d3c96235f914a8');
    assert.notEqual(digest(2), digest(1));
  });

  it('changes only the cuts near a fun piece that moves', () => {
    const farCuts = (x) =>
      cut(12, 5, [{ template: 'cat.asc', x, y: 2.5 }]).cuts.filter((line) => line[0] > 6);
    assert.deepEqual(farCuts(2.7).map(String).sort(), farCuts(2).map(String).sort());
  });

  it('names and marks each fault, and still cuts the rest', () => {
    const templates = new Map([
      ...TEMPLATES,
      ['comb', { points: comb(2000) }],
      ['bow', { points: Float64Array.of(0, 0, 1, 1, 1, 0, 0, 2) }],
    ]);
    const at = (template, x, y) => ({ template, x, y, size: 1 });
    const placed = [
      at('gone', 1, 4),
      at('square', 2, 2),
      at('square', 2.5, 2.5),
      at('square', 5.5, 1),
      at('bow', 4, 4),
      at('comb', 4, 1),
    ];
    const { faults, pieces } = cutJigsaw(puzzleOn(6, 6, placed), templates);
    assert.deepEqual(
      faults.map(({ message }) => message),
      [
        'gone (pieces[0]) is missing or has errors.',
        'bow (pieces[4]) has an outline that crosses itself.',
        'comb (pieces[5]) is too intricate to cut. Simplify it.',
        'square (pieces[1]) and square (pieces[2]) overlap.',
        'square (pieces[3]) overlaps the border.',
      ],
    );
    assert.ok(Math.abs(signedArea(faults[3].areas[0]) - 0.25) < 0.01);
    assert.ok(pieces.length > 28);
  });

  it('cuts round any heap of fun pieces, as during a drag', () => {
    for (let seed = 0; seed < 6; seed++) {
      const pieces = [seed, seed + 40, seed + 81].flatMap((each) => randomPuzzle(each).pieces);
      assert.ok(cut(4, 3, pieces).pieces.every(({ points }) => points.every(Number.isFinite)));
    }
    assert.equal(cut(2, 2, [{ template: 'square', x: 1, y: 1, size: 9 }]).pieces.length, 1);
  });
});

describe('findWeakParts', () => {
  // A knob on a stem 4 units wide, and a slot 3 wide, in a box 100 high.
  const points = [0, 30, 48, 30, 48, 15, 30, 15, 30, 0, 70, 0, 70, 15, 52, 15, 52, 30, 100, 30, 100, 100];
  const templates = new Map([
    ['a.asc', { points: Float64Array.of(...points, 23, 100, 23, 70, 20, 70, 20, 100, 0, 100) }],
    ['square', TEMPLATES.get('square')],
  ]);
  const messages = (pieces, cut) =>
    findWeakParts(cutJigsaw(puzzleOn(6, 6, pieces, { cut }), templates)).map(({ message }) => message);
  const KNOB = [{ template: 'a.asc', x: 3, y: 3, size: 2 }];

  it('measures a fun piece’s necks and inlets in millimetres', () => {
    const both = [
      'a.asc (pieces[0]) leaves a neighbour a part of 1.8 mm.',
      'a.asc (pieces[0]) has a neck of 2.4 mm.',
    ];
    assert.deepEqual(messages(KNOB, { width: 180 }), both);
    assert.deepEqual(messages(KNOB, { width: 180, narrowest: 2 }), both.slice(0, 1));
    assert.deepEqual([messages(KNOB, { width: 300 }), messages(KNOB, {})], [[], []]);
  });

  it('finds a narrow strip by the border, and a board too small for its pieces', () => {
    const [strip] = messages([{ template: 'square', x: 0.8, y: 3 }], { width: 180 });
    assert.equal(strip, 'Only 1.5 mm lie between square (pieces[0]) and the border.');
    assert.match(messages([], { width: 60 })[0], /An ordinary piece has a part of 1\.\d mm/);
  });
});

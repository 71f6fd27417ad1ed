import assert from 'node:assert/strict';
import { curveThrough } from '../../../core/geometry/curve';
import type { Anchor } from '../../../core/geometry/curve';
import { fitStroke, loopOf } from '../../../core/geometry/freehand';
import { distance, toPoints } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { redrawRing } from '../../../core/geometry/redraw';
import { seededRandom } from '../../../core/puzzle/random';
import { areaOf, distanceToLine, listOf } from '../../pages/preview/outlines';

const ORIGIN = { x: 0, y: 0 };
const polar = (radius: number, turn: number) => ({ x: radius * Math.cos(turn), y: radius * Math.sin(turn) });
const range = (count: number) => [...Array(count).keys()];

function lineThrough(anchors: readonly Anchor[], kind: 'open' | 'closed', tolerance: number): Point[] {
  const spans = curveThrough(anchors, kind, tolerance);
  const line = anchors.flatMap((anchor, index) => [anchor, ...(spans[index] ?? [])]);
  return kind === 'closed' ? [...line, line[0]] : line;
}

function turnAt(a: Point, b: Point, c: Point) {
  const cosine = ((b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)) / (distance(a, b) * distance(b, c));
  return Math.acos(Math.min(1, cosine));
}

describe('a curve through anchors', () => {
  it('is the circle that they lie on, in close to the fewest chords that the tolerance allows', () => {
    const random = seededRandom(1);
    for (let run = 0; run < 100; run++) {
      const count = 4 + Math.floor(8 * random());
      const anchors = range(count).map((i) => ({
        ...polar(100, (2 * Math.PI * (i + 0.4 * random())) / count),
        smooth: true,
      }));
      const line = lineThrough(anchors, 'closed', 0.2);
      for (const [index, vertex] of line.slice(1).entries()) {
        assert.ok(Math.abs(distance(vertex, ORIGIN) - 100) < 0.2, `run ${run}`);
        assert.ok(100 - distanceToLine(ORIGIN, [line[index], vertex]) < 0.25, `run ${run}`);
      }
      const fewest = Math.PI / Math.acos(1 - 0.2 / 100);
      assert.ok(line.length - 1 <= fewest + count + 1, `run ${run}`);
    }
  });

  it('has no kink at a smooth anchor, stays within its tolerance, and is straight between sharp ones', () => {
    const random = seededRandom(2);
    for (let run = 0; run < 60; run++) {
      const anchors = range(7).map((i) => ({
        ...polar(60 + 40 * random(), (2 * Math.PI * i) / 7),
        smooth: random() < 0.6,
      }));
      const fine = curveThrough(anchors, 'closed', 0.0005);
      const coarse = lineThrough(anchors, 'closed', 0.2);
      anchors.forEach((anchor, i) => {
        const [before, after] = [fine.at(i - 1)!, fine[i]];
        if (anchor.smooth)
          assert.ok(
            turnAt(before.at(-1) ?? anchors.at(i - 1)!, anchor, after[0] ?? anchors[(i + 1) % 7]) < 0.06,
            `run ${run}`,
          );
        else if (!anchors[(i + 1) % 7].smooth) assert.deepEqual(after, []);
        for (const point of after.filter((_, index) => index % 5 === 0))
          assert.ok(distanceToLine(point, coarse) < 0.35, `run ${run}`);
      });
    }
  });
});

describe('a freehand stroke', () => {
  const trembling = (line: Point[], random: () => number) =>
    line.map(({ x, y }) => ({ x: Math.round(x + 2 * random() - 1), y: Math.round(y + 2 * random() - 1) }));

  it('follows the hand within 3 pixels, with few anchors and no corner', () => {
    const random = seededRandom(3);
    for (let run = 0; run < 25; run++) {
      const [lobes, depth, phase] = [2 + Math.floor(3 * random()), 25 * random(), 6 * random()];
      const meant = range(200).map((i) =>
        polar(140 + depth * Math.sin((lobes * i * Math.PI) / 100 + phase), (i * Math.PI) / 100),
      );
      const anchors = fitStroke(trembling(meant, random), 'closed');
      const line = lineThrough(anchors, 'closed', 0.1);
      assert.ok(anchors.length <= 40 && anchors.every(({ smooth }) => smooth), `run ${run}`);
      assert.ok(
        meant.every((point) => distanceToLine(point, line) < 3),
        `run ${run}`,
      );
    }
  });

  it('keeps its corners sharp, and its ends where they are', () => {
    const random = seededRandom(4);
    for (let run = 0; run < 25; run++) {
      const opening = 0.5 + 1.1 * random();
      const arm = (turn: number) => range(30).map((i) => polar(4 * (i + 1), turn));
      const stroke = trembling([...arm(run).reverse(), ORIGIN, ...arm(run + opening)], random);
      const sharp = fitStroke(stroke, 'open').filter(({ smooth }) => !smooth);
      assert.equal(sharp.length, 3, `run ${run}`);
      assert.ok(distance(sharp[0], stroke[0]) + distance(sharp[2], stroke.at(-1)!) < 1e-6);
      assert.ok(distance(sharp[1], ORIGIN) < 4, `run ${run}`);
    }
  });

  it('is a loop if it stops just short of its start or runs past it, and not if it stops far off', () => {
    const arc = (degrees: number) => range(degrees / 2).map((i) => polar(100 + i / 60, (i * Math.PI) / 90));
    for (const degrees of [356, 360, 390])
      assert.ok(Math.abs(areaOf(loopOf(arc(degrees), 16)!) / (Math.PI * 101.5 ** 2) - 1) < 0.02);
    assert.equal(loopOf(arc(320), 16), undefined);
  });
});

describe('redrawing a ring', () => {
  it('adds the area of a bump and takes that of a dent, on any edge and in either direction', () => {
    const random = seededRandom(5);
    for (let run = 0; run < 300; run++) {
      const count = 4 + Math.floor(6 * random());
      const sense = random() < 0.5 ? 1 : -1;
      const ring = range(count).map((i) => polar(100, (sense * 2 * Math.PI * i) / count));
      const edge = Math.floor(count * random());
      const [a, b] = [ring[edge], ring[(edge + 1) % count]];
      const along = (share: number) =>
        share === 1 ? b : { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
      const [from, to] = [along(random() < 0.3 ? 0 : 0.2), along(random() < 0.3 ? 1 : 0.7)];
      const scale = random() < 0.5 ? 1.5 : 0.6;
      const line = [from, { x: along(0.5).x * scale, y: along(0.5).y * scale }, to];
      const result = listOf(redrawRing(toPoints(ring), toPoints(random() < 0.5 ? line : line.toReversed())));
      const expected = areaOf(ring) + Math.sign(scale - 1) * areaOf(line);
      assert.ok(Math.abs(areaOf(result) - expected) < 1e-6, `run ${run}`);
      assert.equal(
        result.length,
        new Set([...ring, ...line].map(({ x, y }) => `${x} ${y}`)).size,
        `run ${run}`,
      );
      assert.deepEqual(result[0], ring[0], `run ${run}`);
    }
  });

  it('cuts off the smaller part, though that holds the first vertex', () => {
    const square = Float64Array.of(0, 0, 4, 0, 4, 4, 0, 4);
    assert.equal(areaOf(listOf(redrawRing(square, Float64Array.of(1, 0, 0, 1)))), 15.5);
  });
});

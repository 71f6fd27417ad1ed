import assert from 'node:assert/strict';
import type { Points } from '../../core/geometry/polygon';
import { comb, ring, star } from '../shapes';
import { bundled, faster, interleavedMedians } from './measure';
import type { Row } from './measure';

const VERTICES = 20_000;
const SHAPES = { 'smooth ring': ring, 'diagonal comb': comb, 'spiky star': star };

/** A peer this many times slower than the fastest in a trial run cannot win, and is left out of the rounds. */
const HOPELESS = 10;

const { findContacts } = bundled<typeof import('../../core/geometry/crossings')>(
  'core/geometry/crossings.ts',
);
const { lineIsSimple, pairs, toLineString } = bundled<typeof import('../oracle')>('test/oracle.ts');
const shamosHoey = bundled<(polygon: unknown) => boolean>('shamos-hoey');
const sweepline = bundled<(polygon: unknown) => unknown[]>('sweepline-intersections');

/** Whether the outline is simple, by each library. Each gets its own kind of input ready-made. */
function contenders(points: Points): Record<string, () => boolean> {
  const line = toLineString(points);
  const corners = pairs(points);
  const polygon = { type: 'Polygon', coordinates: [[...corners, corners[0]]] };
  return {
    ours: () => findContacts(points, 200).length === 0,
    jsts: () => lineIsSimple(line),
    'shamos-hoey': () => shamosHoey(polygon),
    'sweepline-intersections': () => sweepline(polygon).length === 0,
  };
}

/** The shape with one vertex pulled through its far side. */
function spoiled(points: Points): Points {
  const copy = points.slice();
  copy.set([3 * points[points.length - 2] + 1, 3 * points[points.length - 1] + 7], points.length / 2);
  return copy;
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [shape, make] of Object.entries(SHAPES)) {
    for (const [name, isSimple] of Object.entries(contenders(spoiled(make(2000))))) {
      assert.equal(isSimple(), false, `${name} misses the crossing in a ${shape}`);
    }
    const { ours, ...peers } = contenders(make(VERTICES));
    assert.ok(ours(), `we find a crossing in a simple ${shape}`);
    const trials = Object.entries(peers).map(([name, isSimple]) => {
      const start = performance.now();
      assert.ok(isSimple(), `${name} finds a crossing in a simple ${shape}`);
      return { name, time: performance.now() - start };
    });
    const quickest = Math.min(...trials.map(({ time }) => time));
    const rivals = trials.filter(({ time }) => time < HOPELESS * quickest).map(({ name }) => name);

    const times: Record<string, number> = await interleavedMedians({
      ours,
      ...Object.fromEntries(rivals.map((name) => [name, peers[name]])),
    });
    const [name] = rivals.toSorted((a, b) => times[a] - times[b]);
    rows.push({
      work: `Crossings, ${shape} of 20,000`,
      unit: 'ms',
      ours: times.ours,
      peer: { name, value: times[name] },
      reach: faster(3),
    });
  }
  return rows;
}

/** Gives each cut a round tab of its own, or a wave where there is no room for one. */
import { interpolate, squaredDistance } from '../geometry/distances';
import type { Point } from '../geometry/polygon';
import { seededRandom } from '../puzzle/random';
import { CLEARANCE } from './clearance';
import { areaOf, areaUnder } from './cut-graph';
import type { CutEdge, CutGraph, HalfEdge } from './cut-graph';
import { directionTo, distancesAlong, lastOf, moved, spline, unit } from './spline';
import type { Knot, PointLine } from './spline';
import { LEAST_DIFFERENCE, TabShapes } from './tab-shapes';

/** The first tries are for a tab of the usual size near the middle. Later ones are smaller, and roam. */
const TRIES = 40;
const USUAL_TRIES = 8;
/** In cells, from a tab's foot to the end of its cut. */
const LEAST_SHOULDER = 0.13;
const WAVE_TRIES = 4;
const SHORTEST_WAVE = 0.3;
/** No tab may take a piece's area past these, in cells. */
const AREA = { least: 0.42, most: 1.9 };
/** How often a tab goes against the checkerboard, which gives pieces with every mix of tabs and sockets. */
const CONTRARY = 0.22;
const SLIDES = [0, 1, -1, 2, -2].map((steps) => 1.2 * steps * LEAST_DIFFERENCE);

export function addTabs(graph: CutGraph, seed: number): void {
  const faces = new Map<HalfEdge, { area: number }>();
  for (const face of graph.faces()) {
    const measure = { area: areaOf(face) };
    for (const edge of face) faces.set(edge, measure);
  }
  const shapes = new TabShapes();
  for (const cut of graph.cuts) {
    const [right, left] = [faces.get(cut), faces.get(cut.twin)];
    if (!right || !left) continue;
    const plain = areaUnder(cut.line);
    const allows = ({ area }: { area: number }, gain: number): boolean =>
      gain > 0 ? area + gain <= AREA.most : area + gain >= AREA.least;
    let chosen: readonly Knot[] = [];
    const lines = function* (): Generator<PointLine> {
      for (chosen of randomTabs(cut, seed, shapes)) {
        const line = spline(chosen);
        const gain = areaUnder(line) - plain;
        if (allows(right, gain) && allows(left, -gain) && !isPinched(line)) yield line;
      }
    };
    if (!graph.tryTabs(cut, lines())) continue;
    shapes.add(chosen);
    right.area += areaUnder(cut.line) - plain;
    left.area -= areaUnder(cut.line) - plain;
  }
}

/** They depend on the cut's own place alone, so that moving a fun piece changes only the cuts near it. */
function* randomTabs({ line }: CutEdge, seed: number, shapes: TabShapes): Generator<Knot[]> {
  const [start, end] = [line[0], lastOf(line)];
  const first = { at: start, direction: directionTo(start, line[1]) };
  const last = { at: end, direction: directionTo(line[line.length - 2], end) };
  const [column, row] = [Math.round(start.x + end.x), Math.round(start.y + end.y)];
  const random = seededRandom(Math.imul(seed + 1, 65_537) + 128 * row + column);
  const between = (least: number, most: number): number => least + (most - least) * random();
  const usualSide = (row + column) & 2 ? 1 : -1;
  const along = distancesAlong(line);
  const length = lastOf(along);
  const pointAt = (distance: number): Point => {
    const to = Math.max(
      1,
      along.findIndex((each) => each >= distance),
    );
    return interpolate(line[to - 1], line[to], (distance - along[to - 1]) / (along[to] - along[to - 1]));
  };

  for (let attempt = 0; attempt < TRIES; attempt++) {
    const isUsual = attempt < USUAL_TRIES && length > 0.75;
    const radius = isUsual ? between(0.135, 0.165) : between(0.112, 0.14);
    const neck = Math.max(CLEARANCE + 0.005, radius * between(1.05, 1.25));
    const fillet = radius * between(0.36, 0.48);
    const halfFoot = neck / 2 + fillet;
    const play = length / 2 - halfFoot - LEAST_SHOULDER;
    if (play < 0) continue;
    const middle = length / 2 + between(-1, 1) * (isUsual ? Math.min(0.1, play) : 0.7 * play);
    const side = random() < (isUsual ? CONTRARY : 0.5) ? -usualSide : usualSide;
    const [before, after] = [pointAt(middle - halfFoot), pointAt(middle + halfFoot)];
    const forward = turned(directionTo(before, after), between(-0.13, 0.13));
    const outward = { x: -side * forward.y, y: side * forward.x };
    const shoulder = length / 2 - Math.abs(middle - length / 2) - halfFoot;
    // The shoulders dip away from the tab, which then reaches less far into its neighbour.
    const base = moved(interpolate(before, after, 0.5), outward, -shoulder * between(0.08, 0.26));
    const tab = tabKnots(radius, neck, fillet);
    // A tab that is too like another slides a little, which hardly shows when a drag changes that other.
    for (const slide of SLIDES) {
      const knots = tab.map(({ at, direction }) => ({
        at: moved(moved(base, forward, at.x + slide), outward, at.y),
        direction: moved(moved({ x: 0, y: 0 }, forward, direction.x), outward, direction.y),
      }));
      if (shapes.has([first, ...knots, last])) continue;
      yield [first, ...knots, last];
      break;
    }
  }
  for (let attempt = 0; attempt < WAVE_TRIES && length > SHORTEST_WAVE; attempt++) {
    const [chord, slope] = [
      directionTo(start, end),
      (attempt % 2 ? usualSide : -usualSide) * between(0.6, 1),
    ];
    yield [first, { at: pointAt(length * between(0.42, 0.58)), direction: turned(chord, slope) }, last];
  }
}

function turned({ x, y }: Point, slope: number): Point {
  return unit(x - slope * y, y + slope * x);
}

/** A round head on a neck that flares to either side. It stands on the x axis and points towards +y. */
function tabKnots(radius: number, neck: number, fillet: number): Knot[] {
  const filletCentre = { x: -neck / 2 - fillet, y: fillet };
  const rise = Math.sqrt((radius + fillet) * (radius + fillet) - filletCentre.x * filletCentre.x);
  const centre = { x: 0, y: fillet + rise };
  const toHead = directionTo(filletCentre, centre);
  const half: Knot[] = [
    { at: { x: filletCentre.x - 0.6 * fillet, y: 0 }, direction: { x: 1, y: 0 } },
    { at: { x: -neck / 2, y: fillet }, direction: { x: 0, y: 1 } },
    { at: moved(filletCentre, toHead, fillet), direction: { x: -toHead.y, y: toHead.x } },
    { at: { x: -radius, y: centre.y }, direction: { x: 0, y: 1 } },
  ];
  const mirrored = half.toReversed().map(({ at, direction }) => ({
    at: { x: -at.x, y: at.y },
    direction: { x: direction.x, y: -direction.y },
  }));
  return [...half, { at: { x: 0, y: centre.y + radius }, direction: { x: 1, y: 0 } }, ...mirrored];
}

/** Whether a line that bends a lot comes too close to itself. */
function isPinched(line: PointLine): boolean {
  const along = distancesAlong(line);
  for (let i = 0, far = 0; i < line.length; i += 2) {
    while (far < line.length && along[far] - along[i] < 3 * CLEARANCE) far++;
    for (let j = far; j < line.length; j += 2) {
      if (squaredDistance(line[i], line[j]) < CLEARANCE * CLEARANCE) return true;
    }
  }
  return false;
}

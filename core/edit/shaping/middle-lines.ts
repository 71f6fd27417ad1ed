import type { Gap } from '../../geometry/closest-points';
import { interpolate } from '../../geometry/distances';
import { findGaps, narrowestOf } from '../../geometry/gaps';
import { MeasuredLine } from '../../geometry/measured-line';
import { distance } from '../../geometry/polygon';
import type { Point, Points } from '../../geometry/polygon';
import { thinSearch } from '../../puzzle/thin-limits';
import { isNeck } from '../../puzzle/thin-parts';

export interface MiddleLines {
  readonly necks: Point[][];
  readonly inlets: Point[][];
}

/** Finer sections than this cost much and show nothing. In cells. */
const FINEST_STEP = 0.01;
const MOST_GAPS = 20_000;

/** Lines along the middle of the parts that are under `width` wide. All is in cells. */
export function middleLines(points: Points, width: number): MiddleLines {
  const ring = new MeasuredLine(points, 'closed');
  const step = Math.max(FINEST_STEP, width / 2);
  const search = { ...thinSearch(width), step, most: MOST_GAPS };
  const lines: MiddleLines = { necks: [], inlets: [] };
  for (const group of findGaps(ring, search)) {
    const gaps = narrowestInEachStep(group, step);
    // Within `apart` of its tip a part is not called thin, but a needle on a thickened stem would look wrong.
    const innermost = gaps.reduce((a, b) =>
      ring.between(b.start, b.end) < ring.between(a.start, a.end) ? b : a,
    );
    const kindOf = (gap: Gap): keyof MiddleLines => (isNeck(points, gap) ? 'necks' : 'inlets');
    if (ring.between(innermost.start, innermost.end) < search.apart + 4 * step)
      lines[kindOf(innermost)].push(lineToTip(ring, innermost, width, step));

    let line: Point[] = [];
    gaps.forEach((gap, index) => {
      const middle = interpolate(gap.from, gap.to, 0.5);
      const continues =
        index > 0 &&
        kindOf(gap) === kindOf(gaps[index - 1]) &&
        distance(middle, line[line.length - 1]) < 3 * step;
      if (!continues) lines[kindOf(gap)].push((line = []));
      line.push(middle);
    });
  }
  return lines;
}

/** In order along the ring. */
function narrowestInEachStep(gaps: readonly Gap[], step: number): Gap[] {
  const steps = new Map<number, Gap>();
  for (const gap of gaps) {
    const key = Math.floor(gap.start / step);
    steps.set(key, narrowestOf([steps.get(key) ?? gap, gap]));
  }
  return [...steps.values()].sort((a, b) => a.start - b.start);
}

/** Walks both sides from the gap towards the place where they meet, for as long as they stay close. */
function lineToTip(ring: MeasuredLine, { start, end }: Gap, width: number, step: number): Point[] {
  const direction = end - start <= ring.length / 2 ? 1 : -1;
  const line: Point[] = [];
  for (let walked = 0; walked < (ring.between(start, end) - width) / 2; walked += step) {
    const [a, b] = [ring.pointAt(start + direction * walked), ring.pointAt(end - direction * walked)];
    if (walked > 0 && distance(a, b) > width) break;
    line.push(interpolate(a, b, 0.5));
  }
  return line;
}

/** Where a ring comes close to itself, or one line to another. */
import { clearanceBetween, narrowestGap } from './closest-points';
import type { Gap, Separation } from './closest-points';
import { MeasuredLine, sectionsOf } from './measured-line';
import type { Section } from './measured-line';
import { boundingBox, vertexAt, vertexIndexOf } from './polygon';
import type { Box, Points } from './polygon';

export interface GapSearch {
  /** Two points make a gap if they are closer than this, */
  readonly width: number;
  /** yet at least this far apart along the ring, both ways. */
  readonly apart: number;
  /** The ring is cut into sections of this length, and each pair of them gives its narrowest gap. */
  readonly step: number;
  /** The search ends once it has so many. */
  readonly most: number;
}

/**
 * The gaps of a simple ring, grouped by the neck or inlet that they span. Only so many sections fit in
 * the ring's box without a gap between them, so `most` bounds the pairs tried, however long the ring is.
 */
export function findGaps(ring: MeasuredLine, { width, apart, step, most }: GapSearch): Gap[][] {
  if (!(ring.length >= 2 * apart)) return [];
  const separation: Separation = { of: (start, end) => end - start, least: apart, most: ring.length - apart };
  const count = Math.ceil(ring.length / step);
  const sections: Section[] = [];
  const gaps = new Map<number, Gap>();
  for (const section of sectionsOf(ring, step)) {
    const later = sections.push(section) - 1;
    for (let earlier = 0; earlier < later; earlier++) {
      const clearance = clearanceBetween(sections[earlier], section) - width;
      // The ring cannot come back faster than it runs, so the next sections are out of reach too.
      if (clearance > 0) earlier += Math.floor(clearance / step);
      const gap = clearance > 0 ? undefined : narrowestGap(sections[earlier], section, separation, width);
      if (gap) gaps.set(earlier * count + later, gap);
    }
    if (gaps.size >= most) break;
  }
  return groupAdjacent(gaps, count);
}

/** Empties the map, whose keys are pairs of a ring's sections: the earlier × `count` + the later. */
function groupAdjacent(gaps: Map<number, Gap>, count: number): Gap[][] {
  const groups: Gap[][] = [];
  for (const seed of gaps.keys()) {
    const group: Gap[] = [];
    const pending = [seed];
    for (const key of pending) {
      const gap = gaps.get(key);
      if (!gap) continue;
      gaps.delete(key);
      group.push(gap);
      for (let around = 0; around < 9; around++) {
        const a = (Math.floor(key / count) + count + (around % 3) - 1) % count;
        const b = (key + count + Math.floor(around / 3) - 1) % count;
        pending.push(Math.min(a, b) * count + Math.max(a, b));
      }
    }
    groups.push(group);
  }
  return groups;
}

export function narrowestOf<T extends Pick<Gap, 'width'>>(gaps: readonly T[]): T {
  return gaps.reduce((narrowest, gap) => (gap.width < narrowest.width ? gap : narrowest));
}

/** A line that is held against others. */
export class SectionedLine extends MeasuredLine {
  private readonly box: Box;
  private cutSections: readonly Section[] | undefined;

  constructor(
    points: Points,
    kind: 'open' | 'closed',
    private readonly step: number,
  ) {
    super(points, kind);
    this.box = boundingBox(points);
  }

  /** Whether this open line has a gap with the other. Where it ends on the other, the two are one line. */
  hasGapWith(other: SectionedLine, { width, apart }: Pick<GapSearch, 'width' | 'apart'>): boolean {
    const [own, its] = [this.box, other.box];
    if (
      Math.max(own.left - its.right, its.left - own.right, own.top - its.bottom, its.top - own.bottom) >=
      width
    )
      return false;
    const separation: Separation = { of: this.distanceThroughJoint(other), least: apart, most: Infinity };
    return this.sections.some((a) => other.sections.some((b) => narrowestGap(a, b, separation, width)));
  }

  private get sections(): readonly Section[] {
    return (this.cutSections ??= [...sectionsOf(this, this.step)]);
  }

  private distanceThroughJoint(other: MeasuredLine): Separation['of'] {
    for (const own of [0, this.places.length - 1]) {
      const joint = vertexIndexOf(other.points, vertexAt(this.points, own));
      if (joint >= 0)
        return (start, end) =>
          this.between(start, this.places[own]) + other.between(end, other.places[joint]);
    }
    return () => Number.MAX_VALUE;
  }
}

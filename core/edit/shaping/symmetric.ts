/** Copying one half of an outline over the other. */
import {
  boundingBox,
  longerSide,
  nearestVertex,
  signedArea,
  toPoints,
  vertexAt,
  vertexCount,
} from '../../geometry/polygon';
import type { Point, Points } from '../../geometry/polygon';
import { interpolate } from '../../geometry/distances';
import { runsAmong } from '../../geometry/runs';
import type { VertexRun } from '../../geometry/runs';
import { isSimplePolygon } from '../../geometry/simple-polygon';
import { symmetryAxis } from '../../geometry/symmetry';
import type { MirrorAxis } from '../../geometry/symmetry';
import { orientationOf } from '../../puzzle/normalize';
import type { Outline } from '../../puzzle/scene';
import { Refusal } from '../../refusal';
import { mapCorners } from '../../template/corners';
import type { Corners } from '../../template/corners';
import { mostDecimalsIn, roundTo } from '../../template/number';
import type { Half } from '../intent';
import { orderedLike, tidyDecimals } from './tidy';

/** A tip this near to the axis, as a share of the outline's size, was meant to lie on it. */
const SNAP = 0.03;
/** So much of the half's area may be lost in crumbs that fall off or holes that fill up. */
const MOST_LOST = 0.02;

/** Of a simple outline. The half that is kept does not move, but for a tip beside the axis. */
export function makeSymmetric(outline: Outline, half: Half): Outline {
  const { points } = outline;
  const mirror = new Mirror(points, half);
  const count = vertexCount(points);
  const kept = [...Array(count).keys()].filter((vertex) => mirror.depthOf(vertexAt(points, vertex)) > 0);
  // Each run on the kept side makes a ring with its mirror image: the piece, a hole, or a part that is loose.
  const chains = runsAmong(kept, count)
    .map((run) => chainOf(points, run, mirror))
    .map((chain) => ({ chain, area: Math.abs(signedArea(toPoints(chain))) }))
    .sort((a, b) => b.area - a.area);
  const lost = chains.slice(1).reduce((sum, { area }) => sum + area, 0);
  if (chains.length === 0 || lost > MOST_LOST * chains[0].area) {
    throw new Refusal(
      `With its mirror image, the ${half} half would have a hole or fall into parts. Try the other half, or move the vertices that reach across the middle.`,
    );
  }

  const ring = [withTipsOnAxis(chains[0].chain, mirror), chains[0].chain]
    .map((chain) => mirror.complete(chain))
    .find(isSimplePolygon);
  if (!ring) throw new Refusal(`The ${half} half would cross its mirror image.`);
  const ordered = orderedLike(points, ring);
  return {
    points: ordered,
    corners: outline.corners && mirroredCorners(points, outline.corners, ordered, mirror),
  };
}

class Mirror {
  readonly axis: MirrorAxis;
  /** -1 if the kept half has the lesser coordinates. */
  private readonly side: 1 | -1;
  readonly snap: number;
  private readonly place: number;
  private readonly newDecimals: number;
  private readonly exactDecimals: number;

  constructor(points: Points, half: Half) {
    this.axis = half === 'left' || half === 'right' ? 'x' : 'y';
    this.side = half === 'left' || half === 'top' ? -1 : 1;
    this.snap = SNAP * longerSide(boundingBox(points));
    this.newDecimals = tidyDecimals(points);
    this.exactDecimals = Math.max(this.newDecimals, mostDecimalsIn(points));
    // On a half step, so that images need no more decimals than their originals.
    this.place = roundTo(2 * symmetryAxis(points, this.axis), this.exactDecimals) / 2;
  }

  /** How far into the kept half the point lies. */
  depthOf(point: Point): number {
    return this.side * (point[this.axis] - this.place);
  }

  imageOf(point: Point): Point {
    return { ...point, [this.axis]: roundTo(2 * this.place - point[this.axis], this.exactDecimals) };
  }

  ontoAxis(point: Point): Point {
    return { ...point, [this.axis]: this.place };
  }

  /** Where an edge that leaves the kept half meets the axis. */
  crossing(inside: Point, outside: Point): Point {
    const { x, y } = interpolate(
      inside,
      outside,
      this.depthOf(inside) / (this.depthOf(inside) - this.depthOf(outside)),
    );
    return this.ontoAxis({ x: roundTo(x, this.newDecimals), y: roundTo(y, this.newDecimals) });
  }

  /** The ring of a chain from the axis to the axis. An edge that crosses squarely needs no new vertex there. */
  complete(chain: readonly ChainPoint[]): Points {
    const along = this.axis === 'x' ? 'y' : 'x';
    const last = chain.length - 1;
    const isNeeded = (point: ChainPoint, index: number): boolean =>
      !point.beyond || point[along] !== chain[index === 0 ? 1 : last - 1][along];
    const images = chain.slice(1, last).map((point) => this.imageOf(point));
    return toPoints([...chain.filter(isNeeded), ...images.reverse()]);
  }
}

interface ChainPoint extends Point {
  /** For an end that was cut from an edge, that edge's vertex in the other half. */
  readonly beyond?: Point;
}

/** The run, with a point on the axis at each end. */
function chainOf(points: Points, { first, count }: VertexRun, mirror: Mirror): ChainPoint[] {
  const size = vertexCount(points);
  const line = Array.from({ length: count + 2 }, (_, index) =>
    vertexAt(points, (first + index + size - 1) % size),
  );
  const endAt = (inside: Point, outside: Point): ChainPoint =>
    mirror.depthOf(outside) === 0 ? outside : { ...mirror.crossing(inside, outside), beyond: outside };
  return [endAt(line[1], line[0]), ...line.slice(1, -1), endAt(line[count], line[count + 1])];
}

/** A tip that is a little off would come out doubled or cut short. */
function withTipsOnAxis(chain: readonly ChainPoint[], mirror: Mirror): ChainPoint[] {
  const snapStart = ([end, next, ...rest]: readonly ChainPoint[]): ChainPoint[] => {
    const { beyond } = end;
    const [inside, outside] = [mirror.depthOf(next), beyond ? -mirror.depthOf(beyond) : 0];
    // Two vertices that are each other's images make a blunt tip on purpose.
    if (
      !beyond ||
      Math.min(inside, outside) > mirror.snap ||
      Math.abs(inside - outside) < (inside + outside) / 3
    )
      return [end, next, ...rest];
    if (outside < inside) return [mirror.ontoAxis(beyond), next, ...rest];
    return rest.length > 1 ? [mirror.ontoAxis(next), ...rest] : [end, next, ...rest];
  };
  return snapStart(snapStart(chain).reverse()).reverse();
}

/** The two corners of the kept half stay, and their images are the other two. */
function mirroredCorners(before: Points, corners: Corners, ring: Points, mirror: Mirror): Corners {
  const partners =
    (mirror.axis === 'x') === (orientationOf(before, corners).xx !== 0) ? [1, 0, 3, 2] : [3, 2, 1, 0];
  return mapCorners(corners, (vertex, slot) => {
    const [own, partner] = [vertex, corners[partners[slot]]].map((corner) => vertexAt(before, corner));
    return nearestVertex(
      ring,
      mirror.depthOf(own) >= mirror.depthOf(partner) ? own : mirror.imageOf(partner),
    );
  });
}

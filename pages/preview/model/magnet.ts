/** Drawing that follows the edges in the picture behind the piece. Places are in the file's units. */
import { LiveWire } from '../../../core/geometry/live-wire';
import { MeasuredLine } from '../../../core/geometry/measured-line';
import type { Pixels } from '../../../core/geometry/pixels';
import { toPoints, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Box, Point, Points } from '../../../core/geometry/polygon';
import { spliceRing } from '../../../core/geometry/runs';
import { findRingFaults } from '../../../core/geometry/simple-polygon';
import { simplify } from '../../../core/geometry/simplify';
import { mostDecimalsIn, roundTo } from '../../../core/template/number';
import { contains } from '../../canvas/viewport';
import { decimalsFor } from './precision';

/** In the picture's pixels: how far the vertices may stray from the edge. */
const TOLERANCE = 0.6;
/** A loop under this share of the outline's length is a detour along an edge and back, and no part of the shape. */
const LONGEST_DETOUR = 0.08;

export class Magnet {
  private readonly wire: LiveWire;
  private readonly pixelsPerUnit: number;

  /** `box` is where the picture lies, and has its proportions. */
  constructor(
    pixels: Pixels,
    private readonly box: Box,
  ) {
    this.wire = new LiveWire(pixels);
    this.pixelsPerUnit = pixels.width / (box.right - box.left);
  }

  /** The nearest place on a strong edge within `reach`, or else the point itself. */
  attract(point: Point, reach: number): Point {
    if (!contains(this.box, point)) return point;
    return this.toFile(this.wire.snap(this.toPicture(point), Math.min(reach * this.pixelsPerUnit, 20)));
  }

  /** The vertices that lie between two points. There are none if either is off the picture. */
  between(from: Point, to: Point): Point[] {
    if (!contains(this.box, from) || !contains(this.box, to)) return [];
    const path = this.wire.path(this.toPicture(from), this.toPicture(to));
    return simplify(path, { maxVertices: Infinity, keep: [0, vertexCount(path) - 1], tolerance: TOLERANCE })
      .slice(1, -1)
      .map((vertex) => this.toFile(vertexAt(path, vertex)));
  }

  private toPicture({ x, y }: Point): Point {
    return { x: (x - this.box.left) * this.pixelsPerUnit, y: (y - this.box.top) * this.pixelsPerUnit };
  }

  private toFile({ x, y }: Point): Point {
    const { box, pixelsPerUnit } = this;
    const decimals = decimalsFor(2 * pixelsPerUnit);
    return {
      x: roundTo(box.left + x / pixelsPerUnit, decimals),
      y: roundTo(box.top + y / pixelsPerUnit, decimals),
    };
  }
}

/** The path out of a click often runs back over the path into it. This cuts off the small loops that they make. */
export function withoutDetours(ring: Points): Points {
  for (;;) {
    const { length, places } = new MeasuredLine(ring, 'closed');
    const count = vertexCount(ring);
    const detour = findRingFaults(ring, count)
      .contacts.flatMap((contact) => {
        const [one, other] = contact.edges;
        return [
          { contact, first: one + 1, count: other - one, length: places[other] - places[one + 1] },
          {
            contact,
            first: (other + 1) % count,
            count: count - other + one,
            length: length - places[other + 1] + places[one],
          },
        ];
      })
      .find((loop) => loop.length < LONGEST_DETOUR * length);
    if (!detour) return ring;
    const decimals = mostDecimalsIn(ring);
    const meeting = toPoints(detour.count > 1 ? [detour.contact] : []).map((value) =>
      roundTo(value, decimals),
    );
    ring = spliceRing(ring, detour, meeting);
  }
}

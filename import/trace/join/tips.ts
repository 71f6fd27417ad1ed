import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import { boundingBox } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { convexHull } from '../bitmap/hull';
import { FULL } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import type { PartLink } from './links';

/**
 * Inks the convex hull of the two parts' pixels within `radius` of the link's ends: a filling as wide
 * as the parts allow, which sticks out nowhere. The plane must have that much margin.
 */
export function fillBetweenTips(
  { width, data }: Plane,
  partAt: Int32Array,
  link: PartLink,
  radius: number,
): void {
  const shores = link.ends.flatMap((end) => pixelsAround(partAt, width, end, Math.floor(radius)));
  const hull = convexHull(shores);
  const { left, top, right, bottom } = boundingBox(hull);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (partAt[y * width + x] < 0 && pointInPolygon(hull, x + 0.5, y + 0.5)) data[y * width + x] = FULL;
    }
  }
}

/** The corners of the first and the last pixel of the centre's part in each row of the disc. */
function pixelsAround(partAt: Int32Array, width: number, centre: number, radius: number): Point[] {
  const corners: Point[] = [];
  for (let down = -radius; down <= radius; down++) {
    const across = Math.floor(Math.sqrt(radius * radius - down * down));
    const start = centre + down * width - across;
    const row = partAt.subarray(start, start + 2 * across + 1);
    const first = row.indexOf(partAt[centre]);
    if (first < 0) continue;
    const y = Math.floor(start / width);
    for (const offset of [first, row.lastIndexOf(partAt[centre]) + 1]) {
      corners.push({ x: (start % width) + offset, y }, { x: (start % width) + offset, y: y + 1 });
    }
  }
  return corners;
}

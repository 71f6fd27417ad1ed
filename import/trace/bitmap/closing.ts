import { FULL, HALF, blankPlane } from './plane';
import type { Plane } from './plane';

/** Where a disc of the radius can lie without touching ink. `nearest` holds each pixel's nearest ink. */
export function discCentres({ width, height }: Plane, nearest: Int32Array, radius: number): Plane {
  const centres = blankPlane(width, height);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const row = (nearest[pixel] / width) | 0;
      const across = nearest[pixel] - row * width - x;
      if (across * across + (row - y) * (row - y) > radius * radius) centres.data[pixel] = FULL;
    }
  }
  return centres;
}

/** The blanks that no such disc covers: what closing adds. */
export function closedOff(plane: Plane, nearestCentre: Int32Array, radius: number): Plane {
  const closed = discCentres(plane, nearestCentre, radius);
  for (let pixel = 0; pixel < closed.data.length; pixel++)
    if (plane.data[pixel] >= HALF) closed.data[pixel] = 0;
  return closed;
}

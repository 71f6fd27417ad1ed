import type { Box } from '../../geometry/polygon';

/** One byte for each pixel, in rows: mostly, how much of it ink covers. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export const FULL = 255;
/** A pixel with this much or more is ink. */
export const HALF = 128;

export function blankPlane(width: number, height: number): Plane {
  return { width, height, data: new Uint8Array(width * height) };
}

/** A copy of the box, blank where that reaches past the plane. */
export function cropPlane(plane: Plane, box: Box): Plane {
  const cropped = blankPlane(box.right - box.left, box.bottom - box.top);
  const left = Math.max(0, box.left);
  const right = Math.min(plane.width, box.right);
  for (let y = Math.max(0, box.top); y < Math.min(plane.height, box.bottom); y++) {
    const row = plane.data.subarray(y * plane.width + left, y * plane.width + right);
    cropped.data.set(row, (y - box.top) * cropped.width + left - box.left);
  }
  return cropped;
}

export function growBox({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

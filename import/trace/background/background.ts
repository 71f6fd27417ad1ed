import type { Points } from '../../../core/geometry/polygon';
import { blankPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import type { Rendering } from '../drawing';

/** What ink stands out from. */
export interface Background {
  /** Photographed is grainy or unevenly lit, and may have shadows on it. */
  readonly kind: 'clear' | 'painted' | 'photographed';
  /** About how far it strays from what `contrastIn` expects, in levels of 255. */
  readonly noise: number;
  /** Its typical colour, unless it is clear or chequered. */
  readonly colour?: ColourLevels;
  /** The convex outline of a sheet of paper or a frame, outside which nothing is ink. In the drawing's units. */
  readonly panel?: Points;
  /** How much each pixel differs from it. */
  contrastIn(rendering: Rendering): Plane;
}

/** Red, green and blue. */
export type ColourLevels = readonly number[];

export const CLEAR: Background = {
  kind: 'clear',
  noise: 0,
  contrastIn({ width, height, data }) {
    const opacity = blankPlane(width, height);
    for (let pixel = 0; pixel < width * height; pixel++) opacity.data[pixel] = data[4 * pixel + 3];
    return opacity;
  },
};

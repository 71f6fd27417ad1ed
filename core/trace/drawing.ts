import type { Pixels } from '../geometry/pixels';
import type { Box } from '../geometry/polygon';

/** A picture that can be looked at closely, whatever file it came from. */
export interface Drawing {
  /** The page, in the drawing's own units. */
  readonly box: Box;
  /** How far its pixels can be trusted. */
  readonly fidelity: 'vector' | 'lossless' | 'lossy';
  /** Shows about this region, with about this many pixels on the longer side if the drawing has them. */
  draw(region: Box, longerSide: number): Rendering;
}

export interface Rendering extends Pixels {
  /** Exactly what the pixels cover, in the drawing's units. */
  readonly box: Box;
}

/** @deprecated The old name of `Rendering`. */
export type Sheet = Rendering;

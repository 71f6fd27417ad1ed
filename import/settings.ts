import type { Box, Point } from '../core/geometry/polygon';

export const HOLE_MODES = ['fill', 'open'] as const;
export type HoleMode = (typeof HOLE_MODES)[number];

/** Plain JSON. Places are in the drawing's units. */
export interface TraceSettings {
  /** Left out, a picture gets the default and a point list keeps every point. */
  readonly maxVertices?: number;
  /** The widest gap to close, in percent of the ink's longer side. */
  readonly join?: number;
  /** How opaque, or how unlike the paper, ink is at least, in percent. Left out, it suits the picture. */
  readonly threshold?: number;
  /** Which of the candidate outlines to take, counting from 1. Left out, it is the best. */
  readonly candidate?: number;
  /** The subject lies inside this box. */
  readonly crop?: Box;
  /** Points on the subject. A brush stroke is many points. */
  readonly keep?: readonly Point[];
  /** Points on what is not the subject. */
  readonly drop?: readonly Point[];
  /** Whether a sizeable hole is filled, as by default, or reached by a slit. */
  readonly holes?: HoleMode;
  /** One piece for each drawing on the page, in reading order. */
  readonly split?: boolean;
  /** Thinner parts are thickened to this, in percent of a cell. Left out or 0, none is. */
  readonly minWidth?: number;
  /** In this point list, y grows upward. */
  readonly yUp?: boolean;
}

export const DEFAULT_MAX_VERTICES = 200;
export const DEFAULT_JOIN = 12;

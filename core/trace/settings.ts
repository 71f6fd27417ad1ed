export interface TraceSettings {
  /** Left out, a picture gets the default and a point list keeps every point. */
  readonly maxVertices?: number;
  /** The widest gap to close, in percent of the ink's longer side. */
  readonly join?: number;
  /** How opaque, or how unlike the paper, ink is at least, in percent. Left out, it suits the picture. */
  readonly threshold?: number;
}

export const DEFAULT_MAX_VERTICES = 200;
export const DEFAULT_JOIN = 12;

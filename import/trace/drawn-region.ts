import type { Box } from '../../core/geometry/polygon';
import type { Plane } from './bitmap/plane';
import type { Region } from './bitmap/regions';
import { findSmoothAreas, slopesOf } from './bitmap/smooth-areas';
import type { Drawing, Rendering } from './drawing';

/** The longer side, in pixels, at which a drawing is traced. */
export const RESOLUTION = 720;

/** A region of a drawing, drawn once, with the measures of it that only some pictures need. */
export class DrawnRegion {
  readonly rendering: Rendering;
  private knownSlopes?: Plane;
  private knownAreas?: readonly Region[];

  constructor(
    readonly drawing: Drawing,
    region: Box,
    resolution = RESOLUTION,
  ) {
    this.rendering = drawing.draw(region, resolution);
  }

  get area(): number {
    return this.rendering.width * this.rendering.height;
  }

  get slopes(): Plane {
    return (this.knownSlopes ??= slopesOf(this.rendering));
  }

  get smoothAreas(): readonly Region[] {
    return (this.knownAreas ??= findSmoothAreas(this.slopes));
  }
}

import { longerSide } from '../../../core/geometry/polygon';
import type { Box, Points } from '../../../core/geometry/polygon';
import { scalePoints } from '../../../core/geometry/transform';
import { boxAround, growBox } from '../bitmap/boxes';
import { InkMap } from '../bitmap/ink-map';
import { HALF, copyPlane, cropPlane } from '../bitmap/plane';
import type { Plane } from '../bitmap/plane';
import { findRegions, largest } from '../bitmap/regions';
import { pixelSizeOf } from '../drawing';
import type { Rendering } from '../drawing';
import type { EdgeQuality, Figure } from '../ink/ink';
import { joinParts, marginFor } from '../join/join';
import { closeLeaks } from '../join/leaks';
import { Memo } from '../memo';
import { traceContour } from './contour';
import type { Precision } from './fit';
import { openHoles } from './holes';

/** A figure made one part. */
export interface JoinedFigure {
  readonly figure: Figure;
  /** What the plane covers of the figure's page: the ink's box and a margin. */
  readonly frame: Box;
  readonly plane: Plane;
  /** The ink's longer side, in pixels. */
  readonly size: number;
  readonly hadLeak: boolean;
}

/** The outer edge of a figure, point by point. */
export interface Silhouette {
  readonly rendering: Rendering;
  /** In the rendering's pixels. */
  readonly contour: Points;
  readonly precision: Precision;
  /** How many holes were to be opened and could not be. */
  readonly filledHoles: number;
}

const PRECISION: Record<EdgeQuality, Precision> = {
  smooth: { tolerance: 0.35, blur: 4 },
  stepped: { tolerance: 1, blur: 4.5 },
  blurred: { tolerance: 1.3, blur: 8 },
};
/** No detail finer than this share of the ink's longer side is worth a vertex. */
const FINEST_DETAIL = 1 / 900;

/** Joins one figure again and again. */
export class FigureJoiner {
  private readonly ink = new Memo<InkMap>();

  constructor(private readonly figure: Figure) {}

  /** `reach` is the widest gap to close, in the drawing's units. */
  join(reach: number): JoinedFigure {
    const { figure } = this;
    const box = boxAround(figure.parts);
    const size = longerSide(box);
    const pixels = Math.min(size, reach / pixelSizeOf(figure.page.rendering));
    const margin = marginFor(pixels, size);
    const frame = growBox(box, margin);
    const ink = this.ink.get([margin], () => new InkMap(cropPlane(figure.filled, frame)));
    const closed = closeLeaks(ink, pixels, size);
    const plane = joinParts(closed ? new InkMap(closed) : ink, pixels, size);
    return { figure, frame, plane, size, hadLeak: closed !== undefined };
  }
}

/** Holes are filled, unless slits are given a width, as a share of the ink's longer side. */
export function silhouetteOf(joined: JoinedFigure, slit?: number): Silhouette {
  const { figure, frame, size } = joined;
  const plane = slit ? copyPlane(joined.plane) : joined.plane;
  const filledHoles = slit ? openHoles(plane, unfilledOf(joined), size, slit * size) : 0;
  const contour = traceContour(plane, largest(findRegions(plane, 'ink')));
  const { tolerance, blur } = PRECISION[figure.edges];
  return {
    rendering: figure.page.rendering,
    contour: scalePoints(contour, 1, frame.left, frame.top),
    precision: {
      tolerance: Math.max(tolerance, FINEST_DETAIL * size),
      blur: Math.max(blur, 5 * FINEST_DETAIL * size),
    },
    filledHoles,
  };
}

/** The figure's own parts, with their holes. */
function unfilledOf({ figure, frame }: JoinedFigure): Plane {
  const unfilled = cropPlane(figure.coverage, frame);
  const { data } = cropPlane(figure.filled, frame);
  for (let pixel = 0; pixel < data.length; pixel++) if (data[pixel] < HALF) unfilled.data[pixel] = 0;
  return unfilled;
}

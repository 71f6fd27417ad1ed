import type { Point, Points } from '../../../core/geometry/polygon';
import {
  applySymmetry,
  invertSymmetry,
  transformPoint,
  transformPoints,
  untransformPoint,
} from '../../../core/geometry/transform';
import type { Transform } from '../../../core/geometry/transform';
import type { Size, Viewport } from '../../canvas/viewport';

/** The pane as the tools see it: between the file's units and the screen, however the piece is turned. */
export class Projection {
  readonly size: Size;
  readonly pixelsPerUnit: number;
  private readonly transform: Transform;

  constructor(
    toBoard: Transform,
    { scale, x, y, size }: Viewport,
    readonly snapping: boolean,
  ) {
    this.size = size;
    this.transform = {
      ...toBoard,
      to: { x: toBoard.to.x * scale + x, y: toBoard.to.y * scale + y },
      halfUnit: toBoard.halfUnit / scale,
    };
    this.pixelsPerUnit = 0.5 / this.transform.halfUnit;
  }

  project(points: Points): Points {
    return transformPoints(this.transform, points);
  }

  toScreen(point: Point): Point {
    return transformPoint(this.transform, point);
  }

  toFile(point: Point): Point {
    return untransformPoint(this.transform, point);
  }

  /** A movement on the screen, in the file's units and directions. */
  offsetInFile(pixels: Point): Point {
    const { x, y } = applySymmetry(invertSymmetry(this.transform.symmetry), pixels);
    return { x: x / this.pixelsPerUnit, y: y / this.pixelsPerUnit };
  }
}

import { boundingBox, toPoints } from '../../core/geometry/polygon';
import type { Point, Points } from '../../core/geometry/polygon';
import { placeOutline } from '../../core/jigsaw/outlines';
import type { PlacedPiece } from '../../core/jigsaw/puzzle-file';
import type { BoardView } from './board-view';

/** In pixels: from the outline to its frame, and from the frame to the handle that turns it. */
const GAP = 5;
const STALK = 20;

/** The frame of a selected piece, in the pane's pixels. It turns with the piece. */
export interface PieceHandles {
  /** Each resizes. Clockwise from the piece's own top left. */
  readonly corners: readonly Point[];
  readonly frame: Points;
  /** The middle of the frame's top, and the handle above it. */
  readonly top: Point;
  readonly turn: Point;
}

export function handlesOf(piece: PlacedPiece, points: Points, view: BoardView): PieceHandles {
  const { right, bottom } = boundingBox(placeOutline(points, { ...piece, x: 0, y: 0, angle: 0 }));
  const [across, down] = [right, bottom].map((half) => half * view.viewport.scale + GAP);
  const centre = view.toPane(piece);
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((piece.angle * Math.PI) / 180));
  const at = (x: number, y: number): Point => ({
    x: centre.x + cos * x - sin * y,
    y: centre.y + sin * x + cos * y,
  });
  const corners = [at(-across, -down), at(across, -down), at(across, down), at(-across, down)];
  return { corners, frame: toPoints(corners), top: at(0, -down), turn: at(0, -down - STALK) };
}

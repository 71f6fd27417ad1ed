import type { Point } from '../../core/geometry/polygon';
import { FITTED, Viewport } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';
import type { PuzzleState } from './puzzle-state';

/** Around the board, as a share of its longer side: room for handles, and to see what a crop leaves out. */
const MARGIN = 0.03;

/** The pane, and how the board lies in it. */
export class BoardView {
  size: Size = { width: 0, height: 0 };
  camera = FITTED;

  constructor(private readonly state: PuzzleState) {}

  get viewport(): Viewport {
    const { columns, rows } = this.state.puzzle.grid;
    const margin = MARGIN * Math.max(columns, rows);
    const frame = { left: -margin, top: -margin, right: columns + margin, bottom: rows + margin };
    return new Viewport(frame, this.size, this.camera);
  }

  toBoard(pointer: Point): Point {
    const { scale, x, y } = this.viewport;
    return { x: (pointer.x - x) / scale, y: (pointer.y - y) / scale };
  }

  toPane(point: Point): Point {
    const { scale, x, y } = this.viewport;
    return { x: point.x * scale + x, y: point.y * scale + y };
  }
}

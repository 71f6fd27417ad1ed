import { boundingBox } from '../../core/geometry/polygon';
import type { Box, Point } from '../../core/geometry/polygon';
import { boxBetween } from '../canvas/viewport';
import { pieceBox } from './board';
import type { GamePiece } from './board';

/** From the finished puzzle to the table: turn about the board's top-left, then shift. Groups that fit have the same. */
export interface Pose {
  /** Quarters, clockwise, from 0 to 3. */
  turns: number;
  /** In cells. */
  offset: Point;
}

/** One piece, or several that have been joined and move as one. */
export interface Group extends Pose {
  readonly pieces: readonly GamePiece[];
  /** Around its pieces as they lie in the finished puzzle. */
  readonly box: Box;
  /** Its place in the order that the keyboard goes through, which tells nothing of the solution. */
  readonly order: number;
}

export const HOME: Point = { x: 0, y: 0 };

export function makeGroup(pieces: readonly GamePiece[], { turns, offset }: Pose, order: number): Group {
  const corners = pieces.map(pieceBox).flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]);
  return { pieces, box: boundingBox(Float64Array.from(corners)), order, turns, offset };
}

export function isAtHome({ turns, offset }: Pose): boolean {
  return turns === 0 && offset.x === HOME.x && offset.y === HOME.y;
}

export function turnPoint({ x, y }: Point, turns: number): Point {
  const half = turns & 2 ? -1 : 1;
  return turns & 1 ? { x: -half * y, y: half * x } : { x: half * x, y: half * y };
}

export function turnBox({ left, top, right, bottom }: Box, turns: number): Box {
  return boxBetween(turnPoint({ x: left, y: top }, turns), turnPoint({ x: right, y: bottom }, turns));
}

/** Where a box of the finished puzzle lies on the table. */
export function boxOnTable(box: Box, { turns, offset: { x, y } }: Pose): Box {
  const { left, top, right, bottom } = turnBox(box, turns);
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

/** The point of the finished puzzle that lies at this point of the table. */
export function pointOnBoard({ x, y }: Point, { turns, offset }: Pose): Point {
  return turnPoint({ x: x - offset.x, y: y - offset.y }, -turns);
}

/** The pose that brings a point of the finished puzzle to a point of the table. */
export function poseWith(turns: number, onBoard: Point, onTable: Point): Pose {
  const { x, y } = turnPoint(onBoard, turns);
  return { turns: turns & 3, offset: { x: onTable.x - x, y: onTable.y - y } };
}

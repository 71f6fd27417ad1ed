import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { boundingBox, distance } from '../../core/geometry/polygon';
import type { Box, Point } from '../../core/geometry/polygon';
import type { Piece } from '../../core/puzzle/cut';
import type { Scene } from '../../core/puzzle/scene';
import { clamp, contains } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';
import { scatter } from './scatter';

/** In cells: how close to its true place a piece must be dropped. */
export const SNAP = 0.22;

const HOME: Point = { x: 0, y: 0 };

/** One piece, or several that have been joined and move as one. */
export interface Group {
  readonly pieces: readonly Piece[];
  /** Around its pieces as they lie in the finished puzzle. */
  readonly box: Box;
  /** Its place in the order that the keyboard goes through, which tells nothing of the solution. */
  readonly turn: number;
  /** From where it lies in the finished puzzle, in cells. Groups that fit have the same. */
  offset: Point;
}

/** A puzzle being put together. It knows nothing of the page, and nothing of the file. */
export class Game {
  readonly table: Box;
  /** From the bottom up. Replaced whenever anything but the topmost group's offset changes. */
  groups: readonly Group[];

  /** The same scene, seed and shape of table always start the same game. */
  constructor(
    readonly scene: Scene,
    readonly seed: number,
    shape: Size,
  ) {
    const { table, places } = scatter(scene, shape, seed);
    this.table = table;
    const groups = scene.pieces.map((piece, index) => {
      const { x, y } = places[index];
      const box = boundingBox(piece.points);
      const offset = { x: x - (box.left + box.right) / 2, y: y - (box.top + box.bottom) / 2 };
      // Reading order: rows are over a cell apart, and no table is a thousand wide.
      return { pieces: [piece], box, turn: 1000 * Math.round(y) + x, offset: this.onTable(box, offset) };
    });
    this.groups = groups.sort((a, b) => a.turn - b.turn);
  }

  get joinsMade(): number {
    return this.scene.pieces.length - this.groups.length;
  }

  get joinsNeeded(): number {
    return this.scene.pieces.length - 1;
  }

  get isSolved(): boolean {
    return this.groups.length === 1;
  }

  /** The topmost group with a piece under the point. */
  groupAt(point: Point): Group | undefined {
    return this.groups.findLast(({ pieces, box, offset }) => {
      const x = point.x - offset.x;
      const y = point.y - offset.y;
      return contains(box, { x, y }) && pieces.some(({ points }) => pointInPolygon(points, x, y));
    });
  }

  lift(group: Group): void {
    this.groups = [...this.groups.filter((other) => other !== group), group];
  }

  /** As far as the table goes. */
  move(group: Group, offset: Point): void {
    group.offset = this.onTable(group.box, offset);
  }

  /** Snaps the group to its true neighbours nearby, or to its place on the board. Gives what it became. */
  drop(dropped: Group): Group {
    let group = dropped;
    let others = this.groups.filter((other) => other !== dropped);
    // The dropped group goes to the first one it meets; any more come to them.
    let fit = nearestFit(group, others);
    const meeting = fit?.offset ?? group.offset;
    group.offset = distance(meeting, HOME) <= SNAP ? HOME : meeting;
    for (fit ??= nearestFit(group, others); fit; fit = nearestFit(group, others)) {
      others = others.toSpliced(others.indexOf(fit), 1);
      group = joined(group, fit);
    }
    this.move(group, others.length === 0 ? HOME : group.offset);
    // Larger groups lie lower, so that none can bury a piece.
    this.groups = [...others, group].sort((a, b) => b.pieces.length - a.pieces.length);
    return group;
  }

  private onTable(box: Box, { x, y }: Point): Point {
    const { left, top, right, bottom } = this.table;
    return {
      x: clamp(x, left - box.left, right - box.right),
      y: clamp(y, top - box.top, bottom - box.bottom),
    };
  }
}

function nearestFit(group: Group, others: readonly Group[]): Group | undefined {
  const gap = (other: Group): number => distance(other.offset, group.offset);
  return others
    .filter((other) => gap(other) <= SNAP && areNeighbours(group, other))
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

function areNeighbours(first: Group, second: Group): boolean {
  return first.pieces.some((a) =>
    second.pieces.some((b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1),
  );
}

function joined(group: Group, other: Group): Group {
  const corners = [group.box, other.box].flatMap(({ left, top, right, bottom }) => [
    left,
    top,
    right,
    bottom,
  ]);
  return {
    ...group,
    pieces: [...group.pieces, ...other.pieces],
    box: boundingBox(Float64Array.from(corners)),
  };
}

import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { distance } from '../../core/geometry/polygon';
import type { Box, Point } from '../../core/geometry/polygon';
import type { Piece } from '../../core/puzzle/cut';
import type { CutBoard } from '../../core/puzzle/game-file';
import { seededRandom } from '../../core/puzzle/random';
import { rememberLast } from '../canvas/remember-last';
import { centreOf, clamp, contains } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';
import { HOME, isAtHome, makeGroup, pieceBox, pointOnBoard, poseWith, turnBox } from './group';
import type { Group } from './group';
import { fingerprintOf } from './saved-game';
import type { GamePosition } from './saved-game';
import { scatter } from './scatter';

/** In cells: how close to its true place a piece must be dropped. */
export const SNAP = 0.22;

/** The pieces on the table, and the rules of putting them together. It knows nothing of any page. */
export class Game {
  readonly cut: string;
  seed = 0;
  startsTurned = false;
  table: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** From the bottom up. Replaced whenever anything but the topmost group's pose changes. */
  groups: readonly Group[] = [];
  /** Loose inner pieces are put aside until the border is whole. */
  borderFirst = false;

  private readonly withoutInnerPieces = rememberLast((groups: readonly Group[]) => {
    const border = new Set(groups.filter(({ pieces }) => pieces.some((piece) => this.isOnBorder(piece))));
    if (border.size === 1) return groups;
    return groups.filter((group) => border.has(group) || group.pieces.length > 1 || isAtHome(group));
  });

  constructor(
    readonly scene: CutBoard,
    seed: number,
    shape: Size,
    startsTurned = false,
  ) {
    this.cut = fingerprintOf(scene);
    this.scatter(seed, shape, startsTurned);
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

  /** The groups that are not put aside. */
  get inPlay(): readonly Group[] {
    return this.borderFirst ? this.withoutInnerPieces(this.groups) : this.groups;
  }

  get position(): GamePosition {
    const { seed, startsTurned, table, scene } = this;
    const groups = this.groups.map(({ pieces, turns, offset, order }) => ({
      pieces: pieces.map(({ row, column }) => row * scene.width + column),
      turns,
      offset,
      order,
    }));
    return { seed, startsTurned, table, groups };
  }

  set position({ seed, startsTurned, table, groups }: GamePosition) {
    Object.assign(this, { seed, startsTurned, table });
    this.groups = groups.map((group) => {
      const pieces = group.pieces.map((index) => this.scene.pieces[index]);
      return makeGroup(pieces, group, group.order);
    });
  }

  /** The same seed and shape of table always start the same game. */
  scatter(seed: number, shape: Size, startsTurned: boolean): void {
    const { table, places } = scatter(this.scene, shape, seed);
    Object.assign(this, { seed, startsTurned, table });
    const random = seededRandom(~seed);
    const groups = this.scene.pieces.map((piece, index) => {
      const place = places[index];
      const pose = poseWith(startsTurned ? Math.floor(4 * random()) : 0, centreOf(pieceBox(piece)), place);
      // Reading order: rows are over a cell apart, and no table is a thousand wide.
      const group = makeGroup([piece], pose, 1000 * Math.round(place.y) + place.x);
      this.move(group, group.offset);
      return group;
    });
    this.groups = groups.sort((a, b) => a.order - b.order);
  }

  /** The topmost group with a piece under the point. */
  groupAt(point: Point): Group | undefined {
    return this.inPlay.findLast((group) => {
      const at = pointOnBoard(point, group);
      const holds = (piece: Piece): boolean =>
        contains(pieceBox(piece), at) && pointInPolygon(piece.points, at.x, at.y);
      return contains(group.box, at) && group.pieces.some(holds);
    });
  }

  lift(group: Group): void {
    this.groups = [...this.groups.filter((other) => other !== group), group];
  }

  /** As far as the table goes. */
  move(group: Group, { x, y }: Point): void {
    const { left, top, right, bottom } = this.table;
    const box = turnBox(group.box, group.turns);
    group.offset = {
      x: clamp(x, left - box.left, right - box.right),
      y: clamp(y, top - box.top, bottom - box.bottom),
    };
  }

  /** By so many quarters, clockwise, about a point of the table. */
  turn(group: Group, quarters: number, pivot: Point): void {
    const { turns, offset } = poseWith(group.turns + quarters, pointOnBoard(pivot, group), pivot);
    group.turns = turns;
    this.move(group, offset);
  }

  /** Snaps the group to its true neighbours nearby, or to its place on the board. Gives what it became. */
  drop(dropped: Group): Group {
    let group = dropped;
    const loose = new Set(this.inPlay.filter((other) => other !== dropped));
    const gone = new Set([dropped]);
    // The dropped group goes to the first one it meets; any more come to them.
    let fit = nearestFit(group, loose);
    const meeting = fit?.offset ?? group.offset;
    group.offset = group.turns === 0 && distance(meeting, HOME) <= SNAP ? HOME : meeting;
    for (fit ??= nearestFit(group, loose); fit; fit = nearestFit(group, loose)) {
      loose.delete(fit);
      gone.add(fit);
      group = makeGroup([...group.pieces, ...fit.pieces], group, group.order);
    }
    const others = this.groups.filter((other) => !gone.has(other));
    if (others.length === 0) Object.assign(group, { turns: 0, offset: HOME });
    else this.move(group, group.offset);
    // Larger groups lie lower, so that none can bury a piece.
    this.groups = [...others, group].sort((a, b) => b.pieces.length - a.pieces.length);
    return group;
  }

  private isOnBorder({ row, column }: Piece): boolean {
    return row % (this.scene.height - 1) === 0 || column % (this.scene.width - 1) === 0;
  }
}

function nearestFit(group: Group, others: ReadonlySet<Group>): Group | undefined {
  const gap = (other: Group): number => distance(other.offset, group.offset);
  return [...others]
    .filter((other) => other.turns === group.turns && gap(other) <= SNAP && areNeighbours(group, other))
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

function areNeighbours(first: Group, second: Group): boolean {
  return first.pieces.some((a) =>
    second.pieces.some((b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1),
  );
}

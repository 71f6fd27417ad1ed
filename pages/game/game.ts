import { distance } from '../../core/geometry/polygon';
import type { Box, Point } from '../../core/geometry/polygon';
import { seededRandom } from '../../core/puzzle/random';
import { rememberLast } from '../canvas/remember-last';
import { centreOf, clamp, contains } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';
import { neighboursOf, pieceContains } from './board';
import type { GameBoard } from './board';
import { boxOnTable, HOME, isAtHome, makeGroup, pointOnBoard, poseWith, turnBox } from './group';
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
    const border = new Set(
      groups.filter(({ pieces }) =>
        pieces.some((piece) => neighboursOf(piece, this.board).includes('outside')),
      ),
    );
    if (border.size === 1) return groups;
    return groups.filter((group) => border.has(group) || group.pieces.length > 1 || isAtHome(group));
  });

  constructor(
    readonly board: GameBoard,
    seed: number,
    pane: Size,
    startsTurned = false,
  ) {
    this.cut = fingerprintOf(board);
    this.scatter(seed, pane, startsTurned);
  }

  get joinsMade(): number {
    return this.board.pieces.length - this.groups.length;
  }

  get joinsNeeded(): number {
    return this.board.pieces.length - 1;
  }

  get isSolved(): boolean {
    return this.groups.length === 1;
  }

  /** The groups that are not put aside. */
  get inPlay(): readonly Group[] {
    return this.borderFirst ? this.withoutInnerPieces(this.groups) : this.groups;
  }

  get position(): GamePosition {
    const { seed, startsTurned, table } = this;
    const indices = new Map(this.board.pieces.map((piece, index) => [piece, index]));
    const groups = this.groups.map(({ pieces, turns, offset, order }) => ({
      pieces: pieces.map((piece) => indices.get(piece) ?? 0),
      turns,
      offset,
      order,
    }));
    return { seed, startsTurned, table, groups };
  }

  set position({ seed, startsTurned, table, groups }: GamePosition) {
    Object.assign(this, { seed, startsTurned, table });
    this.groups = groups.map((group) => {
      const pieces = group.pieces.map((index) => this.board.pieces[index]);
      return makeGroup(pieces, group, group.order);
    });
  }

  /** The same seed and shape of pane always start the same game. */
  scatter(seed: number, pane: Size, startsTurned: boolean): void {
    Object.assign(this, { seed, startsTurned });
    const random = seededRandom(~seed);
    const loose = this.board.pieces.map((piece) =>
      makeGroup([piece], { turns: startsTurned ? Math.floor(4 * random()) : 0, offset: HOME }, 0),
    );
    this.groups = this.layAroundBoard(loose, pane);
  }

  /** Gives the table the pane's shape. What lies on the board stays, and the rest is laid around it anew. */
  reshapeTable(pane: Size): void {
    const area = { left: 0, top: 0, right: this.board.width, bottom: this.board.height };
    const staying = this.groups.filter((group) => contains(area, centreOf(boxOnTable(group.box, group))));
    const others = this.groups.filter((group) => !staying.includes(group));
    this.groups = [...staying, ...this.layAroundBoard(others, pane)];
    for (const group of staying) this.move(group, group.offset);
  }

  /** The topmost group with a piece under the point. */
  groupAt(point: Point): Group | undefined {
    return this.inPlay.findLast((group) => {
      const at = pointOnBoard(point, group);
      return contains(group.box, at) && group.pieces.some((piece) => pieceContains(piece, at));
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
    let fit = this.nearestFit(group, loose);
    const meeting = fit?.offset ?? group.offset;
    group.offset = group.turns === 0 && distance(meeting, HOME) <= SNAP ? HOME : meeting;
    for (fit ??= this.nearestFit(group, loose); fit; fit = this.nearestFit(group, loose)) {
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

  private nearestFit(group: Group, others: ReadonlySet<Group>): Group | undefined {
    const gap = (other: Group): number => distance(other.offset, group.offset);
    const joined = new Set<unknown>(group.pieces);
    const isNeighbour = ({ pieces }: Group): boolean =>
      pieces.some((piece) => neighboursOf(piece, this.board).some((other) => joined.has(other)));
    return [...others]
      .filter((other) => other.turns === group.turns && gap(other) <= SNAP && isNeighbour(other))
      .sort((a, b) => gap(a) - gap(b))
      .at(0);
  }

  /** Sets a new table, and gives the groups as they lie on it, in reading order. */
  private layAroundBoard(groups: readonly Group[], pane: Size): Group[] {
    const sizes = groups
      .map(({ box, turns }) => turnBox(box, turns))
      .map(({ left, top, right, bottom }) => ({ width: right - left, height: bottom - top }));
    const { table, places } = scatter(this.board, sizes, pane, this.seed);
    this.table = table;
    const laid = groups.map(({ pieces, box, turns }, index) => {
      const place = places[index];
      // Rows are over a cell apart, and no table is a thousand wide.
      const order = 1000 * Math.round(place.y) + place.x;
      const group = makeGroup(pieces, poseWith(turns, centreOf(box), place), order);
      this.move(group, group.offset);
      return group;
    });
    return laid.sort((a, b) => a.order - b.order);
  }
}

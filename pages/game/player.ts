import { distance } from '../../core/geometry/polygon';
import type { Box, Point } from '../../core/geometry/polygon';
import { arrowSteps, historyStep, zoomSteps } from '../canvas/input';
import type { KeyPress, PaneInput } from '../canvas/input';
import { rememberLast } from '../canvas/remember-last';
import { centreOf, FITTED, Viewport, ZOOM_PER_STEP } from '../canvas/viewport';
import type { Camera, Size } from '../canvas/viewport';
import { edgeScroll } from './edge-scroll';
import { SNAP } from './game';
import type { Game } from './game';
import { GameHistory } from './game-history';
import { boxOnTable, isAtHome } from './group';
import type { Group, Pose } from './group';
import { holdsEachPieceOnce } from './saved-game';
import type { GameProgress, SavedGame } from './saved-game';
import { suits } from './scatter';

export const GREATEST_SEED = 9999;

/** In cells. Less than the reach of a snap, so that no place lies between two steps. */
const KEY_STEP = 0.1;
/** In pixels: a press that strays no farther is a tap. */
const TAP_SLACK = 8;

/** The pane that the table is shown in. */
export interface TableView {
  readonly size: Size;
  camera: Camera;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (GREATEST_SEED + 1));
}

/** Turns the pointer and the keys into moves of a game. */
export class Player implements PaneInput {
  history: GameHistory;
  /** The picture lies faintly on the board. */
  showsPicture = true;
  /** The group that the keys work on. */
  selected: Group | undefined;
  /** The topmost group while it is in the air, and where it was taken from. */
  held: { readonly group: Group; readonly from: Pose } | undefined;
  /** What a move of the pressed pointer does. */
  drag: ((pointer: Point) => void) | undefined;
  /** Where the held group turns, if it is let go before it has been dragged. */
  private pivot: Point | undefined;
  private pointer: Point | undefined;
  private pressedAt: Point | undefined;
  private scatteredFor: Size;
  private readonly viewportOf = rememberLast(
    (frame: Box, size: Size, camera: Camera) => new Viewport(frame, size, camera),
  );
  private readonly finishedFrame = rememberLast((box: Box, { height }: Size): Box => {
    const share = this.roomBelow / Math.max(this.roomBelow + 1, height - 2 * this.roomBelow);
    return { ...box, bottom: box.bottom + share * (box.bottom - box.top) };
  });

  /** `roomBelow` is in pixels: what the finished picture leaves free for a message. */
  constructor(
    readonly game: Game,
    private readonly view: TableView,
    private readonly roomBelow = 0,
  ) {
    this.history = new GameHistory(game);
    this.scatteredFor = view.size;
  }

  /** Of the whole table, and at the end of the finished picture. */
  get viewport(): Viewport {
    const { isSolved, groups, table } = this.game;
    const { size, camera } = this.view;
    return this.viewportOf(isSolved ? this.finishedFrame(groups[0].box, size) : table, size, camera);
  }

  get cursor(): 'grabbing' | 'grab' | 'default' {
    if (this.drag) return 'grabbing';
    return this.pointer && this.movableAt(this.pointer) ? 'grab' : 'default';
  }

  get progress(): string {
    const { isSolved, joinsMade, joinsNeeded } = this.game;
    return isSolved ? 'Finished!' : `${joinsMade} of ${joinsNeeded} joins`;
  }

  /** As the game stood after the last whole move. */
  save(): SavedGame {
    const { showsPicture, game, history } = this;
    const { cut, borderFirst } = game;
    const { progress, value } = history;
    return { version: 1, cut, ...progress, replaced: value.replaced, showsPicture, borderFirst };
  }

  /** A game of another cut gives only its settings. */
  resume(saved: SavedGame): void {
    const { game } = this;
    const { position, seconds, replaced } = saved;
    const fits = (progress: GameProgress): boolean =>
      saved.cut === game.cut && holdsEachPieceOnce(progress.position, game.board);
    this.letGo();
    this.showsPicture = saved.showsPicture;
    game.borderFirst = saved.borderFirst;
    if (fits(saved) && seconds !== null) game.position = position;
    else game.scatter(position.seed, this.view.size, position.startsTurned);
    const undoable = replaced && fits(replaced) ? replaced : undefined;
    this.history = new GameHistory(game, fits(saved) ? seconds : null, undoable);
  }

  restart(seed = randomSeed(), startsTurned = this.game.startsTurned): void {
    this.letGo();
    this.scatteredFor = this.view.size;
    this.history.restart(seed, this.view.size, startsTurned);
    this.view.camera = FITTED;
  }

  /** A reshaped table counts only from the next move, so turning a phone and back changes nothing. */
  fitTable(): void {
    const { game, history, view } = this;
    if (!history.isBegun) {
      if (this.scatteredFor !== view.size) this.restart(game.seed);
    } else if (!game.isSolved && !suits(game.table, view.size)) {
      this.letGo();
      game.position = history.value.position;
      if (!suits(game.table, view.size)) game.reshapeTable(view.size);
      view.camera = FITTED;
    }
  }

  /** Tells the clock the time. True while it runs. */
  tick(now: number): boolean {
    const isRunning = this.history.isBegun && !this.game.isSolved;
    if (isRunning) this.history.clock.tick(now);
    return isRunning;
  }

  /** One frame's worth, while a piece is dragged against the pane's edge. True if the table moved. */
  scrollAtEdge(): boolean {
    const { held, drag, pressedAt, pointer, viewport } = this;
    if (!held || !drag || !pressedAt || !pointer) return false;
    const { x, y } = edgeScroll(viewport, pressedAt, pointer);
    if (x === 0 && y === 0) return false;
    this.view.camera = viewport.panned(x, y);
    drag(pointer);
    return true;
  }

  /** A piece in the air only goes back. */
  undo(): void {
    const wasHeld = this.held !== undefined;
    this.letGo();
    if (!wasHeld) this.history.undo();
  }

  redo(): void {
    this.letGo();
    this.history.redo();
  }

  toggleBorderFirst(): void {
    this.letGo();
    this.game.borderFirst = !this.game.borderFirst;
  }

  togglePicture(): void {
    this.showsPicture = !this.showsPicture;
  }

  press(start: Point, pansOnly = false): void {
    this.release();
    this.selected = undefined;
    this.pointer = this.pressedAt = start;
    const group = pansOnly ? undefined : this.movableAt(start);
    const { viewport } = this;
    if (!group) {
      this.drag = ({ x, y }) => (this.view.camera = viewport.panned(x - start.x, y - start.y));
      return;
    }
    const { offset } = this.take(group);
    const grabbed = this.toTable(start);
    this.pivot = this.game.startsTurned && !isAtHome(group) ? grabbed : undefined;
    this.drag = (pointer) => {
      if (distance(pointer, start) > Math.min(TAP_SLACK, SNAP * viewport.scale)) this.pivot = undefined;
      const { x, y } = this.toTable(pointer);
      if (!this.pivot)
        this.game.move(group, { x: offset.x + (x - grabbed.x), y: offset.y + (y - grabbed.y) });
    };
  }

  move(pointer: Point | undefined): void {
    this.pointer = pointer;
    if (pointer) this.drag?.(pointer);
  }

  release(): void {
    const { held, pivot, game } = this;
    this.held = this.drag = this.pivot = undefined;
    if (!held) return;
    if (pivot) game.turn(held.group, 1, pivot);
    const group = game.drop(held.group);
    const hasMoved = group.turns !== held.from.turns || distance(group.offset, held.from.offset) > 0;
    if (hasMoved || group !== held.group) this.history.recordMove();
    this.selected = this.selected && !game.isSolved ? group : undefined;
    if (game.isSolved) this.view.camera = FITTED;
  }

  /** Puts what is held back where it was. */
  interrupt(): void {
    if (this.held) Object.assign(this.held.group, this.held.from);
    this.pivot = undefined;
    this.release();
  }

  zoom(factor: number, anchor?: Point): void {
    if (!this.drag) this.view.camera = this.viewport.zoomed(factor, anchor);
  }

  keyDown(key: KeyPress): boolean {
    const steps = arrowSteps(key);
    const historyKey = historyStep(key);
    if (key.name === 'Escape' && (this.held ?? this.selected)) {
      if (this.held) this.interrupt();
      else this.selected = undefined;
    } else if (historyKey) this[historyKey]();
    else if (this.drag) return false;
    else if (steps && this.selected && !key.command) this.nudge(this.selected, steps);
    else if (steps) this.view.camera = this.viewport.stepped(steps);
    else if (key.command) return false;
    else if (key.name === 'n' || key.name === 'p') this.selectNext(key.name === 'n' ? 1 : -1);
    else if (key.name === 'r') this.turnSelected(key.shift ? -1 : 1);
    else if (key.name === 'Enter' || key.name === ' ') this.release();
    else if (zoomSteps(key) !== 0) this.zoom(ZOOM_PER_STEP ** zoomSteps(key));
    else if (key.name === '0') this.view.camera = FITTED;
    else return false;
    return true;
  }

  /** Passes over what already lies in its place. */
  private selectNext(step: 1 | -1): void {
    this.release();
    const { selected } = this;
    const loose = this.game.inPlay.filter((group) => !isAtHome(group));
    loose.sort((a, b) => step * (a.order - b.order));
    this.selected = loose.find(({ order }) => selected && step * (order - selected.order) > 0) ?? loose.at(0);
    if (this.selected) this.reveal(this.selected);
  }

  private nudge(group: Group, steps: Point): void {
    if (!this.held) this.take(group);
    this.game.move(group, { x: group.offset.x + KEY_STEP * steps.x, y: group.offset.y + KEY_STEP * steps.y });
    this.reveal(group);
  }

  private turnSelected(quarters: number): void {
    const { selected, game } = this;
    if (!selected || !game.startsTurned) return;
    if (!this.held) this.take(selected);
    game.turn(selected, quarters, centreOf(boxOnTable(selected.box, selected)));
  }

  private take(group: Group): Pose {
    this.history.clock.start();
    this.game.lift(group);
    this.held = { group, from: { turns: group.turns, offset: group.offset } };
    return this.held.from;
  }

  private letGo(): void {
    this.interrupt();
    this.selected = undefined;
  }

  private reveal(group: Group): void {
    const { viewport } = this;
    const { x, y } = centreOf(boxOnTable(group.box, group));
    this.view.camera = viewport.revealing({
      x: x * viewport.scale + viewport.x,
      y: y * viewport.scale + viewport.y,
    });
  }

  private movableAt(pointer: Point): Group | undefined {
    return this.game.isSolved ? undefined : this.game.groupAt(this.toTable(pointer));
  }

  private toTable(pointer: Point): Point {
    const { scale, x, y } = this.viewport;
    return { x: (pointer.x - x) / scale, y: (pointer.y - y) / scale };
  }
}

import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { distance } from '../../core/geometry/polygon';
import type { Point } from '../../core/geometry/polygon';
import { placeOutline } from '../../core/jigsaw/outlines';
import { PUZZLE_LIMITS } from '../../core/jigsaw/puzzle-file';
import type { PlacedPiece } from '../../core/jigsaw/puzzle-file';
import { storable } from '../../core/jigsaw/regrid';
import { arrowSteps, historyStep, zoomSteps } from '../canvas/input';
import type { KeyPress, PaneInput, Pointer } from '../canvas/input';
import { FITTED, ZOOM_PER_STEP } from '../canvas/viewport';
import type { BoardView } from './board-view';
import { handlesOf } from './piece-handles';
import type { PieceHandles } from './piece-handles';
import type { PuzzleState } from './puzzle-state';

/** In pixels: how near a handle a press must be, and how far it must move to be a drag. */
const REACH = 9;
const CLICK_SLACK = 3;
/** What one key press does: in cells, as a factor, and in degrees. */
const KEY_STEP = { move: 0.05, size: 1.05, turn: 5 };
/** In degrees. Shift turns in steps, and otherwise an angle this near a quarter turn becomes one. */
const TURN = { step: 15, snap: 2 };

interface Target {
  readonly part: 'move' | 'resize' | 'turn';
  readonly index: number;
}

/** Turns the pointer and the keys into changes of the fun pieces. */
export class Arranger implements PaneInput {
  drag: ((pointer: Pointer) => void) | undefined;
  private selection: number | undefined;
  private pointer: Point | undefined;
  private dragged: Target | undefined;

  constructor(
    private readonly state: PuzzleState,
    private readonly view: BoardView,
  ) {}

  /** A place in the file's `pieces`. */
  get selected(): number | undefined {
    return this.piece && this.selection;
  }

  get piece(): PlacedPiece | undefined {
    return this.selection === undefined ? undefined : this.state.puzzle.pieces.at(this.selection);
  }

  get handles(): PieceHandles | undefined {
    const { piece } = this;
    return piece && handlesOf(piece, this.state.pointsOf(piece), this.view);
  }

  /** What is being dragged, or else what a press would take. */
  get target(): Target | undefined {
    return this.drag ? this.dragged : this.pointer && this.targetAt(this.pointer);
  }

  get cursor(): string {
    const { target, piece, pointer } = this;
    if (target?.part !== 'resize' || !piece || !pointer) {
      return target?.part === 'move' ? 'move' : this.drag ? 'grabbing' : target ? 'grab' : 'default';
    }
    const centre = this.view.toPane(piece);
    return (pointer.x - centre.x) * (pointer.y - centre.y) > 0 ? 'nwse-resize' : 'nesw-resize';
  }

  select(index: number | undefined): void {
    this.state.commit();
    this.selection = index;
    if (this.piece) this.view.camera = this.view.viewport.revealing(this.view.toPane(this.piece));
  }

  /** Shows the selected piece so changed. Its centre stays on the board, where it can be taken again. */
  change(change: Partial<PlacedPiece>): void {
    const { selected, piece } = this;
    if (selected === undefined || !piece) return;
    const { columns, rows } = this.state.puzzle.grid;
    const { x, y, size, angle, mirror } = { ...piece, ...change };
    this.state.showPiece(selected, {
      x: storable(x, { least: 0, most: columns }),
      y: storable(y, { least: 0, most: rows }),
      size: storable(size, PUZZLE_LIMITS.size),
      angle: storable(angle - 360 * Math.ceil(angle / 360 - 0.5), { least: -180, most: 180 }),
      mirror,
    });
  }

  /** Left to right as it lies on the board. */
  mirror(): void {
    if (this.piece) this.change({ mirror: !this.piece.mirror, angle: -this.piece.angle });
    this.state.commit();
  }

  remove(index = this.selected): void {
    const { puzzle } = this.state;
    this.state.commit({ ...puzzle, pieces: puzzle.pieces.filter((_, other) => other !== index) });
    this.selection = undefined;
  }

  press(start: Pointer, pansOnly: boolean): void {
    this.state.commit();
    this.pointer = start;
    this.dragged = pansOnly ? undefined : this.targetAt(start);
    if (!pansOnly) this.selection = this.dragged?.index;
    const { piece, dragged, view } = this;
    const { viewport } = view;
    let isDrag = false;
    this.drag = (pointer) => {
      isDrag ||= distance(pointer, start) > CLICK_SLACK;
      if (!isDrag) return;
      if (!dragged || !piece) view.camera = viewport.panned(pointer.x - start.x, pointer.y - start.y);
      else
        this.change(
          changeByDrag(dragged.part, piece, view.toBoard(start), { ...pointer, ...view.toBoard(pointer) }),
        );
    };
  }

  move(pointer: Pointer | undefined): void {
    this.pointer = pointer;
    if (pointer) this.drag?.(pointer);
  }

  release(): void {
    this.drag = undefined;
    this.state.commit();
  }

  interrupt(): void {
    this.drag = undefined;
    this.state.cancel();
  }

  zoom(factor: number, anchor?: Point): void {
    if (!this.drag) this.view.camera = this.view.viewport.zoomed(factor, anchor);
  }

  keyDown(key: KeyPress): boolean {
    const { piece, view } = this;
    const steps = arrowSteps(key);
    if (this.state.isInGesture && (key.name === 'Escape' || historyStep(key))) this.interrupt();
    else if (this.drag || key.command) return false;
    else if (key.name === 'n' || key.name === 'p') this.selectNext(key.name === 'n' ? 1 : -1);
    else if (key.name === '0') view.camera = FITTED;
    else if (piece) return this.changeByKey(piece, key);
    else if (steps) view.camera = view.viewport.stepped(steps);
    else if (zoomSteps(key) !== 0) this.zoom(ZOOM_PER_STEP ** zoomSteps(key));
    else return false;
    return true;
  }

  /** A key that was held down is one undo step. */
  keyUp(): void {
    if (!this.drag) this.state.commit();
  }

  private changeByKey({ x, y, size, angle }: PlacedPiece, key: KeyPress): boolean {
    const steps = arrowSteps(key);
    if (steps) this.change({ x: x + KEY_STEP.move * steps.x, y: y + KEY_STEP.move * steps.y });
    else if (zoomSteps(key) !== 0) this.change({ size: size * KEY_STEP.size ** zoomSteps(key) });
    else if (key.name === 'r') this.change({ angle: angle + (key.shift ? -KEY_STEP.turn : KEY_STEP.turn) });
    else if (key.name === 'm') this.mirror();
    else if (key.name === 'Delete' || key.name === 'Backspace') this.remove();
    else if (key.name === 'Escape') this.select(undefined);
    else return false;
    return true;
  }

  private selectNext(step: 1 | -1): void {
    const count = this.state.puzzle.pieces.length;
    if (count > 0) this.select(((this.selected ?? (step > 0 ? -1 : 0)) + step + count) % count);
  }

  private targetAt(pointer: Point): Target | undefined {
    const { selected, handles, state } = this;
    const own = (part: Target['part']): Target | undefined =>
      selected === undefined ? undefined : { part, index: selected };
    if (handles && distance(pointer, handles.turn) <= REACH) return own('turn');
    if (handles?.corners.some((corner) => distance(pointer, corner) <= REACH)) return own('resize');
    const { x, y } = this.view.toBoard(pointer);
    const { pieces } = state.puzzle;
    const near = [...pieces.keys()]
      .filter((index) => distance(pieces[index], { x, y }) < pieces[index].size)
      .reverse();
    const inOutline = (index: number): boolean =>
      pointInPolygon(placeOutline(state.pointsOf(pieces[index]), pieces[index]), x, y);
    // The frame counts too, since thin lettering is hard to hit.
    const inFrame = (index: number): boolean =>
      pointInPolygon(
        handlesOf(pieces[index], state.pointsOf(pieces[index]), this.view).frame,
        pointer.x,
        pointer.y,
      );
    // Where pieces overlap, the selected one is meant.
    near.sort((a, b) => Number(b === selected) - Number(a === selected));
    const index = near.find(inOutline) ?? near.find(inFrame);
    return index === undefined ? undefined : { part: 'move', index };
  }
}

/** `from` and `to` are in cells. Resizing and turning keep the centre in place. */
function changeByDrag(
  part: Target['part'],
  piece: PlacedPiece,
  from: Point,
  to: Pointer,
): Partial<PlacedPiece> {
  if (part === 'move') return { x: piece.x + to.x - from.x, y: piece.y + to.y - from.y };
  if (part === 'resize') return { size: (piece.size * distance(to, piece)) / distance(from, piece) };
  const angle = 90 + (Math.atan2(to.y - piece.y, to.x - piece.x) * 180) / Math.PI;
  const rounded = (step: number): number => step * Math.round(angle / step);
  return { angle: rounded(to.shift ? TURN.step : Math.abs(angle - rounded(90)) <= TURN.snap ? 90 : 1) };
}

import type { Box, Point } from '../../core/geometry/polygon';
import { arrowSteps, zoomSteps } from '../canvas/input';
import type { KeyPress, PaneInput } from '../canvas/input';
import { rememberLast } from '../canvas/remember-last';
import { FITTED, Viewport, ZOOM_PER_STEP } from '../canvas/viewport';
import type { Camera, Size } from '../canvas/viewport';
import type { Game, Group } from './game';

/** In cells. Less than the reach of a snap, so that no place lies between two steps. */
const KEY_STEP = 0.1;

/** The pane that the table is shown in. */
export interface TableView {
  readonly size: Size;
  camera: Camera;
}

/** Turns the pointer and the keys into moves of a game. */
export class Player implements PaneInput {
  /** The group that the keys work on. */
  selected: Group | undefined;
  /** The topmost group while it is in the air, and where it was taken from. */
  held: { readonly group: Group; readonly from: Point } | undefined;
  /** What a move of the pressed pointer does. */
  drag: ((pointer: Point) => void) | undefined;
  private pointer: Point | undefined;
  private readonly viewportOf = rememberLast(
    (frame: Box, size: Size, camera: Camera) => new Viewport(frame, size, camera),
  );

  constructor(
    readonly game: Game,
    private readonly view: TableView,
  ) {}

  /** Of the whole table, and at the end of the finished picture. */
  get viewport(): Viewport {
    const { isSolved, groups, table } = this.game;
    return this.viewportOf(isSolved ? groups[0].box : table, this.view.size, this.view.camera);
  }

  get cursor(): 'grabbing' | 'grab' | 'default' {
    if (this.drag) return 'grabbing';
    return this.pointer && this.movableAt(this.pointer) ? 'grab' : 'default';
  }

  press(start: Point, pansOnly = false): void {
    this.release();
    this.selected = undefined;
    const group = pansOnly ? undefined : this.movableAt(start);
    if (!group) {
      const { viewport } = this;
      this.drag = ({ x, y }) => (this.view.camera = viewport.panned(x - start.x, y - start.y));
      return;
    }
    const from = this.take(group);
    const grabbed = this.toTable(start);
    this.drag = (pointer) => {
      const { x, y } = this.toTable(pointer);
      this.game.move(group, { x: from.x + x - grabbed.x, y: from.y + y - grabbed.y });
    };
  }

  move(pointer: Point | undefined): void {
    this.pointer = pointer;
    if (pointer) this.drag?.(pointer);
  }

  release(): void {
    if (this.held) {
      const group = this.game.drop(this.held.group);
      this.selected = this.selected && !this.game.isSolved ? group : undefined;
      if (this.game.isSolved) this.view.camera = FITTED;
    }
    this.held = this.drag = undefined;
  }

  /** Puts what is held back where it was. */
  interrupt(): void {
    if (this.held) this.game.move(this.held.group, this.held.from);
    this.release();
  }

  zoom(factor: number, anchor?: Point): void {
    if (!this.drag) this.view.camera = this.viewport.zoomed(factor, anchor);
  }

  keyDown(key: KeyPress): boolean {
    const steps = arrowSteps(key);
    if (key.name === 'Escape' && (this.held ?? this.selected)) {
      if (this.held) this.interrupt();
      else this.selected = undefined;
    } else if (this.drag) return false;
    else if (steps && this.selected && !key.command) this.nudge(this.selected, steps);
    else if (steps) this.view.camera = this.viewport.stepped(steps);
    else if (key.command) return false;
    else if (key.name === 'n' || key.name === 'p') this.selectNext(key.name === 'n' ? 1 : -1);
    else if (key.name === 'Enter' || key.name === ' ') this.release();
    else if (zoomSteps(key) !== 0) this.zoom(ZOOM_PER_STEP ** zoomSteps(key));
    else if (key.name === '0') this.view.camera = FITTED;
    else return false;
    return true;
  }

  private selectNext(step: 1 | -1): void {
    this.release();
    if (this.game.isSolved) return;
    const ordered = this.game.groups.toSorted((a, b) => step * (a.turn - b.turn));
    const current = this.selected ? ordered.indexOf(this.selected) : -1;
    this.selected = ordered[(current + 1) % ordered.length];
    this.reveal(this.selected);
  }

  private nudge(group: Group, steps: Point): void {
    if (!this.held) this.take(group);
    this.game.move(group, { x: group.offset.x + KEY_STEP * steps.x, y: group.offset.y + KEY_STEP * steps.y });
    this.reveal(group);
  }

  private take(group: Group): Point {
    this.game.lift(group);
    this.held = { group, from: group.offset };
    return group.offset;
  }

  private reveal({ box, offset }: Group): void {
    const { viewport } = this;
    this.view.camera = viewport.revealing({
      x: ((box.left + box.right) / 2 + offset.x) * viewport.scale + viewport.x,
      y: ((box.top + box.bottom) / 2 + offset.y) * viewport.scale + viewport.y,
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

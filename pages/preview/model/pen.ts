import type { Intent } from '../../../core/edit/intent';
import { isFlat } from '../../../core/geometry/crossings';
import type { Point, Points } from '../../../core/geometry/polygon';
import { crossingsOf } from './crossings';
import { nearestHandle } from './handles';
import { arrowSteps } from './input';
import type { Grip, Key, Pointer, Tool } from './input';
import { ringOf } from './outline';
import { addDecimals, nudgeOffset } from './precision';
import { snap } from './snapping';
import type { Snapped } from './snapping';
import type { Surface } from './surface';

export interface PenHost {
  readonly surface: () => Surface;
  readonly edit: (intent: Intent) => void;
  readonly warn: (text: string) => void;
}

/** Draws a new outline, point by point. The text is untouched until the outline is closed. */
export class Pen implements Tool {
  /** Where the next point would go. */
  tip: Snapped | undefined;
  /** Why the last try at closing failed, in the file's units. */
  crossings: Points = new Float64Array();

  constructor(
    /** In the file's units. */
    public points: readonly Point[],
    private readonly host: PenHost,
  ) {}

  /** The index of the point under the pointer. */
  pointAt(pointer: Point): number | undefined {
    const surface = this.host.surface();
    const handles = this.points.map((point, index) => ({ index, ...surface.toScreen(point) }));
    return nearestHandle(handles, pointer)?.index;
  }

  /** A click here would close the outline. */
  closesAt(pointer: Point): boolean {
    return this.points.length >= 3 && this.pointAt(pointer) === 0;
  }

  hover(pointer: Pointer | undefined): void {
    if (pointer && this.closesAt(pointer)) this.tip = { point: this.points[0], guides: [] };
    else this.tip = pointer && this.snapped(pointer, this.points);
  }

  press(pointer: Pointer): Grip | undefined {
    const index = this.pointAt(pointer);
    if (index === undefined) return undefined;
    const before = this.points;
    return {
      move: (moved) => {
        this.tip = undefined;
        this.redraw(before.with(index, this.snapped(moved, before.toSpliced(index, 1)).point));
      },
      // The second click of a double click lands on the last point.
      click: () => {
        if (before.length >= 3 && (index === 0 || index === before.length - 1)) this.close();
      },
      cancel: () => this.redraw(before),
    };
  }

  click(pointer: Pointer): void {
    this.add(this.snapped(pointer, this.points).point);
  }

  key(key: Key): boolean {
    const steps = arrowSteps(key);
    if (key.command ? key.name === 'z' && !key.shift : key.name === 'Backspace' || key.name === 'Delete') {
      this.redraw(this.points.slice(0, -1));
    } else if (key.command) return false;
    else if (steps) this.moveTip(steps);
    else if (key.name === ' ') this.add(this.keyboardTip);
    else if (key.name === 'Enter') this.close();
    else return false;
    return true;
  }

  private get keyboardTip(): Point {
    const surface = this.host.surface();
    const middle = { x: surface.size.width / 2, y: surface.size.height / 2 };
    return this.tip?.point ?? this.points.at(-1) ?? this.snapped(middle, []).point;
  }

  private moveTip(steps: Point): void {
    const { x, y } = this.keyboardTip;
    const offset = nudgeOffset(steps, this.host.surface());
    this.tip = { point: { x: addDecimals(x, offset.x), y: addDecimals(y, offset.y) }, guides: [] };
  }

  private snapped(pointer: Pointer, others: readonly Point[]): Snapped {
    return snap(pointer, this.host.surface(), {
      neighbours: [...others.slice(0, 1), ...others.slice(-1)],
      others,
    });
  }

  private add(point: Point): void {
    const index = this.points.findIndex(({ x, y }) => x === point.x && y === point.y);
    if (index === -1) this.redraw([...this.points, point]);
    else if (index === 0 && this.points.length >= 3) this.close();
  }

  private redraw(points: readonly Point[]): void {
    this.points = points;
    if (this.crossings.length > 0) this.crossings = crossingsOf(ringOf(points));
  }

  private close(): void {
    const ring = ringOf(this.points);
    if (this.points.length < 3 || isFlat(ring)) {
      this.host.warn('An outline needs at least three points that are not on one line.');
      return;
    }
    this.crossings = crossingsOf(ring);
    if (this.crossings.length === 0) this.host.edit({ kind: 'setOutline', points: [...ring] });
    else
      this.host.warn(
        'The outline would cross itself. Drag its points clear, or take some back with Backspace.',
      );
  }
}

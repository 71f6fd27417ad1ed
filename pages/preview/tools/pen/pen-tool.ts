import { isFlat } from '../../../../core/geometry/crossings';
import { distance } from '../../../../core/geometry/polygon';
import type { Box, Point, Points } from '../../../../core/geometry/polygon';
import { arrowSteps } from '../../../canvas/input';
import type { KeyPress, Pointer } from '../../../canvas/input';
import { rememberLast } from '../../../canvas/remember-last';
import type { Control } from '../../model/control';
import { crossingsOf } from '../../model/crossings';
import { nearestHandle } from '../../model/handles';
import { UndoHistory } from '../../../canvas/undo-history';
import { ARROW_KEYS } from '../../model/keys';
import type { KeyBinding } from '../../model/keys';
import { ringOf } from '../../model/outline';
import { addDecimals, nudgeOffset } from '../../model/precision';
import { snap } from '../../model/snapping';
import type { Snapped } from '../../model/snapping';
import { BLANK_SHEET, sheetStage } from '../../model/stage';
import type { Stage } from '../../model/stage';
import type { DragHandler, Painter, Tool, ToolHost } from '../../model/tool';
import { plural } from '../../../../core/check/words';
import { HANDLE_RADIUS } from '../../paint/handles';
import { paintCrossings, paintGrid, paintGuides } from '../../paint/marks';

/** In pixels: how far apart the two clicks of a double click may be. */
const DOUBLE_CLICK_SLACK = 2.5;

interface SavedPen {
  readonly points: readonly Point[];
  readonly sheet: Box;
}

/** Draws a new outline. The text is untouched until the outline is closed. */
export class PenTool implements Tool {
  readonly id = 'pen';
  readonly label = 'Draw a new outline';
  readonly button = {
    place: 'toolbox',
    key: 'b',
    icon: 'M2.5 13.5l1-3.5L11 2.5 13.5 5 6 12.5zM9.5 4L12 6.5',
  } as const;
  readonly clickSlack = 8;
  readonly omittedFromExport = 'the outline being drawn';
  /** In the file's units. */
  history = new UndoHistory<readonly Point[]>([]);
  /** Why the last try at closing failed, in the file's units. */
  crossings: Points = new Float64Array();
  private sheet = BLANK_SHEET;
  /** Where the next point would go. */
  private tip: Snapped | undefined;
  private readonly stageOf = rememberLast(sheetStage);

  readonly keys: readonly KeyBinding[] = [
    { does: 'Place a point', how: 'Click, or Space', keys: [' '], run: () => this.add(this.keyboardTip) },
    { does: 'Aim', how: 'Arrow keys', keys: ARROW_KEYS, run: (key) => this.moveTip(key) },
    { does: 'Snap a point', how: 'Hold Shift' },
    { does: 'Correct a point', how: 'Drag it' },
    {
      does: 'Remove the last point',
      how: 'Backspace',
      keys: ['Backspace', 'Delete'],
      run: () => this.history.push(this.points.slice(0, -1)),
    },
    { does: 'Undo and redo', how: 'Ctrl+Z and Ctrl+Y' },
    {
      does: 'Close the outline',
      how: 'Click the first point, or Enter',
      keys: ['Enter'],
      run: () => this.close(),
    },
  ];

  readonly controls: readonly Control[] = [
    {
      kind: 'button',
      label: 'Close outline',
      primary: true,
      run: () => this.close(),
      isEnabled: () => this.points.length >= 3,
    },
    {
      kind: 'button',
      label: 'Clear',
      run: () => this.history.push([]),
      isEnabled: () => this.points.length > 0,
    },
  ];

  constructor(private readonly host: ToolHost) {}

  get points(): readonly Point[] {
    return this.history.value;
  }

  get isAvailable(): boolean {
    return this.host.canDraw;
  }

  get refusal(): string | undefined {
    return this.host.readOnly ? 'This file is read-only.' : undefined;
  }

  get hint(): string {
    return this.points.length < 3 ? 'Click to place points.' : 'Click the first point to close.';
  }

  get description(): Tool['description'] {
    return {
      pane: 'Pen. The arrow keys aim, Space places a point, and Enter closes the outline.',
      picture: `A new outline of ${plural(this.points.length, 'point')}.`,
    };
  }

  enter(): void {
    if (this.points.length === 0) this.sheet = this.host.backdrop ?? this.host.viewStage.extent;
  }

  stage(view: Stage): Stage {
    return this.stageOf(this.sheet, view.outline);
  }

  hover(pointer: Pointer | undefined): void {
    if (pointer && this.closesAt(pointer)) this.tip = { point: this.points[0], guides: [] };
    else this.tip = pointer && this.snapped(pointer, this.points);
  }

  press(pointer: Pointer): DragHandler | undefined {
    const index = this.pointAt(pointer);
    if (index === undefined) return undefined;
    const { history, points: before } = this;
    const cancel = (): void => {
      history.value = before;
    };
    return {
      cancel,
      move: (moved) => {
        this.tip = undefined;
        history.value = before.with(index, this.snapped(moved, before.toSpliced(index, 1)).point);
      },
      drop: () => {
        const after = history.value;
        cancel();
        history.push(after);
      },
      click: () => this.click(pointer),
    };
  }

  click(pointer: Pointer): void {
    const last = this.points.at(-1);
    const isRepeat = last && distance(this.host.projection.toScreen(last), pointer) <= DOUBLE_CLICK_SLACK;
    if (this.closesAt(pointer) || (isRepeat && this.points.length >= 3)) this.close();
    else if (!isRepeat) this.add(this.snapped(pointer, this.points).point);
  }

  cursor(pointer: Pointer): string {
    return this.closesAt(pointer) ? 'pointer' : 'crosshair';
  }

  paint(painter: Painter): void {
    const { layer, theme, projection } = painter;
    const { points, tip } = this;
    const places = points.map((point) => projection.toScreen(point));
    const next = tip && projection.toScreen(tip.point);
    paintGrid(painter);
    if (tip) paintGuides(painter, tip.point, tip.guides);
    if (places.length > 0) {
      layer.trace(ringOf(next ? [...places, next] : places));
      layer.finish({ fill: theme.piece, alpha: 0.3 });
      layer.strokeEach([ringOf(places)], { stroke: theme.selection, width: 2 });
      if (next) layer.trace(ringOf([...places.slice(-1), next]));
      layer.finish({ stroke: theme.selection, width: 1.5, dash: [4, 4] });
    }
    layer.circles(
      places.slice(0, 1),
      tip?.point === points[0] ? HANDLE_RADIUS.halo : HANDLE_RADIUS.selected + 1,
    );
    layer.circles(places.slice(1), HANDLE_RADIUS.plain + 0.5);
    layer.finish({ fill: theme.handle, stroke: theme.selection, width: 1.5 });
    if (next) layer.circles([next], HANDLE_RADIUS.plain);
    layer.finish({ fill: theme.selection });
    if (this.crossings.length > 0) this.crossings = crossingsOf(ringOf(points));
    paintCrossings(painter, this.crossings);
  }

  save(): SavedPen {
    return { points: this.points, sheet: this.sheet };
  }

  restore({ points, sheet }: SavedPen): void {
    this.sheet = sheet;
    points.forEach((_, index) => this.history.push(points.slice(0, index + 1)));
  }

  /** The index of the point under the pointer. */
  private pointAt(pointer: Point): number | undefined {
    const { projection } = this.host;
    const handles = this.points.map((point, index) => ({ index, ...projection.toScreen(point) }));
    return nearestHandle(handles, pointer)?.index;
  }

  private closesAt(pointer: Point): boolean {
    return this.points.length >= 3 && this.pointAt(pointer) === 0;
  }

  private get keyboardTip(): Point {
    const { width, height } = this.host.size;
    const middle = { x: width / 2, y: height / 2, shift: true };
    return this.tip?.point ?? this.points.at(-1) ?? this.snapped(middle, []).point;
  }

  private moveTip(key: KeyPress): void {
    const { x, y } = this.keyboardTip;
    const offset = nudgeOffset(arrowSteps(key) ?? { x: 0, y: 0 }, this.host.projection);
    this.tip = { point: { x: addDecimals(x, offset.x), y: addDecimals(y, offset.y) }, guides: [] };
  }

  /** Snapping would dent a curve, so it is only on request. */
  private snapped(pointer: Pointer, others: readonly Point[]): Snapped {
    return snap({ ...pointer, free: !pointer.shift }, this.host.projection, {
      neighbours: [...others.slice(0, 1), ...others.slice(-1)],
      others,
    });
  }

  private add(point: Point): void {
    const index = this.points.findIndex(({ x, y }) => x === point.x && y === point.y);
    if (index === -1) this.history.push([...this.points, point]);
    else if (index === 0 && this.points.length >= 3) this.close();
  }

  private close(): void {
    const { host } = this;
    const ring = ringOf(this.points);
    if (this.points.length < 3 || isFlat(ring)) {
      host.warn('An outline needs at least three points that are not on one line.');
      return;
    }
    this.crossings = crossingsOf(ring);
    if (this.crossings.length > 0) {
      host.warn('The outline would cross itself. Drag its points clear, or take some back with Backspace.');
      return;
    }
    host.apply({ kind: 'setOutline', points: [...ring] }, () => {
      this.history = new UndoHistory<readonly Point[]>([]);
      host.leave();
    });
  }
}

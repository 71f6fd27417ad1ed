import type { Anchor } from '../../../../core/geometry/curve';
import { fitStroke } from '../../../../core/geometry/freehand';
import { distance } from '../../../../core/geometry/polygon';
import type { Point } from '../../../../core/geometry/polygon';
import { arrowSteps } from '../../../canvas/input';
import type { KeyPress, Pointer } from '../../../canvas/input';
import type { Control } from '../../model/control';
import { nearestHandle } from '../../model/handles';
import { ARROW_KEYS } from '../../model/keys';
import type { KeyBinding } from '../../model/keys';
import type { Magnet } from '../../model/magnet';
import { addOffset, CURVE_PRECISION, nudgeOffset, roundToPixel } from '../../model/precision';
import { snap } from '../../model/snapping';
import type { Snapped } from '../../model/snapping';
import type { DragHandler } from '../../model/interaction';
import type { ToolHost } from '../../model/tool';
import { DrawnLine, MODE_LIST, MODES } from './drawn-line';
import type { SketchMode } from './drawn-line';
import type { SketchAnchor } from './line';

/** In pixels: a click this near a point is on it. */
const SAME_POINT = 3;
/** In pixels: a stroke that starts this near the last point carries on from it. */
export const JOIN_REACH = 16;
/** In pixels: a magnetic click this near an edge of the picture goes onto it. */
const EDGE_REACH = 5;

/** What a tool makes of its sketch. Points are in the file's units. */
export interface SketchOwner {
  /** Where a point goes that is aimed here. */
  attract(point: Point): Point;
  /** The user has placed a point. */
  place(point: Point): void;
  /** The user has drawn a stroke, given on the screen. */
  draw(stroke: readonly Point[]): void;
}

/** Draws a line by clicks, strokes or keys. The pen and Redraw each have one. */
export class Sketch extends DrawnLine {
  /** On the screen. */
  stroke: Point[] | undefined;
  /** Ctrl is held, so a magnetic line runs straight to the pointer. */
  private isFree = false;

  readonly keys: readonly KeyBinding[] = [
    {
      does: 'Straight, smooth, freehand, magnetic',
      how: '1 to 4',
      keys: ['1', '2', '3', '4'],
      run: ({ name }) => this.setMode(MODE_LIST[Number(name) - 1]),
    },
    {
      does: 'Place a point',
      how: 'Click, or Space',
      keys: [' '],
      run: () => this.owner.place(this.keyboardTip),
    },
    { does: 'Aim', how: 'Arrow keys', keys: ARROW_KEYS, run: (key) => this.moveTip(key) },
    { does: 'Snap a point', how: 'Hold Shift' },
    { does: 'Suspend the magnet', how: 'Hold Ctrl' },
    { does: 'Correct a point', how: 'Drag it' },
    {
      does: 'Make a point sharp or smooth',
      how: 'Click it again, or C',
      keys: ['c'],
      run: () => this.toggle(this.anchors.length - 1),
    },
  ];

  readonly modeChoice: Control = {
    kind: 'choice',
    label: 'Line',
    options: MODE_LIST.map((mode, index) => ({
      kind: 'button',
      label: MODES[mode],
      title: `${MODES[mode]} (${index + 1})`,
      run: () => this.setMode(mode),
      isPressed: () => this.mode === mode,
      isShown: () => mode !== 'magnetic' || this.mode === mode || this.host.backdrop !== undefined,
    })),
  };

  constructor(
    private readonly host: ToolHost,
    private readonly owner: SketchOwner,
    mode: SketchMode,
  ) {
    super(mode);
  }

  /** With the way from the last anchor back to the first. */
  get closedAnchors(): readonly SketchAnchor[] {
    const { anchors } = this;
    return anchors.map((anchor, index) => (index === 0 ? this.reached(anchor, anchors.at(-1)) : anchor));
  }

  /** With the point that a click would add. */
  get anchorsWithTip(): readonly SketchAnchor[] {
    const { anchors, tip } = this;
    return tip && this.indexAt(this.host.projection.toScreen(tip.point), SAME_POINT) === undefined
      ? [...anchors, this.anchorAt(tip.point)]
      : anchors;
  }

  /** The index of the anchor under the pointer. */
  indexAt(pointer: Point, reach?: number): number | undefined {
    const handles = this.anchors.map((anchor, index) => ({
      index,
      ...this.host.projection.toScreen(anchor),
    }));
    return nearestHandle(handles, pointer, reach)?.index;
  }

  hover(pointer: Pointer | undefined): void {
    this.isFree = pointer?.free ?? false;
    this.tip = pointer && this.mode !== 'freehand' ? this.aim(pointer, this.anchors) : undefined;
  }

  press(start: Pointer, click: () => void): DragHandler {
    this.isFree = start.free ?? false;
    // The slack lets a hand that slips in a click still place its point.
    if (this.mode === 'freehand') return { ...this.stroking(start), click, slack: 4 };
    const index = this.indexAt(start);
    return { ...(index !== undefined && this.correcting(index)), click, slack: 8 };
  }

  /** On a point that is there already, it makes that point sharp or smooth. */
  click(pointer: Pointer): void {
    const index = this.indexAt(pointer, SAME_POINT);
    if (index === undefined) this.owner.place(this.aim(pointer, this.anchors).point);
    else this.toggle(index);
  }

  isOnLast(pointer: Point): boolean {
    return this.indexAt(pointer, SAME_POINT) === this.anchors.length - 1;
  }

  add(point: Point): void {
    if (this.anchors.some(({ x, y }) => x === point.x && y === point.y)) return;
    this.history.push([...this.anchors, this.anchorAt(point)]);
  }

  /** A stroke on the screen, as anchors in the file's units. */
  fit(stroke: readonly Point[], kind: 'open' | 'closed'): Anchor[] {
    const { projection } = this.host;
    return fitStroke(stroke, kind).map((anchor) => ({
      ...anchor,
      ...roundToPixel(projection.toFile(anchor), projection, CURVE_PRECISION),
    }));
  }

  /** The anchors so far, and then those of an open stroke. */
  continued(more: readonly Anchor[]): SketchAnchor[] {
    const last = this.anchors.at(-1);
    const isJoined = last && distance(last, more[0]) * this.host.projection.pixelsPerUnit < JOIN_REACH;
    return [...this.anchors, ...more.slice(isJoined ? 1 : 0)];
  }

  private setMode(mode: SketchMode): void {
    if (mode !== 'magnetic' || this.host.magnet) this.mode = mode;
    else this.host.warn('A magnetic line follows the picture behind the piece, and none is in sight.');
  }

  private get magnet(): Magnet | undefined {
    return this.mode === 'magnetic' && !this.isFree ? this.host.magnet : undefined;
  }

  private anchorAt({ x, y }: Point): SketchAnchor {
    return this.mode === 'smooth' ? { x, y, smooth: true } : this.reached({ x, y }, this.anchors.at(-1));
  }

  /** The anchor, with the way to it along the picture's edges if the line is magnetic. */
  private reached(anchor: SketchAnchor, from: Point | undefined, magnet = this.magnet): SketchAnchor {
    return from && magnet ? { ...anchor, via: magnet.between(from, anchor) } : anchor;
  }

  private toggle(index: number): void {
    const anchor = this.anchors.at(index);
    if (anchor && (this.mode === 'smooth' || this.mode === 'freehand')) {
      this.history.push(this.anchors.with(index, { ...anchor, smooth: !anchor.smooth }));
    }
  }

  private stroking(start: Point): DragHandler {
    const stroke = [start];
    return {
      move: (pointer) => {
        stroke.push(pointer);
        [this.stroke, this.tip] = [stroke, undefined];
      },
      drop: () => {
        this.stroke = undefined;
        this.owner.draw(stroke);
      },
      cancel: () => (this.stroke = undefined),
    };
  }

  private correcting(index: number): DragHandler {
    const { history, anchors: before } = this;
    const cancel = (): void => {
      history.value = before;
    };
    return {
      cancel,
      move: (pointer) => {
        this.tip = undefined;
        const { point } = this.aim(pointer, before.toSpliced(index, 1));
        history.value = before.with(index, { ...before[index], ...point }).map((anchor, other, moved) => {
          const isStale = anchor.via && (other === index || other === index + 1);
          return isStale ? this.reached({ ...anchor, via: [] }, moved[other - 1], this.host.magnet) : anchor;
        });
      },
      drop: () => {
        const after = history.value;
        cancel();
        history.push(after);
      },
    };
  }

  private get keyboardTip(): Point {
    const { width, height } = this.host.projection.size;
    const middle = { x: width / 2, y: height / 2, shift: true };
    return this.tip?.point ?? this.anchors.at(-1) ?? this.aim(middle, []).point;
  }

  private moveTip(key: KeyPress): void {
    const offset = nudgeOffset(arrowSteps(key) ?? { x: 0, y: 0 }, this.host.projection);
    this.tip = { point: addOffset(this.keyboardTip, offset), guides: [] };
    this.host.reveal(this.tip.point);
  }

  /** Snapping would dent a curve, so it is only on request. */
  private aim(pointer: Pointer, others: readonly Point[]): Snapped {
    const neighbours = [...others.slice(0, 1), ...others.slice(-1)];
    const { point, guides } = snap({ ...pointer, free: !pointer.shift }, this.host.projection, {
      neighbours,
      others,
    });
    const onEdge = this.magnet?.attract(point, EDGE_REACH / this.host.projection.pixelsPerUnit);
    return { point: this.owner.attract(onEdge ?? point), guides };
  }
}

import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import { distance } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { roundTo } from '../../../core/template/number';
import type { TraceSettings } from '../../../import/settings';
import { arrowSteps } from '../../canvas/input';
import type { KeyPress, Pointer } from '../../canvas/input';
import { rememberLast } from '../../canvas/remember-last';
import { boxBetween, centreOf, clamp, contains, cornersOf } from '../../canvas/viewport';
import type { Control } from '../model/control';
import { nearestHandle } from '../model/handles';
import type { DragHandler, Painter } from '../model/interaction';
import { ARROW_KEYS } from '../model/keys';
import type { KeyBinding } from '../model/keys';
import type { Mode, ModeHost } from '../model/mode';
import { decimalsFor } from '../model/precision';
import { BLANK_SHEET, sheetStage } from '../model/stage';
import type { Stage } from '../model/stage';
import { MARK_RADIUS, paintChange, paintCrosshair, paintOutline, paintPointing } from './paint-pointing';
import { NO_POINTING, isPointed, withBox, withStroke, withoutMarksNear } from './pointing';
import type { MarkKind } from './pointing';
import type { Tracing } from './tracing';

const GESTURES = {
  box: { label: 'Pick', hint: 'Click an area to add or remove it, or drag a box round the subject' },
  keep: { label: 'Keep', hint: 'Click or brush what to keep. With Shift, what to drop' },
  drop: { label: 'Drop', hint: 'Click or brush what to drop. With Shift, what to keep' },
};
type SubjectGesture = keyof typeof GESTURES;
const GESTURE_NAMES = Object.keys(GESTURES) as SubjectGesture[];

/** In pixels. */
const BRUSH_SPACING = 2 * MARK_RADIUS;
const LEAST_BOX = 8;
const KEY_STEP = 5;

/** Chooses the subject of an imported picture. Each gesture traces it again, as one undo step of the text. */
export class SubjectMode implements Mode {
  readonly label = 'Subject';
  gesture: SubjectGesture = 'box';
  /** In the drawing's units: where the pointer or the keyboard aims, and the first corner of the keyboard's box. */
  private aim: Point | undefined;
  private anchor: Point | undefined;
  private isKeyboardInUse = false;
  private readonly stageOf = rememberLast(sheetStage);

  readonly keys: readonly KeyBinding[] = [
    {
      does: 'Pick, Keep or Drop',
      how: '1, 2 or 3',
      keys: ['1', '2', '3'],
      run: ({ name }) => this.choose(GESTURE_NAMES[Number(name) - 1]),
    },
    { does: 'Aim', how: 'Arrow keys, faster with Shift', keys: ARROW_KEYS, run: (key) => this.moveAim(key) },
    { does: 'Draw a box', how: 'Drag, or Space at two corners' },
    { does: 'Keep or drop', how: 'Click, brush or Space', keys: [' '], run: (key) => this.pressSpace(key) },
    {
      does: 'Remove a mark',
      how: 'Aim or point at it, and Delete',
      keys: ['Delete', 'Backspace'],
      run: () => this.tracing.commit(withoutMarksNear(this.tracing.settings, [this.aimed], this.markRadius)),
    },
    {
      does: 'Give up the box',
      how: 'Esc',
      keys: ['Escape'],
      when: () => !!this.anchor,
      run: () => this.choose('box'),
    },
    { does: 'Finish', how: 'Enter', keys: ['Enter'], run: () => this.host.leave() },
  ];

  readonly controls: readonly Control[] = [
    {
      kind: 'choice',
      label: 'Pointing',
      options: GESTURE_NAMES.map((gesture, index) => ({
        kind: 'button',
        label: GESTURES[gesture].label,
        title: `${GESTURES[gesture].hint} (${index + 1})`,
        run: () => this.choose(gesture),
        isPressed: () => this.gesture === gesture,
      })),
    },
    {
      kind: 'button',
      label: 'Clear',
      title: 'Removes the box and all marks',
      isEnabled: () => isPointed(this.tracing.settings),
      run: () => this.tracing.commit(NO_POINTING),
    },
    { kind: 'button', label: 'Done', primary: true, run: () => this.host.leave() },
  ];

  constructor(
    private readonly host: ModeHost,
    private readonly tracing: Tracing,
  ) {}

  get isAvailable(): boolean {
    const { host, tracing } = this;
    return !!tracing.picture && tracing.offers('crop') && host.settings.view !== 'puzzle' && !host.readOnly;
  }

  get hint(): string {
    return this.anchor ? 'Aim at the opposite corner, and press Space' : GESTURES[this.gesture].hint;
  }

  stage(view: Stage): Stage {
    return this.stageOf(this.picture, view.outline);
  }

  press(start: Pointer): DragHandler {
    this.anchor = undefined;
    const corners = this.boxCorners;
    const corner = nearestHandle(corners, start);
    if (corner) return this.boxHandler(this.placeAt(corners[(corners.indexOf(corner) + 2) % 4]));
    const place = this.host.projection.toFile(start);
    const drag = this.gesture === 'box' ? this.boxHandler(this.placeAt(start)) : this.brushHandler(start);
    return { ...drag, click: () => this.mark(this.kindAt(place, start), [place]) };
  }

  hover(pointer: Pointer | undefined): void {
    if (this.anchor) return;
    const place = pointer && this.host.projection.toFile(pointer);
    if (!place || nearestHandle(this.boxCorners, pointer)) {
      this.tracing.hover();
      return;
    }
    const aim = this.placeAt(pointer);
    // A pointer that rests after a click would otherwise show how to take the click back.
    if (this.aim && distance(aim, this.aim) < this.markRadius / 2) return;
    this.aim = aim;
    this.isKeyboardInUse = false;
    this.tracing.hover(this.marked(this.kindAt(place, pointer), [place]));
  }

  cursor(pointer: Pointer): string {
    const corners = this.boxCorners;
    const corner = nearestHandle(corners, pointer);
    return corner ? ['nwse-resize', 'nesw-resize'][corners.indexOf(corner) % 2] : 'crosshair';
  }

  paint(painter: Painter): void {
    const { anchor, aimed } = this;
    const { settings, draft = settings, hoverOutline } = this.tracing;
    const outline = this.host.provisional ?? this.host.snapshot?.points;
    if (outline && hoverOutline) paintChange(painter, outline, hoverOutline);
    if (outline) paintOutline(painter, outline);
    paintPointing(painter, anchor ? withBox(settings, boxBetween(anchor, aimed)) : draft, this.picture);
    if (this.isKeyboardInUse) paintCrosshair(painter, painter.projection.toScreen(aimed));
  }

  restore(saved: unknown): void {
    this.choose(GESTURE_NAMES.find((gesture) => gesture === saved) ?? 'box');
  }

  private get picture(): Box {
    return this.tracing.picture ?? BLANK_SHEET;
  }

  private get aimed(): Point {
    return this.aim ?? centreOf(this.tracing.settings.crop ?? this.picture);
  }

  /** In the drawing's units. */
  private get markRadius(): number {
    return MARK_RADIUS / this.host.projection.pixelsPerUnit;
  }

  /** On the screen. */
  private get boxCorners(): Point[] {
    const { crop } = this.tracing.settings;
    return crop ? cornersOf(crop).map((corner) => this.host.projection.toScreen(corner)) : [];
  }

  private choose(gesture: SubjectGesture): void {
    this.gesture = gesture;
    this.anchor = undefined;
    this.tracing.hover();
  }

  /** Pick drops what is in the piece and keeps what is not. Shift does the opposite of the gesture. */
  private kindAt(place: Point, { shift }: { readonly shift?: boolean }): MarkKind {
    const drops = this.gesture === 'box' ? this.isInPiece(place) : this.gesture === 'drop';
    return drops === !shift ? 'drop' : 'keep';
  }

  /** A mark decides before the outline does, because the outline may not have caught up with it yet. */
  private isInPiece(place: Point): boolean {
    const { keep = [], drop = [] } = this.tracing.settings;
    const mark = [...keep, ...drop].find((each) => distance(each, place) <= this.markRadius);
    const outline = this.host.snapshot?.points;
    return mark ? keep.includes(mark) : !!outline && pointInPolygon(outline, place.x, place.y);
  }

  private boxHandler(anchor: Point): DragHandler {
    let corner = anchor;
    return {
      move: (pointer) => {
        corner = this.placeAt(pointer);
        this.tracing.preview(withBox(this.tracing.settings, boxBetween(anchor, corner)));
      },
      drop: () => this.finishBox(anchor, corner),
      cancel: () => this.tracing.commit(),
    };
  }

  private finishBox(anchor: Point, corner: Point): void {
    const side = Math.min(Math.abs(corner.x - anchor.x), Math.abs(corner.y - anchor.y));
    const isLargeEnough = side * this.host.projection.pixelsPerUnit >= LEAST_BOX;
    if (!isLargeEnough) this.host.warn('That box is too small to hold anything.');
    this.anchor = undefined;
    this.tracing.commit(isLargeEnough ? withBox(this.tracing.settings, boxBetween(anchor, corner)) : {});
  }

  private brushHandler(start: Pointer): DragHandler {
    const stroke = [this.host.projection.toFile(start)];
    const kind = this.kindAt(stroke[0], start);
    let last: Point = start;
    return {
      move: (pointer) => {
        if (distance(last, pointer) < BRUSH_SPACING) return;
        for (let rest = distance(last, pointer); rest >= BRUSH_SPACING; rest -= BRUSH_SPACING) {
          const share = BRUSH_SPACING / rest;
          last = { x: last.x + share * (pointer.x - last.x), y: last.y + share * (pointer.y - last.y) };
          stroke.push(this.host.projection.toFile(last));
        }
        this.tracing.preview(this.marked(kind, stroke) ?? {});
      },
      drop: () => this.mark(kind, stroke),
      cancel: () => this.tracing.commit(),
    };
  }

  /** The settings with a stroke added. Undefined if all of it lies outside the box or the picture. */
  private marked(kind: MarkKind, stroke: readonly Point[]): TraceSettings | undefined {
    const { settings } = this.tracing;
    const inside = stroke.filter((point) => contains(settings.crop ?? this.picture, point));
    const marks = inside.map((point) => this.rounded(point));
    return marks.length > 0 ? withStroke(settings, kind, marks, this.markRadius) : undefined;
  }

  private mark(kind: MarkKind, stroke: readonly Point[]): void {
    const marked = this.marked(kind, stroke);
    const outside = this.tracing.settings.crop ? 'the box. Drag a corner to widen it' : 'the picture';
    if (!marked) this.host.warn(`That lies outside ${outside}.`);
    this.tracing.commit(marked);
  }

  private moveAim(key: KeyPress): void {
    const { x, y } = arrowSteps(key) ?? { x: 0, y: 0 };
    const from = this.host.projection.toScreen(this.aimed);
    this.aim = this.placeAt({ x: from.x + KEY_STEP * x, y: from.y + KEY_STEP * y });
    this.isKeyboardInUse = true;
    this.host.reveal(this.aim);
    this.tracing.hover(this.gesture === 'box' ? undefined : this.marked(this.gesture, [this.aim]));
  }

  private pressSpace(key: KeyPress): void {
    this.isKeyboardInUse = true;
    if (this.gesture !== 'box') this.mark(this.kindAt(this.aimed, key), [this.aimed]);
    else if (this.anchor) this.finishBox(this.anchor, this.aimed);
    else this.anchor = this.aimed;
  }

  /** The place in the picture that is nearest to one on the screen. */
  private placeAt(onScreen: Point): Point {
    const { left, top, right, bottom } = this.picture;
    const { x, y } = this.rounded(this.host.projection.toFile(onScreen));
    return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  /** To about a pixel of the screen. */
  private rounded({ x, y }: Point): Point {
    const decimals = decimalsFor(this.host.projection.pixelsPerUnit);
    return { x: roundTo(x, decimals), y: roundTo(y, decimals) };
  }
}

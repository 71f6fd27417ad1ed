import { distance } from '../../../core/geometry/polygon';
import type { Box, Point, Points } from '../../../core/geometry/polygon';
import { roundTo } from '../../../core/template/number';
import type { TraceSettings } from '../../../import/settings';
import { arrowSteps } from '../../canvas/input';
import type { KeyPress, Pointer } from '../../canvas/input';
import { rememberLast } from '../../canvas/remember-last';
import { boxBetween, centreOf, clamp, contains, cornersOf } from '../../canvas/viewport';
import type { HostMessage } from '../messages';
import type { TraceState } from './messages';
import type { Control } from '../model/control';
import { nearestHandle } from '../model/handles';
import { ARROW_KEYS } from '../model/keys';
import type { KeyBinding } from '../model/keys';
import { decimalsFor } from '../model/precision';
import { BLANK_SHEET, sheetStage } from '../model/stage';
import type { Stage } from '../model/stage';
import type { DragHandler, Painter } from '../model/interaction';
import type { Mode, ModeHost } from '../model/mode';
import { HINTS, MODES } from './modes';
import type { PointingMode } from './modes';
import { MARK_RADIUS, paintCrosshair, paintOutline, paintPointing } from './paint-pointing';
import { isPointed, withBox, withStroke, withoutMarksNear, withoutPointing } from './pointing';
import type { MarkKind } from './pointing';

/** In pixels. */
const BRUSH_SPACING = 2 * MARK_RADIUS;
const LEAST_BOX = 8;
const KEY_STEP = 5;

/** Points out the subject of an imported picture. Each gesture traces it again, as one undo step of the text. */
export class SubjectTool implements Mode {
  readonly label = 'Subject';
  private mode: PointingMode = 'box';
  private trace: TraceState | null = null;
  private picture: Box | undefined;
  /** What the gesture under way would leave. */
  private pending: TraceSettings | undefined;
  /** The outline of the latest draft, until the text has caught up. */
  private drafted: Points | undefined;
  /** In the drawing's units: where the keyboard aims, and the first corner of the box that it is making. */
  private aim: Point | undefined;
  private anchor: Point | undefined;
  private isKeyboardInUse = false;
  private readonly stageOf = rememberLast(sheetStage);

  readonly keys: readonly KeyBinding[] = [
    {
      does: 'Box, Keep or Drop',
      how: '1, 2 or 3',
      keys: ['1', '2', '3'],
      run: ({ name }) => this.setMode(MODES[Number(name) - 1].mode),
    },
    { does: 'Aim', how: 'Arrow keys, faster with Shift', keys: ARROW_KEYS, run: (key) => this.moveAim(key) },
    { does: 'Draw a box', how: 'Drag, or Space at two corners' },
    {
      does: 'Keep or drop',
      how: 'Click, brush or Space. Shift does the other',
      keys: [' '],
      run: (key) => this.pressSpace(key),
    },
    {
      does: 'Remove a mark',
      how: 'Aim or point at it, and Delete',
      keys: ['Delete', 'Backspace'],
      run: () => this.commit(withoutMarksNear(this.settings, [this.aimed], this.markRadius)),
    },
    {
      does: 'Give up the box',
      how: 'Esc',
      keys: ['Escape'],
      when: () => !!this.anchor,
      run: () => this.setMode('box'),
    },
    { does: 'Finish', how: 'Enter', keys: ['Enter'], run: () => this.host.leave() },
  ];

  readonly controls: readonly Control[] = [
    {
      kind: 'choice',
      label: 'Pointing',
      options: MODES.map(({ mode, label, title }) => ({
        kind: 'button',
        label,
        title,
        run: () => this.setMode(mode),
        isPressed: () => this.mode === mode,
      })),
    },
    {
      kind: 'button',
      label: 'Clear',
      title: 'Removes the box and all marks',
      isEnabled: () => isPointed(this.settings),
      run: () => {
        this.setMode('box');
        this.commit(withoutPointing(this.settings));
      },
    },
    { kind: 'button', label: 'Done', primary: true, run: () => this.host.leave() },
  ];

  constructor(private readonly host: ModeHost) {}

  get isAvailable(): boolean {
    return !!this.picture && !!this.trace?.offered.includes('crop') && this.host.settings.view !== 'puzzle';
  }

  get hint(): string {
    return this.anchor ? 'Aim at the opposite corner, and press Space' : HINTS[this.mode];
  }

  stage(view: Stage): Stage {
    return this.stageOf(this.picture ?? BLANK_SHEET, view.outline);
  }

  enter(): void {
    if (this.host.readOnly) {
      this.host.warn('This file is read-only.');
      return;
    }
    this.setMode(isPointed(this.settings) ? 'keep' : 'box');
    this.host.enter(this);
  }

  receive(message: HostMessage): void {
    if (message.type === 'trace') this.trace = message.trace;
    if (message.type === 'trace' && !message.trace?.isPending && !this.pending) this.drafted = undefined;
    if (message.type === 'tracePreview') this.drafted = message.points;
    if (message.type === 'drawing') this.picture = message.drawing?.box;
  }

  press(start: Pointer): DragHandler {
    this.anchor = undefined;
    const corners = this.boxCorners;
    const corner = nearestHandle(corners, start);
    if (corner) return this.boxHandler(this.placeAt(corners[(corners.indexOf(corner) + 2) % 4]));
    const click = (): void => this.mark(this.kindFor(start), [this.host.projection.toFile(start)], 'done');
    return {
      ...(this.mode === 'box' ? this.boxHandler(this.placeAt(start)) : this.brushHandler(start)),
      click,
    };
  }

  hover(pointer: Pointer | undefined): void {
    if (!pointer || this.anchor) return;
    this.aim = this.placeAt(pointer);
    this.isKeyboardInUse = false;
  }

  cursor(pointer: Pointer): string {
    const corners = this.boxCorners;
    const corner = nearestHandle(corners, pointer);
    return corner ? ['nwse-resize', 'nesw-resize'][corners.indexOf(corner) % 2] : 'crosshair';
  }

  paint(painter: Painter): void {
    const { anchor, aimed, settings } = this;
    const shown = anchor ? withBox(settings, boxBetween(anchor, aimed)) : (this.pending ?? settings);
    const outline = this.drafted ?? this.host.stage.outline?.points;
    if (outline) paintOutline(painter, outline);
    paintPointing(painter, shown, this.picture ?? BLANK_SHEET);
    if (this.isKeyboardInUse) paintCrosshair(painter, painter.projection.toScreen(aimed));
  }

  save(): PointingMode {
    return this.mode;
  }

  restore(saved: unknown): void {
    this.mode = MODES.find(({ mode }) => mode === saved)?.mode ?? 'box';
  }

  private get settings(): TraceSettings {
    return this.trace?.settings ?? {};
  }

  private get aimed(): Point {
    return this.aim ?? centreOf(this.settings.crop ?? this.picture ?? BLANK_SHEET);
  }

  /** In the drawing's units. */
  private get markRadius(): number {
    return MARK_RADIUS / this.host.projection.pixelsPerUnit;
  }

  /** On the screen. */
  private get boxCorners(): Point[] {
    const { crop } = this.settings;
    return crop ? cornersOf(crop).map((corner) => this.host.projection.toScreen(corner)) : [];
  }

  private setMode(mode: PointingMode): void {
    this.mode = mode;
    this.anchor = undefined;
  }

  private kindFor({ shift }: { readonly shift?: boolean }): MarkKind {
    return (this.mode === 'drop') === !shift ? 'drop' : 'keep';
  }

  private boxHandler(anchor: Point): DragHandler {
    let corner = anchor;
    return {
      move: (pointer) =>
        this.preview(withBox(this.settings, boxBetween(anchor, (corner = this.placeAt(pointer))))),
      drop: () => this.finishBox(anchor, corner),
      cancel: () => this.commit(this.settings),
    };
  }

  private finishBox(anchor: Point, corner: Point): void {
    const side = Math.min(Math.abs(corner.x - anchor.x), Math.abs(corner.y - anchor.y));
    const isLargeEnough = side * this.host.projection.pixelsPerUnit >= LEAST_BOX;
    if (!isLargeEnough) this.host.warn('That box is too small to hold anything.');
    this.commit(isLargeEnough ? withBox(this.settings, boxBetween(anchor, corner)) : this.settings);
    this.setMode(isLargeEnough && this.mode === 'box' ? 'keep' : this.mode);
  }

  private brushHandler(start: Pointer): DragHandler {
    const kind = this.kindFor(start);
    const stroke = [this.host.projection.toFile(start)];
    let last: Point = start;
    return {
      move: (pointer) => {
        if (distance(last, pointer) < BRUSH_SPACING) return;
        for (let rest = distance(last, pointer); rest >= BRUSH_SPACING; rest -= BRUSH_SPACING) {
          const share = BRUSH_SPACING / rest;
          last = { x: last.x + share * (pointer.x - last.x), y: last.y + share * (pointer.y - last.y) };
          stroke.push(this.host.projection.toFile(last));
        }
        this.mark(kind, stroke, 'under way');
      },
      drop: () => this.mark(kind, stroke, 'done'),
      cancel: () => this.commit(this.settings),
    };
  }

  private mark(kind: MarkKind, stroke: readonly Point[], state: 'under way' | 'done'): void {
    const { crop } = this.settings;
    const inside = stroke.filter((point) => contains(crop ?? this.picture ?? BLANK_SHEET, point));
    const marked = withStroke(
      this.settings,
      kind,
      inside.map((point) => this.rounded(point)),
      this.markRadius,
    );
    if (state === 'under way') {
      this.preview(marked);
      return;
    }
    if (inside.length === 0)
      this.host.warn(
        crop ? 'That lies outside the box. Drag a corner to widen it.' : 'That lies outside the picture.',
      );
    this.commit(marked);
  }

  private moveAim(key: KeyPress): void {
    const { x, y } = arrowSteps(key) ?? { x: 0, y: 0 };
    const from = this.host.projection.toScreen(this.aimed);
    this.aim = this.placeAt({ x: from.x + KEY_STEP * x, y: from.y + KEY_STEP * y });
    this.isKeyboardInUse = true;
    this.host.reveal(this.aim);
  }

  private pressSpace(key: KeyPress): void {
    this.isKeyboardInUse = true;
    if (this.mode !== 'box') this.mark(this.kindFor(key), [this.aimed], 'done');
    else if (this.anchor) this.finishBox(this.anchor, this.aimed);
    else this.anchor = this.aimed;
  }

  /** The place in the picture that is nearest to one on the screen. */
  private placeAt(onScreen: Point): Point {
    const { left, top, right, bottom } = this.picture ?? BLANK_SHEET;
    const { x, y } = this.rounded(this.host.projection.toFile(onScreen));
    return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  /** To about a pixel of the screen. */
  private rounded({ x, y }: Point): Point {
    const decimals = decimalsFor(this.host.projection.pixelsPerUnit);
    return { x: roundTo(x, decimals), y: roundTo(y, decimals) };
  }

  private preview(settings: TraceSettings): void {
    this.pending = settings;
    this.host.post({ type: 'previewTrace', settings });
  }

  /** With the settings as they were, this gives up the gesture. */
  private commit(settings: TraceSettings): void {
    this.pending = undefined;
    this.trace &&= { ...this.trace, settings };
    this.host.post({ type: 'retrace', settings });
  }
}

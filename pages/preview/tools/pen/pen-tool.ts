import * as v from 'valibot';
import { plural } from '../../../../core/check/words';
import type { Anchor } from '../../../../core/geometry/curve';
import { loopOf } from '../../../../core/geometry/freehand';
import { distance, longerSide, toPoints } from '../../../../core/geometry/polygon';
import type { Point, Points } from '../../../../core/geometry/polygon';
import { isSimplePolygon } from '../../../../core/geometry/simple-polygon';
import type { Pointer } from '../../../canvas/input';
import { rememberLast } from '../../../canvas/remember-last';
import { centreOf } from '../../../canvas/viewport';
import type { Control } from '../../model/control';
import { crossingsOf } from '../../model/crossings';
import type { KeyBinding } from '../../model/keys';
import { MirrorLine } from '../../../../core/edit/mirror';
import { withoutDetours } from '../../model/magnet';
import { nearestMultiple, roundStep } from '../../model/precision';
import { BLANK_SHEET, sheetStage } from '../../model/stage';
import { STORED_BOX } from '../../model/stored';
import type { Stage } from '../../model/stage';
import type { DragHandler, Painter } from '../../model/interaction';
import type { Tool, ToolHost } from '../../model/tool';
import { HANDLE_RADIUS } from '../../paint/handles';
import { paintAxis, paintCrossings, paintGrid } from '../../paint/marks';
import type { SketchMode } from '../sketch/drawn-line';
import { curveVertices, withMagneticVertices } from '../sketch/line';
import type { SketchAnchor } from '../sketch/line';
import { paintLine, paintSketch } from '../sketch/paint-sketch';
import { JOIN_REACH, Sketch } from '../sketch/sketch';
import type { SketchOwner } from '../sketch/sketch';
import { bothHalves, longestOnOneSide, ontoHalf, sideOfMost } from './mirrored-pen';

/** In pixels: a click this near the mirror's axis is on it. */
const AXIS_REACH = 7;

const FIRST_STEPS: Readonly<Record<SketchMode, string>> = {
  straight: 'Click to place points.',
  smooth: 'Click, or double-click for a sharp point.',
  freehand: 'Draw all the way round the shape.',
  magnetic: 'Click along the edge, closer together where the line strays.',
};

/** Draws a new outline. The text is untouched until the outline is closed. */
export class PenTool implements Tool, SketchOwner {
  readonly id = 'pen';
  readonly label = 'Draw a new outline';
  readonly button = {
    key: 'b',
    icon: 'M2.5 13.5l1-3.5L11 2.5 13.5 5 6 12.5zM9.5 4L12 6.5',
  };
  readonly keys: readonly KeyBinding[];
  readonly controls: readonly Control[];
  readonly draft: Sketch;
  private sheet = BLANK_SHEET;
  /** Why the last try at closing failed, and the points that this was last found for. */
  crossings: Points = new Float64Array();
  private checked: readonly SketchAnchor[] = [];
  private readonly stageOf = rememberLast(sheetStage);

  constructor(private readonly host: ToolHost) {
    this.draft = new Sketch(host, this, 'straight');
    const isStarted = (): boolean => this.draft.isStarted;
    this.keys = [
      ...this.draft.keys,
      {
        does: 'Close the outline',
        how: 'Click the first point, or Enter',
        keys: ['Enter'],
        run: () => this.close(),
      },
      {
        does: 'Put the drawing aside',
        how: 'Esc',
        keys: ['Escape'],
        when: isStarted,
        run: () => this.putAside(),
      },
    ];
    this.controls = [
      this.draft.modeChoice,
      {
        kind: 'button',
        label: 'Close',
        title: 'Close the outline, and write it (Enter)',
        primary: true,
        run: () => this.close(),
        isEnabled: () => this.canClose,
      },
      { kind: 'button', label: 'Clear', run: () => this.draft.history.push([]), isEnabled: isStarted },
    ];
  }

  get points(): readonly SketchAnchor[] {
    return this.draft.anchors;
  }

  get hint(): string {
    const { axis, points, draft } = this;
    if (axis && points.length === 0) return 'Draw one half, starting on the line.';
    if (this.isHalfDone) return 'Press Enter to close.';
    return points.length < 3 || axis || draft.mode === 'freehand'
      ? FIRST_STEPS[draft.mode]
      : 'Click the first point to close.';
  }

  get description(): Tool['description'] {
    return {
      pane: 'Pen. The arrow keys aim, Space places a point, and Enter closes the outline.',
      picture: `A new outline of ${plural(this.points.length, 'point')}.`,
      omittedFromExport: 'the outline being drawn',
    };
  }

  enter(): void {
    if (this.points.length === 0) this.sheet = this.host.backdrop ?? this.host.viewStage.extent;
  }

  stage(view: Stage): Stage {
    return this.stageOf(this.sheet, view.outline);
  }

  hover(pointer: Pointer | undefined): void {
    this.draft.hover(this.isHalfDone || (pointer && this.closesAt(pointer)) ? undefined : pointer);
  }

  press(pointer: Pointer): DragHandler {
    return this.draft.press(pointer, () => this.click(pointer));
  }

  private click(pointer: Pointer): void {
    const isDoubleClick = this.draft.mode === 'straight' && this.draft.isOnLast(pointer);
    if (this.closesAt(pointer) || (isDoubleClick && this.points.length >= 3)) this.close();
    else this.draft.click(pointer);
  }

  cursor(pointer: Pointer): string {
    return this.closesAt(pointer) ? 'pointer' : 'crosshair';
  }

  attract(point: Point): Point {
    return this.ontoHalf(point, AXIS_REACH);
  }

  place(point: Point): void {
    if (this.points.length >= 3 && distance(point, this.points[0]) === 0) this.close();
    else if (this.isHalfDone)
      this.host.warn('This half is complete. Enter closes it, and Backspace goes back.');
    else this.draft.add(this.ontoHalf(point, 0));
  }

  draw(stroke: readonly Point[]): void {
    const { draft, axis } = this;
    const { projection } = this.host;
    const loop = !axis && this.points.length === 0 ? loopOf(stroke, JOIN_REACH) : undefined;
    if (loop) {
      this.draft.history.push(draft.fit(loop, 'closed'));
      this.close();
      return;
    }
    const fitted = draft.fit(axis ? longestOnOneSide(stroke, axis, projection) : stroke, 'open');
    const isEnd = (index: number): boolean => index === 0 || index === fitted.length - 1;
    const anchors = draft.continued(
      fitted.map((anchor, index) => this.ontoHalf(anchor, isEnd(index) ? JOIN_REACH : 0)),
    );
    const [first, last] = [anchors[0], anchors[anchors.length - 1]];
    const isBack = anchors.length > 3 && distance(first, last) * projection.pixelsPerUnit < JOIN_REACH;
    this.draft.history.push(isBack ? anchors.slice(0, -1) : anchors);
    if (isBack || (axis?.sideOf(first) === 0 && axis.sideOf(last) === 0)) this.close();
  }

  paint(painter: Painter): void {
    const { layer, theme, projection, pointer } = painter;
    const { draft, axis, points } = this;
    paintGrid(painter);
    if (axis) paintAxis(painter, axis);
    const closes = pointer !== undefined && this.closesAt(pointer);
    const anchors = closes && !axis ? draft.closedAnchors : draft.anchorsWithTip;
    const spans = this.spansOf(anchors);
    if (draft.isStarted) {
      const ring = [...spans.flat(), points[0]];
      layer.trace(projection.project(toPoints(ring)));
      layer.finish({ fill: theme.piece, alpha: 0.3 });
      paintLine(painter, ring, [4, 4]);
      // What a magnetic click would add is drawn in full, since it has to be judged against the picture.
      const drawn = withMagneticVertices(draft.mode === 'magnetic' ? anchors : points).length;
      paintLine(painter, [...spans.slice(0, drawn - 1).flat(), spans[drawn - 1][0]]);
    }
    if (closes) layer.circles([projection.toScreen(points[0])], HANDLE_RADIUS.halo);
    layer.finish({ stroke: theme.selection, width: 2 });
    paintSketch(painter, draft);
    if (this.crossings.length > 0 && this.checked !== points)
      [this.crossings, this.checked] = [crossingsOf(this.ring), points];
    paintCrossings(painter, this.crossings);
  }

  save(): unknown {
    return { ...this.draft.save(), sheet: this.sheet };
  }

  restore(saved: unknown): void {
    if (!v.is(v.object({ sheet: STORED_BOX }), saved)) return;
    this.sheet = saved.sheet;
    this.draft.restore(saved);
  }

  /** Through the middle of the sheet, at a round number. */
  private get axis(): MirrorLine | undefined {
    const { mirrored } = this.host;
    const step = roundStep((longerSide(this.sheet) || 1) / 1000, 1);
    return mirrored && new MirrorLine(mirrored, nearestMultiple(centreOf(this.sheet)[mirrored], step));
  }

  private get ring(): Points {
    const anchors = this.axis ? this.points : this.draft.closedAnchors;
    const ring = toPoints(this.spansOf(anchors).flat());
    return anchors.some(({ via }) => via) ? withoutDetours(ring) : ring;
  }

  private get canClose(): boolean {
    return this.wholeOf(this.points).length >= 3;
  }

  /** It has come back to the mirror's axis, where another point would make it touch itself. */
  private get isHalfDone(): boolean {
    return this.canClose && this.axis?.sideOf(this.points[this.points.length - 1]) === 0;
  }

  private wholeOf(anchors: readonly SketchAnchor[]): readonly Anchor[] {
    const [{ axis }, all] = [this, withMagneticVertices(anchors)];
    return axis ? bothHalves(all, axis) : all;
  }

  private spansOf(anchors: readonly SketchAnchor[]): Point[][] {
    return curveVertices(this.wholeOf(anchors), 'closed');
  }

  private ontoHalf<Place extends Point>(point: Place, pixels: number): Place {
    const { axis, host } = this;
    return axis
      ? ontoHalf(point, axis, sideOfMost(this.points, axis), pixels / host.projection.pixelsPerUnit)
      : point;
  }

  private closesAt(pointer: Point): boolean {
    return this.points.length >= 3 && this.draft.indexAt(pointer) === 0;
  }

  private putAside(): void {
    this.host.leave();
    this.host.warn('Your drawing is kept. Pick the pen (B) to carry on with it.');
  }

  private close(): void {
    const { host, ring } = this;
    this.crossings = crossingsOf(ring);
    if (this.crossings.length > 0) {
      host.warn('The outline would cross itself. Drag its points clear, or undo with Ctrl+Z.');
    } else if (!this.canClose || !isSimplePolygon(ring)) {
      host.warn('An outline needs at least three points that are not on one line.');
    } else {
      host.apply({ kind: 'setOutline', points: [...ring] }, () => {
        // An undo step, so that the drawing can be taken up again.
        this.draft.history.push([]);
        host.leave();
      });
    }
  }
}

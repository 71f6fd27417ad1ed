import { vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point, Points } from '../../../core/geometry/polygon';
import { tuckedCorners } from '../../../core/puzzle/tucked';
import type { Backdrop } from '../model/backdrop';
import type { Controls } from '../model/controls';
import type { Draft } from '../model/gestures';
import { nearestHandle } from '../model/handles';
import type { Target } from '../model/handles';
import { ringOf } from '../model/outline';
import type { Outline } from '../model/outline';
import type { Pen } from '../model/pen';
import { rememberLast } from '../model/remember-last';
import type { Session } from '../model/session';
import { gridStep } from '../model/snapping';
import { boxBetween, isInside } from '../model/viewport';
import { Layer } from './layer';
import type { Theme } from './theme';

/** Radii, in pixels. */
const HANDLE = { plain: 2.75, corner: 4, selected: 4.5, midpoint: 2.5, halo: 8 };
const MARK_RADIUS = 8;

/** What is drawn over the pieces: the grid, handles, guides and warning marks. */
export class Overlay {
  readonly layer = new Layer('overlay');
  private readonly tuckedPlaces = rememberLast(({ points, corners, crossings }: Outline) =>
    corners && crossings.length === 0 ? tuckedCorners(points, corners) : [],
  );

  constructor(
    private readonly session: Session,
    private readonly controls: Controls,
    public theme: Theme,
  ) {}

  /** Until the pointer comes, the finished puzzle is not strewn with handles and labels. */
  get showsHandles(): boolean {
    return this.controls.pointer !== undefined || this.session.stage.scene?.view !== 'puzzle';
  }

  paint(ratio: number, hovered: Target | undefined): void {
    const { editor, pen, backdrop, tool, size, snapping, stage } = this.session;
    this.layer.begin(size, ratio);
    const isOnGrid = pen !== undefined || (tool === editor && stage.scene?.view === 'piece');
    const isMoving = editor?.isDrafting && editor.state.guides !== undefined;
    if (snapping && tool && (isOnGrid || isMoving)) this.paintGrid(ratio);
    if (pen) this.paintPen(pen);
    if (editor && tool === editor) this.paintEditor(editor.state, hovered);
    if (backdrop && tool === backdrop) this.paintFrame(backdrop);
  }

  private paintGrid(ratio: number): void {
    const { surface } = this.session;
    const { width, height } = surface.size;
    const step = gridStep(surface);
    const pixels = step * surface.pixelsPerUnit;
    const corner = surface.toFile({ x: 0, y: 0 });
    const node = surface.toScreen({
      x: Math.round(corner.x / step) * step,
      y: Math.round(corner.y / step) * step,
    });
    // Far from the origin, a double may be too coarse to name a grid line in sight.
    if (!isInside(node, surface.size, pixels)) return;
    const { context } = this.layer;
    const sharp = (at: number): number => Math.floor(at * ratio) / ratio;
    context.fillStyle = this.theme.grid;
    for (let x = node.x; x < width; x += pixels) context.fillRect(sharp(x), 0, 1 / ratio, height);
    for (let y = node.y; y < height; y += pixels) context.fillRect(0, sharp(y), width, 1 / ratio);
  }

  private paintEditor(draft: Draft, hovered: Target | undefined): void {
    const { layer, theme } = this;
    const { outline, marquee, active, guides } = draft;
    const activePlace = active === undefined ? undefined : vertexAt(outline.points, active);
    if (activePlace && guides) this.paintGuides(activePlace, guides);
    this.paintHandles(draft, hovered);

    const lit = activePlace
      ? this.session.surface.toScreen(activePlace)
      : hovered?.kind === 'vertex' && hovered.handle;
    if (lit) layer.circles([lit], HANDLE.halo);
    layer.finish({ stroke: theme.selection, width: 2, alpha: 0.7 });

    this.paintCrossings(outline.crossings);
    this.paintTucked(this.tuckedPlaces(outline));
    if (!marquee) return;
    const { left, top, right, bottom } = marquee;
    for (const paint of [{ fill: theme.selection, alpha: 0.15 }, { stroke: theme.selection }]) {
      layer.context.rect(left, top, right - left, bottom - top);
      layer.finish(paint);
    }
  }

  private paintHandles({ handles, selection, outline }: Draft, hovered: Target | undefined): void {
    const { layer, theme } = this;
    if (this.showsHandles) {
      const unselected = handles.vertices.filter(({ vertex }) => !selection.has(vertex));
      for (const handle of unselected) {
        layer.circles([handle], outline.corners?.includes(handle.vertex) ? HANDLE.corner : HANDLE.plain);
        // One by one, since a single path of many circles is slow to fill.
        layer.finish({ fill: theme.handle, stroke: theme.outline, width: 1.25 });
      }
    }
    if (this.controls.pointer && !this.controls.drag) {
      layer.circles(handles.midpoints, HANDLE.midpoint);
      layer.finish({ fill: theme.piece, stroke: theme.outline });
    }
    if (hovered?.kind === 'midpoint') this.paintPlus(hovered.handle);
    layer.circles(
      handles.vertices.filter(({ vertex }) => selection.has(vertex)),
      HANDLE.selected,
    );
    layer.finish({ fill: theme.selection, stroke: theme.handle, width: 1.5 });
  }

  private paintPlus({ x, y }: Point): void {
    const { layer, theme } = this;
    layer.circles([{ x, y }], 6.5);
    layer.finish({ fill: theme.selection });
    layer.trace(Float64Array.of(x - 3, y, x + 3, y));
    layer.trace(Float64Array.of(x, y - 3, x, y + 3));
    layer.finish({ stroke: theme.handle, width: 1.5 });
  }

  private paintGuides(from: Point, guides: readonly Point[]): void {
    for (const guide of guides) this.layer.trace(this.session.surface.project(ringOf([from, guide])));
    this.layer.finish({ stroke: this.theme.guide });
  }

  /** A ring with a cross in it. */
  private paintCrossings(crossings: Points): void {
    const { layer, theme } = this;
    const screen = this.session.surface.project(crossings);
    const marked: Point[] = [];
    for (let crossing = 0; crossing < vertexCount(screen); crossing++) {
      const { x, y } = vertexAt(screen, crossing);
      if (nearestHandle(marked, { x, y }, 2 * MARK_RADIUS)) continue;
      marked.push({ x, y });
      layer.circles([{ x, y }], MARK_RADIUS);
      layer.finish({ fill: theme.paper, stroke: theme.warning, width: 2, alpha: 0.9 });
      layer.trace(Float64Array.of(x - 3, y - 3, x + 3, y + 3));
      layer.trace(Float64Array.of(x - 3, y + 3, x + 3, y - 3));
      layer.finish({ stroke: theme.warning, width: 2 });
    }
  }

  /** A warning triangle. */
  private paintTucked(places: readonly Point[]): void {
    const { layer, theme } = this;
    for (const place of places) {
      const { x, y } = this.session.surface.toScreen(place);
      layer.trace(Float64Array.of(x, y - 9, x + 9, y + 7, x - 9, y + 7, x, y - 9));
      layer.finish({ fill: theme.paper, stroke: theme.warning, width: 2, alpha: 0.9 });
      layer.trace(Float64Array.of(x, y - 2.5, x, y + 0.5));
      layer.trace(Float64Array.of(x, y + 3.5, x, y + 3.75));
      layer.finish({ stroke: theme.warning, width: 2 });
    }
  }

  private paintPen({ points, tip, crossings }: Pen): void {
    const { layer, theme } = this;
    const { surface } = this.session;
    const places = points.map((point) => surface.toScreen(point));
    const next = tip && surface.toScreen(tip.point);
    if (tip) this.paintGuides(tip.point, tip.guides);
    if (places.length > 0) {
      layer.trace(ringOf(next ? [...places, next] : places));
      layer.finish({ fill: theme.piece, alpha: 0.3 });
      for (const paint of [
        { stroke: theme.paper, width: 4, alpha: 0.6 },
        { stroke: theme.selection, width: 2 },
      ]) {
        layer.trace(ringOf(places));
        layer.finish(paint);
      }
      if (next) layer.trace(ringOf([...places.slice(-1), next]));
      layer.finish({ stroke: theme.selection, width: 1.5, dash: [4, 4] });
    }
    layer.circles(places.slice(0, 1), tip?.point === points[0] ? HANDLE.halo : HANDLE.selected + 1);
    layer.circles(places.slice(1), HANDLE.plain + 0.5);
    layer.finish({ fill: theme.handle, stroke: theme.selection, width: 1.5 });
    if (next) layer.circles([next], HANDLE.plain);
    layer.finish({ fill: theme.selection });
    this.paintCrossings(crossings);
  }

  private paintFrame({ corners }: Backdrop): void {
    const { layer, theme } = this;
    const { left, top, right, bottom } = boxBetween(corners[0], corners[2]);
    layer.context.rect(left, top, right - left, bottom - top);
    layer.finish({ stroke: theme.selection, width: 1.5 });
    for (const { x, y } of corners) layer.context.rect(x - 4, y - 4, 8, 8);
    layer.finish({ fill: theme.handle, stroke: theme.selection, width: 1.5 });
  }
}

import { distance, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Box, Point, Points } from '../../../core/geometry/polygon';
import { CORNER_NAMES, CORNER_SLOTS } from '../../../core/template/corners';
import type { CornerSlot } from '../../../core/template/corners';
import type { CheckedOutline, Selection } from './outline';
import type { Projection } from './projection';
import { clamp, contains, isInside } from '../../canvas/viewport';
import type { Size } from '../../canvas/viewport';

/** In pixels: handles closer than this cannot be told apart. */
export const HANDLE_SPACING = 11;
const GRAB_RADIUS = 8;
const SHORTEST_SPLIT_EDGE = 30;
const LABEL = { height: 18, letter: 6, padding: 12, gap: 7 };

/** On the screen. A midpoint's `vertex` is the one before it. */
export interface Handle extends Point {
  readonly vertex: number;
}

export interface Label {
  readonly slot: CornerSlot;
  readonly vertex: number;
  readonly box: Box;
}

export interface Handles {
  readonly vertices: readonly Handle[];
  readonly midpoints: readonly Handle[];
  readonly labels: readonly Label[];
}

export type HandleHit =
  | { readonly kind: 'vertex' | 'midpoint'; readonly handle: Handle }
  | { readonly kind: 'label'; readonly label: Label };

/** As many handles as can be told apart: the selected first, the corners always, then sharp ones, then the rest. */
export function layOutHandles(
  outline: CheckedOutline,
  selection: Selection,
  projection: Projection,
): Handles {
  const screen = projection.project(outline.points);
  const occupied = new OccupancyGrid(projection.size);
  const handleOf = (vertex: number): Handle => ({ vertex, ...vertexAt(screen, vertex) });

  const vertices = spacedAlong(screen, selection).filter((handle) => occupied.claim(handle));
  for (const corner of (outline.corners ?? []).map(handleOf)) {
    occupied.claim(corner);
    const isShown = vertices.some(({ vertex }) => vertex === corner.vertex);
    if (!isShown && isInside(corner, projection.size, HANDLE_SPACING)) vertices.push(corner);
  }
  for (const candidates of [...sharpVertices(screen), allVertices(screen)]) {
    for (const handle of spacedAlong(screen, candidates)) if (occupied.claim(handle)) vertices.push(handle);
  }

  const midpoints = longEdgeMidpoints(screen).filter((handle) => occupied.claim(handle));
  return { vertices, midpoints, labels: layOutLabels(outline, projection) };
}

/** Each label stands diagonally outside its corner, and inside the pane. */
export function layOutLabels({ points, corners }: CheckedOutline, projection: Projection): Label[] {
  if (!corners) return [];
  return CORNER_SLOTS.flatMap((slot) => {
    const vertex = corners[slot];
    const corner = projection.toScreen(vertexAt(points, vertex));
    if (!isInside(corner, projection.size)) return [];
    const width = CORNER_NAMES[slot].length * LABEL.letter + LABEL.padding;
    const x = slot === 1 || slot === 2 ? corner.x + LABEL.gap : corner.x - LABEL.gap - width;
    const y = slot >= 2 ? corner.y + LABEL.gap : corner.y - LABEL.gap - LABEL.height;
    const left = clamp(x, 0, projection.size.width - width);
    const top = clamp(y, 0, projection.size.height - LABEL.height);
    return { slot, vertex, box: { left, top, right: left + width, bottom: top + LABEL.height } };
  });
}

export function handleAt({ vertices, midpoints, labels }: Handles, point: Point): HandleHit | undefined {
  const vertex = nearestHandle(vertices, point);
  const midpoint = nearestHandle(midpoints, point, vertex && distance(vertex, point));
  if (midpoint) return { kind: 'midpoint', handle: midpoint };
  if (vertex) return { kind: 'vertex', handle: vertex };
  const label = labels.find(({ box }) => contains(box, point));
  return label && { kind: 'label', label };
}

export function nearestHandle<T extends Point>(
  handles: readonly T[],
  point: Point,
  reach = GRAB_RADIUS,
): T | undefined {
  let nearest: T | undefined;
  for (const handle of handles) {
    if (distance(handle, point) < (nearest ? distance(nearest, point) : reach)) nearest = handle;
  }
  return nearest;
}

function allVertices(points: Points): Iterable<number> {
  return new Uint8Array(vertexCount(points)).keys();
}

/** The vertices that the eye goes to: where the outline visibly turns by over 90 degrees, and by over 45. */
function sharpVertices(screen: Points): [tips: number[], bends: number[]] {
  const tips: number[] = [];
  const bends: number[] = [];
  for (let before = screen.length - 2, i = 0; i < screen.length; before = i, i += 2) {
    const after = (i + 2) % screen.length;
    const inX = screen[i] - screen[before];
    const inY = screen[i + 1] - screen[before + 1];
    const outX = screen[after] - screen[i];
    const outY = screen[after + 1] - screen[i + 1];
    if (inX * inX + inY * inY < 1 || outX * outX + outY * outY < 1) continue;
    const onward = inX * outX + inY * outY;
    if (onward < 0) tips.push(i / 2);
    else if (onward < Math.abs(inX * outY - inY * outX)) bends.push(i / 2);
  }
  return [tips, bends];
}

/** Thins along the whole outline, in sight or not, so that panning does not reshuffle the handles. */
function spacedAlong(screen: Points, vertices: Iterable<number>): Handle[] {
  const spaced: Handle[] = [];
  let last: Point = { x: Infinity, y: Infinity };
  for (const vertex of vertices) {
    const x = screen[2 * vertex];
    const y = screen[2 * vertex + 1];
    if ((x - last.x) ** 2 + (y - last.y) ** 2 < HANDLE_SPACING ** 2) continue;
    const handle = { vertex, x, y };
    spaced.push(handle);
    last = handle;
  }
  return spaced;
}

function longEdgeMidpoints(screen: Points): Handle[] {
  const midpoints: Handle[] = [];
  for (let i = 0; i < screen.length; i += 2) {
    const next = (i + 2) % screen.length;
    const dx = screen[next] - screen[i];
    const dy = screen[next + 1] - screen[i + 1];
    if (dx * dx + dy * dy < SHORTEST_SPLIT_EDGE ** 2) continue;
    midpoints.push({ vertex: i / 2, x: screen[i] + dx / 2, y: screen[i + 1] + dy / 2 });
  }
  return midpoints;
}

/** The pane's free space, in squares too small to hold two handles. */
class OccupancyGrid {
  private static readonly SIDE = HANDLE_SPACING / Math.SQRT2;
  private readonly taken = new Map<number, Point>();

  constructor(private readonly size: Size) {}

  claim(point: Point): boolean {
    if (!isInside(point, this.size, HANDLE_SPACING)) return false;
    const square =
      Math.floor(point.y / OccupancyGrid.SIDE) * 0x4000 + Math.floor(point.x / OccupancyGrid.SIDE);
    if (this.taken.has(square)) return false;
    for (let row = -2; row <= 2; row++) {
      for (let column = -2; column <= 2; column++) {
        const other = this.taken.get(square + row * 0x4000 + column);
        if (other && distance(other, point) < HANDLE_SPACING) return false;
      }
    }
    this.taken.set(square, point);
    return true;
  }
}

/** Each gesture is a function from where the pointer is now to what the picture should show. */
import type { Intent } from '../../../core/edit/intent';
import { vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { cornerDirection, mapCorners } from '../../../core/template/corners';
import { crossingsAfterMove } from './crossings';
import { layOutHandles, layOutLabels, nearestHandle } from './handles';
import type { Handle, Handles, Label } from './handles';
import type { Pointer } from './input';
import type { Outline, Selection } from './outline';
import { addDecimals, nudgeOffset } from './precision';
import { snap } from './snapping';
import type { Surface } from './surface';
import { boxBetween, contains } from './viewport';

/** In pixels: how near a vertex a corner's label must be dropped. */
const LABEL_REACH = 28;

/** The editor's state, as a gesture finds it or would leave it. */
export interface Draft {
  readonly outline: Outline;
  readonly selection: Selection;
  readonly handles: Handles;
  /** The vertex that the gesture holds or aims at. */
  readonly active?: number;
  /** In the file's units: vertices that the active one lines up with. */
  readonly guides?: readonly Point[];
  /** On the screen. */
  readonly marquee?: Box;
  /** The edit to make if the gesture ends here. Lazy, since it may list every vertex. */
  readonly intent?: () => Intent;
}

export type Gesture = (pointer: Pointer) => Draft;

/** Drags the selection by one of its vertices, which is the one that snaps. */
export function moveGesture(start: Draft, held: Handle, press: Point, surface: Surface): Gesture {
  const { points } = start.outline;
  const count = vertexCount(points);
  const origin = vertexAt(points, held.vertex);
  const staying = (vertices: number[]): Point[] =>
    vertices.filter((vertex) => !start.selection.has(vertex)).map((vertex) => vertexAt(points, vertex));
  const magnets = {
    // Its own place attracts too, so that a level drag changes only one number.
    neighbours: [origin, ...staying([(held.vertex + 1) % count, (held.vertex + count - 1) % count])],
    others: staying(start.handles.vertices.map(({ vertex }) => vertex)),
  };
  return (pointer) => {
    const aim = { ...pointer, x: pointer.x + held.x - press.x, y: pointer.y + held.y - press.y };
    const { point, guides } = snap(aim, surface, magnets);
    const offset = { x: addDecimals(point.x, -origin.x), y: addDecimals(point.y, -origin.y) };
    const draft = shifted(start, offset, surface, { vertex: held.vertex, ...point });
    return { ...draft, active: held.vertex, guides };
  };
}

/** The selection after so many steps of the arrow keys. */
export function nudged(start: Draft, steps: Point, surface: Surface): Draft {
  return shifted(start, nudgeOffset(steps, surface), surface);
}

/** Pulls a new vertex out of an edge's midpoint. */
export function insertGesture(start: Draft, midpoint: Handle, press: Point, surface: Surface): Gesture {
  const after = midpoint.vertex;
  const vertex = after + 1;
  const { points, corners, crossings } = start.outline;
  const { x, y } = snap({ ...midpoint, free: true }, surface, { neighbours: [], others: [] }).point;
  const longer = new Float64Array(points.length + 2);
  longer.set(points.subarray(0, 2 * vertex));
  longer.set([x, y], 2 * vertex);
  longer.set(points.subarray(2 * vertex), 2 * vertex + 2);

  const outline = {
    points: longer,
    corners: corners && mapCorners(corners, (corner) => (corner > after ? corner + 1 : corner)),
    crossings,
  };
  const selection = new Set([vertex]);
  const inserted = { outline, selection, handles: layOutHandles(outline, selection, surface) };
  const move = moveGesture(inserted, { ...midpoint, vertex }, press, surface);
  return (pointer) => {
    const draft = move(pointer);
    return {
      ...draft,
      intent: () => ({ kind: 'insert', after, at: vertexAt(draft.outline.points, vertex) }),
    };
  };
}

/** Carries a corner's label to another vertex. */
export function cornerGesture(start: Draft, label: Label, press: Point): Gesture {
  const { slot, box } = label;
  return (pointer) => {
    const [x, y] = [pointer.x - press.x, pointer.y - press.y];
    const carried = { left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y };
    const labels = start.handles.labels.map((other) =>
      other === label ? { ...label, box: carried } : other,
    );
    const draft = { ...start, handles: { ...start.handles, labels } };
    const vertex = nearestHandle(start.handles.vertices, pointer, LABEL_REACH)?.vertex;
    if (vertex === undefined || vertex === label.vertex || !start.outline.corners) return draft;

    const corners = mapCorners(start.outline.corners, (corner, other) => (other === slot ? vertex : corner));
    return {
      ...draft,
      outline: cornerDirection(corners) === 0 ? start.outline : { ...start.outline, corners },
      active: vertex,
      intent: () => ({ kind: 'makeCorner', vertex, slot }),
    };
  };
}

/** Selects every vertex in a box, with or without a handle, on top of those selected already. */
export function boxGesture(start: Draft, press: Point, surface: Surface): Gesture {
  const screen = surface.project(start.outline.points);
  return (pointer) => {
    const marquee = boxBetween(press, pointer);
    const selection = new Set(start.selection);
    for (let vertex = 0; vertex < vertexCount(screen); vertex++) {
      if (contains(marquee, vertexAt(screen, vertex))) selection.add(vertex);
    }
    return { ...start, selection, marquee };
  };
}

/** Moves the selection as one. `exact` is the vertex whose new place is known to the last digit. */
function shifted(start: Draft, offset: Point, surface: Surface, exact?: Handle): Draft {
  if (offset.x === 0 && offset.y === 0) return start;
  const { selection } = start;
  const before = start.outline.points;
  const points = before.slice();
  for (const vertex of selection) {
    points[2 * vertex] += offset.x;
    points[2 * vertex + 1] += offset.y;
  }
  if (exact) points.set([exact.x, exact.y], 2 * exact.vertex);

  const outline = {
    ...start.outline,
    points,
    crossings: crossingsAfterMove(start.outline, points, selection),
  };
  // The same vertices keep their handles throughout, or the handles would flicker.
  const vertices = start.handles.vertices.map((handle) =>
    selection.has(handle.vertex)
      ? { ...handle, ...surface.toScreen(vertexAt(points, handle.vertex)) }
      : handle,
  );
  const moveOf = (vertex: number): Handle =>
    vertex === exact?.vertex
      ? exact
      : {
          vertex,
          x: addDecimals(before[2 * vertex], offset.x),
          y: addDecimals(before[2 * vertex + 1], offset.y),
        };
  return {
    outline,
    selection,
    handles: { vertices, midpoints: [], labels: layOutLabels(outline, surface) },
    intent: () => ({ kind: 'move', moves: [...selection].sort((a, b) => a - b).map(moveOf) }),
  };
}

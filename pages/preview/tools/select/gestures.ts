/** Each gesture is a function from where the pointer is now to what the picture should show. */
import { vertexAt, vertexCount } from '../../../../core/geometry/polygon';
import type { Point } from '../../../../core/geometry/polygon';
import { cornerDirection, mapCorners } from '../../../../core/template/corners';
import { crossingsAfterMove } from '../../model/crossings';
import { layOutHandles, layOutLabels, nearestHandle } from '../../model/handles';
import type { Handle, Handles, Label } from '../../model/handles';
import type { Pointer } from '../../../canvas/input';
import type { EditorState } from '../../model/editor-state';
import { addDecimals, nudgeOffset } from '../../model/precision';
import { snap } from '../../model/snapping';
import type { Projection } from '../../model/projection';
import { boxBetween, contains } from '../../../canvas/viewport';

/** In pixels: how near a vertex a corner's label must be dropped. */
const LABEL_REACH = 28;

export type Gesture = (pointer: Pointer) => EditorState;

/** Drags the selection by one of its vertices, which is the one that snaps. */
export function moveGesture(start: EditorState, held: Handle, press: Point, projection: Projection): Gesture {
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
    const { point, guides } = snap(aim, projection, magnets);
    const offset = { x: addDecimals(point.x, -origin.x), y: addDecimals(point.y, -origin.y) };
    const state = shifted(start, offset, projection, { vertex: held.vertex, ...point });
    return { ...state, active: held.vertex, guides };
  };
}

/** The selection after so many steps of the arrow keys. */
export function nudged(start: EditorState, steps: Point, projection: Projection): EditorState {
  return shifted(start, nudgeOffset(steps, projection), projection);
}

/** Pulls a new vertex out of an edge's midpoint. */
export function insertGesture(
  start: EditorState,
  midpoint: Handle,
  press: Point,
  projection: Projection,
): Gesture {
  const after = midpoint.vertex;
  const vertex = after + 1;
  const { points, corners, crossings } = start.outline;
  const { x, y } = snap({ ...midpoint, free: true }, projection, { neighbours: [], others: [] }).point;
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
  const inserted = { outline, selection, handles: layOutHandles(outline, selection, projection) };
  const move = moveGesture(inserted, { ...midpoint, vertex }, press, projection);
  return (pointer) => {
    const state = move(pointer);
    return {
      ...state,
      intent: () => ({ kind: 'insert', after, at: vertexAt(state.outline.points, vertex) }),
    };
  };
}

/** Carries a corner's label to another vertex. */
export function cornerGesture(start: EditorState, label: Label, press: Point): Gesture {
  const { slot, box } = label;
  return (pointer) => {
    const [x, y] = [pointer.x - press.x, pointer.y - press.y];
    const carried = { left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y };
    const labels = start.handles.labels.map((other) =>
      other === label ? { ...label, box: carried } : other,
    );
    const state = { ...start, handles: { ...start.handles, labels } };
    const vertex = nearestHandle(start.handles.vertices, pointer, LABEL_REACH)?.vertex;
    if (vertex === undefined) return { ...state, refusal: "Drop a corner's label on a vertex." };
    if (vertex === label.vertex || !start.outline.corners) return state;

    const corners = mapCorners(start.outline.corners, (corner, other) => (other === slot ? vertex : corner));
    return {
      ...state,
      outline: cornerDirection(corners) === 0 ? start.outline : { ...start.outline, corners },
      active: vertex,
      intent: () => ({ kind: 'makeCorner', vertex, slot }),
    };
  };
}

/** Selects every vertex in a box, with or without a handle, on top of those selected already. */
export function boxGesture(start: EditorState, press: Point, projection: Projection): Gesture {
  const screen = projection.project(start.outline.points);
  return (pointer) => {
    const marquee = boxBetween(press, pointer);
    const selection = new Set(start.selection);
    for (let vertex = 0; vertex < vertexCount(screen); vertex++) {
      if (contains(marquee, vertexAt(screen, vertex))) selection.add(vertex);
    }
    return { ...start, selection };
  };
}

/** Moves the selection as one. `exact` is the vertex whose new place is known to the last digit. */
function shifted(start: EditorState, offset: Point, projection: Projection, exact?: Handle): EditorState {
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
      ? { ...handle, ...projection.toScreen(vertexAt(points, handle.vertex)) }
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
    handles: { vertices, midpoints: [], labels: layOutLabels(outline, projection) },
    intent: () => ({ kind: 'move', moves: [...selection].sort((a, b) => a - b).map(moveOf) }),
  };
}

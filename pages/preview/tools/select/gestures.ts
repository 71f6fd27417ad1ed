import { nearestVertex, vertexAt, vertexCount } from '../../../../core/geometry/polygon';
import type { Point } from '../../../../core/geometry/polygon';
import { cornerDirection, mapCorners } from '../../../../core/template/corners';
import type { EditorState } from '../../model/editor-state';
import { layOutHandles, nearestHandle } from '../../model/handles';
import type { Handle, Label } from '../../model/handles';
import { withTwins } from '../../model/mirror';
import { addOffset, nudgeOffset, roundToPixel } from '../../model/precision';
import { moverOf, replacement, withInserted } from '../../model/reshaping';
import type { GestureStart } from '../../model/reshaping';
import { snap } from '../../model/snapping';
import type { Gesture } from '../outline-tool';

/** In pixels: how near a vertex a corner's label must be dropped. */
const LABEL_REACH = 28;

/** Drags the selection by one of its vertices, which is the one that snaps. */
export function moveGesture(start: GestureStart, held: Handle, press: Point): Gesture {
  const { outline, selection, handles } = start.state;
  const count = vertexCount(outline.points);
  const origin = vertexAt(outline.points, held.vertex);
  const moving = new Set(withTwins(selection, start.mirror));
  const staying = (vertices: number[]): Point[] =>
    vertices.filter((vertex) => !moving.has(vertex)).map((vertex) => vertexAt(outline.points, vertex));
  const magnets = {
    // Its own place attracts too, so that a level drag changes only one number.
    neighbours: [origin, ...staying([(held.vertex + 1) % count, (held.vertex + count - 1) % count])],
    others: staying(handles.vertices.map(({ vertex }) => vertex)),
  };
  const move = moverOf(start, selection, origin);
  return (pointer) => {
    const aim = { ...pointer, x: pointer.x + held.x - press.x, y: pointer.y + held.y - press.y };
    const { point, guides } = snap(aim, start.projection, magnets);
    const offset = addOffset(point, { x: -origin.x, y: -origin.y });
    const state = move((other, vertex) => (vertex === held.vertex ? point : addOffset(other, offset)));
    return { ...state, active: held.vertex, guides };
  };
}

/** The selection after so many steps of the arrow keys. */
export function nudged(start: GestureStart, lead: number, steps: Point): EditorState {
  const { outline, selection } = start.state;
  const offset = nudgeOffset(steps, start.projection);
  return moverOf(start, selection, vertexAt(outline.points, lead))((point) => addOffset(point, offset));
}

/** Pulls a new vertex out of an edge's midpoint. */
export function insertGesture(start: GestureStart, midpoint: Handle, press: Point): Gesture {
  const { projection } = start;
  const after = midpoint.vertex;
  const place = roundToPixel(projection.toFile(midpoint), projection);
  const longer = withInserted(start, [{ ...place, after }]);
  const { outline } = longer.state;
  const vertex = nearestVertex(outline.points, place);
  const selection = new Set([vertex]);
  const state = { outline, selection, handles: layOutHandles(outline, selection, projection) };
  const move = moveGesture({ ...longer, state }, { ...midpoint, vertex }, press);
  const isAlone = vertexCount(outline.points) === vertexCount(start.state.outline.points) + 1;
  return (pointer) => {
    const moved = move(pointer);
    return {
      ...moved,
      intent: () =>
        isAlone
          ? { kind: 'insert', after, at: vertexAt(moved.outline.points, vertex) }
          : replacement(start.state.outline, moved.outline),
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

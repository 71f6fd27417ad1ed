import { sameRows } from '../../../../core/edit/reshape';
import { vertexAt, vertexCount } from '../../../../core/geometry/polygon';
import type { Point } from '../../../../core/geometry/polygon';
import { CORNER_NAMES, cornerDirection, mapCorners } from '../../../../core/template/corners';
import type { EditorState } from '../../model/editor-state';
import { nearestHandle } from '../../model/handles';
import type { Handle, Label } from '../../model/handles';
import { addOffset, nudgeOffset } from '../../model/precision';
import type { Reshaping } from '../../model/reshaping';
import { snap } from '../../model/snapping';
import type { Gesture } from '../outline-tool';

/** In pixels: how near a vertex a corner's label must be dropped. */
const LABEL_REACH = 28;

/** Drags the selection by one of its vertices, which is the one that snaps. */
export function moveGesture(start: Reshaping, held: Handle, press: Point): Gesture {
  const { outline, selection, handles } = start.state;
  const count = vertexCount(outline.points);
  const origin = vertexAt(outline.points, held.vertex);
  const staying = (vertices: number[]): Point[] =>
    vertices
      .filter((vertex) => !start.followsSelection(vertex))
      .map((vertex) => vertexAt(outline.points, vertex));
  const magnets = {
    // Its own place attracts too, so that a level drag changes only one number.
    neighbours: [origin, ...staying([(held.vertex + 1) % count, (held.vertex + count - 1) % count])],
    others: staying(handles.vertices.map(({ vertex }) => vertex)),
  };
  const move = start.mover(selection, origin);
  return (pointer) => {
    const aim = { ...pointer, x: pointer.x + held.x - press.x, y: pointer.y + held.y - press.y };
    const { point, guides } = snap(aim, start.projection, magnets);
    const offset = addOffset(point, { x: -origin.x, y: -origin.y });
    const state = move((other, vertex) => (vertex === held.vertex ? point : addOffset(other, offset)));
    return { ...state, active: held.vertex, guides };
  };
}

/** The selection after so many steps of the arrow keys. */
export function nudged(start: Reshaping, lead: number, steps: Point): EditorState {
  const { outline, selection } = start.state;
  const offset = nudgeOffset(steps, start.projection);
  return start.mover(selection, vertexAt(outline.points, lead))((point) => addOffset(point, offset));
}

/** Carries a corner's label to another vertex. */
export function cornerGesture(start: Reshaping, label: Label, press: Point): Gesture {
  const { slot, box } = label;
  const { points, corners: before } = start.state.outline;
  const origins = sameRows(points);
  const droppedOn = (vertex: number | undefined): EditorState => {
    if (vertex === undefined || !before)
      return { ...start.state, refusal: "Drop a corner's label on a vertex." };
    const corners = mapCorners(before, (corner, other) => (other === slot ? vertex : corner));
    if (cornerDirection(corners) !== 0)
      return { ...start.edited({ points, corners, origins }, vertexAt(points, vertex)), active: vertex };
    return {
      ...start.state,
      refusal: `The ${CORNER_NAMES[slot]} corner must lie between the two corners beside it.`,
    };
  };
  return (pointer) => {
    const state = droppedOn(nearestHandle(start.state.handles.vertices, pointer, LABEL_REACH)?.vertex);
    const [x, y] = [pointer.x - press.x, pointer.y - press.y];
    const carried = { left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y };
    const labels = state.handles.labels.map((other) =>
      other.slot === slot ? { ...label, box: carried } : other,
    );
    return { ...state, handles: { ...state.handles, labels } };
  };
}

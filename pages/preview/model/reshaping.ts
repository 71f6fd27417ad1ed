/** What every gesture on the outline is made of: vertices moved and vertices added, mirrored if Mirror is on. */
import type { Intent } from '../../../core/edit/intent';
import { distance, toPoints, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { joinPoints } from '../../../core/geometry/runs';
import type { Outline } from '../../../core/puzzle/scene';
import { mapCorners } from '../../../core/template/corners';
import { crossingFinder } from './crossings';
import type { EditorState } from './editor-state';
import { layOutHandles, layOutLabels } from './handles';
import { mirrorAbout } from './mirror';
import type { MirrorPairs } from './mirror';
import type { Projection } from './projection';

/** In pixels: new vertices closer than this to each other, or to the mirror's axis, are in the same place. */
const SAME_PLACE = 1.5;

/** What a gesture finds when it starts. */
export interface GestureStart {
  readonly state: EditorState;
  readonly projection: Projection;
  readonly mirror: MirrorPairs | undefined;
}

/** The state with each of a gesture's vertices in a new place, given in the file's units. */
export type Mover = (placeOf: (point: Point, vertex: number) => Point) => EditorState;

/** `lead` is where the gesture holds the outline. Where two twins are both moved, the one on that side leads. */
export function moverOf(
  { state, projection, mirror }: GestureStart,
  vertices: Iterable<number>,
  lead: Point,
): Mover {
  const before = state.outline.points;
  const given = new Set(vertices);
  const side = mirror?.axis.sideOf(lead);
  const isLed = (vertex: number): boolean => {
    const twin = mirror?.twins[vertex] ?? vertex;
    return (
      twin !== vertex &&
      given.has(twin) &&
      mirror?.axis.sideOf(vertexAt(before, vertex)) !== (side === -1 ? -1 : 1)
    );
  };
  const leaders = [...given].filter((vertex) => !isLed(vertex));
  const findCrossings = crossingFinder();

  return (placeOf) => {
    const points = before.slice();
    const moved = new Set<number>();
    const move = (vertex: number, { x, y }: Point): void => {
      if (x === before[2 * vertex] && y === before[2 * vertex + 1]) return;
      points.set([x, y], 2 * vertex);
      moved.add(vertex);
    };
    for (const vertex of leaders) {
      const point = vertexAt(before, vertex);
      let place = placeOf(point, vertex);
      const twin = mirror?.twins[vertex] ?? -1;
      if (mirror && (twin === vertex || side === 0)) {
        place = { ...place, [mirror.axis.coordinate]: point[mirror.axis.coordinate] };
      }
      move(vertex, place);
      if (mirror && twin >= 0 && twin !== vertex && moved.has(vertex)) move(twin, mirror.axis.reflect(place));
    }
    if (moved.size === 0) return state;

    const outline = { ...state.outline, points, crossings: findCrossings(points) };
    // The same vertices keep their handles throughout, or the handles would flicker.
    const handles = state.handles.vertices.map((handle) =>
      moved.has(handle.vertex)
        ? { ...handle, ...projection.toScreen(vertexAt(points, handle.vertex)) }
        : handle,
    );
    return {
      outline,
      selection: state.selection,
      handles: { vertices: handles, midpoints: [], labels: layOutLabels(outline, projection) },
      intent: () => ({
        kind: 'move',
        moves: [...moved].sort((a, b) => a - b).map((vertex) => ({ vertex, ...vertexAt(points, vertex) })),
      }),
    };
  };
}

export interface Insertion extends Point {
  readonly after: number;
}

/** The same start, with more vertices on the outline's edges. */
export function withInserted(
  { state, projection, mirror }: GestureStart,
  given: readonly Insertion[],
): GestureStart {
  const { points, corners, crossings } = state.outline;
  const slack = SAME_PLACE / projection.pixelsPerUnit;
  const along = (insertion: Insertion): number => distance(insertion, vertexAt(points, insertion.after));
  const insertions = given
    .flatMap((insertion) => (mirror ? mirrored(insertion, mirror, slack) : insertion))
    .sort((a, b) => a.after - b.after || along(a) - along(b))
    .filter((insertion, index, all) => index === 0 || distance(insertion, all[index - 1]) > slack);

  const longer = joinPoints([
    ...insertions.flatMap((insertion, index) => [
      points.subarray(index === 0 ? 0 : 2 * insertions[index - 1].after + 2, 2 * insertion.after + 2),
      toPoints([insertion]),
    ]),
    points.subarray(2 * (insertions.at(-1)?.after ?? -1) + 2),
  ]);
  const renumber = (vertex: number): number =>
    vertex + insertions.filter(({ after }) => after < vertex).length;
  const outline = { points: longer, corners: corners && mapCorners(corners, renumber), crossings };
  const selection = new Set([...state.selection].map(renumber));
  return {
    state: { outline, selection, handles: layOutHandles(outline, selection, projection) },
    projection,
    mirror: mirror && mirrorAbout(longer, mirror.axis),
  };
}

function mirrored(insertion: Insertion, { axis, twins }: MirrorPairs, slack: number): Insertion[] {
  const [after, next] = [twins[(insertion.after + 1) % twins.length], twins[insertion.after]];
  if (after < 0 || (after + 1) % twins.length !== next) return [insertion];
  if (after === insertion.after && axis.distanceTo(insertion) < slack) return [axis.project(insertion)];
  return [insertion, { ...axis.reflect(insertion), after }];
}

/** Of all the rows of `before`, the edit changes only those that it must. */
export function replacement(before: Outline, { points, corners }: Outline): Intent {
  const count = vertexCount(before.points);
  return { kind: 'replace', first: 0, count, points: [...points], ...(corners && { corners }) };
}

/** The state, refused if it crosses itself where the outline did not. */
export function withoutNewCrossing(start: EditorState, state: EditorState): EditorState {
  if (state.outline.crossings.length === 0 || start.outline.crossings.length > 0) return state;
  return { ...state, refusal: 'That would make the outline cross itself, so nothing was changed.' };
}

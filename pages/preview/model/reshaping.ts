/** What every gesture on the outline is made of: vertices moved, vertices added, or a new outline. */
import type { Replacement } from '../../../core/actions/intent';
import { keepSymmetry } from '../../../core/edit/keep-symmetry';
import type { SymmetricEdit } from '../../../core/edit/keep-symmetry';
import { mirrorAbout } from '../../../core/edit/mirror';
import type { MirrorPairs } from '../../../core/edit/mirror';
import { sameRows } from '../../../core/edit/reshape';
import { nearestVertex, toPoints, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { spliceRing } from '../../../core/geometry/runs';
import type { Outline } from '../../../core/puzzle/scene';
import { Refusal } from '../../../core/refusal';
import { mapCorners } from '../../../core/template/corners';
import { crossingFinder } from './crossings';
import type { EditorState } from './editor-state';
import { layOutHandles, layOutLabels } from './handles';
import type { Projection } from './projection';

/** In pixels: a new vertex this near to the mirror's axis goes onto it. */
const AXIS_REACH = 1.5;

/** One gesture's edits of the outline that it started on. All pass through `edited`, so no tool has to mirror. */
export class Reshaping {
  private readonly findCrossings = crossingFinder();

  constructor(
    readonly state: EditorState,
    readonly projection: Projection,
    private readonly mirror: MirrorPairs | undefined,
  ) {}

  withSelection(selection: Iterable<number>): Reshaping {
    const state = { ...this.state, selection: new Set(selection) };
    return new Reshaping(state, this.projection, this.mirror);
  }

  /** Whether a vertex goes along when the selection is moved. */
  followsSelection(vertex: number): boolean {
    const { selection } = this.state;
    return selection.has(vertex) || selection.has(this.mirror?.twins[vertex] ?? -1);
  }

  /** What the picture should show. `lead` is where the gesture holds the outline, in the file's units. */
  edited(edit: SymmetricEdit, lead: Point): EditorState {
    const { state, mirror, projection } = this;
    let { points, corners = state.outline.corners } = edit;
    let refusal: string | undefined;
    try {
      if (mirror)
        ({ points, corners = null } = keepSymmetry(
          state.outline,
          { ...edit, corners },
          mirror,
          mirror.axis.sideOf(lead),
        ));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.message;
    }
    const outline = { points, corners, crossings: this.findCrossings(points) };
    if (!edit.origins)
      return {
        outline,
        refusal,
        selection: new Set(),
        handles: layOutHandles(outline, new Set(), projection),
      };
    // The same vertices keep their handles throughout a move, or the handles would flicker.
    const vertices = state.handles.vertices.map(({ vertex }) => ({
      vertex,
      ...projection.toScreen(vertexAt(points, vertex)),
    }));
    const handles = { vertices, midpoints: [], labels: layOutLabels(outline, projection) };
    return { outline, refusal, selection: state.selection, handles };
  }

  /** Gives the state with each of the vertices in a new place. With `isWhole`, the mirror's axis moves along. */
  mover(
    vertices: Iterable<number>,
    lead: Point,
    isWhole = false,
  ): (placeOf: (point: Point, vertex: number) => Point) => EditorState {
    const before = this.state.outline.points;
    const [moving, origins] = [[...vertices], sameRows(before)];
    return (placeOf) => {
      const points = before.slice();
      for (const vertex of moving) {
        const { x, y } = placeOf(vertexAt(before, vertex), vertex);
        points[2 * vertex] = x;
        points[2 * vertex + 1] = y;
      }
      return this.edited({ points, origins, isWhole }, lead);
    };
  }

  /** Carries on from an outline with more vertices on the edge after one. That nearest to `lead` is selected. */
  withInserted(after: number, places: readonly Point[], lead: Point): Reshaping {
    const { state, projection, mirror } = this;
    const { points: before, corners } = state.outline;
    const added = places.map((place) =>
      mirror && mirror.axis.distanceTo(place) * projection.pixelsPerUnit < AXIS_REACH
        ? mirror.axis.project(place)
        : place,
    );
    const { outline } = this.edited(
      {
        points: spliceRing(before, { first: after + 1, count: 0 }, toPoints(added)),
        corners: corners && mapCorners(corners, (vertex) => vertex + (vertex > after ? added.length : 0)),
      },
      lead,
    );
    const selection = new Set([nearestVertex(outline.points, lead)]);
    const longer = { outline, selection, handles: layOutHandles(outline, selection, projection) };
    return new Reshaping(longer, projection, mirror && mirrorAbout(outline.points, mirror.axis));
  }
}

/** The intent that turns one outline into the other, with only the points that differ. Undefined if they are alike. */
export function replacement(before: Outline, { points, corners }: Outline): Replacement | undefined {
  const [oldCount, count] = [vertexCount(before.points), vertexCount(points)];
  const isSame = (old: number, vertex: number): boolean =>
    before.points[2 * old] === points[2 * vertex] && before.points[2 * old + 1] === points[2 * vertex + 1];
  let [head, tail] = [0, 0];
  while (head < Math.min(oldCount, count) && isSame(head, head)) head++;
  while (head + tail < Math.min(oldCount, count) && isSame(oldCount - 1 - tail, count - 1 - tail)) tail++;
  if (head === count && head === oldCount && String(corners) === String(before.corners)) return undefined;
  const changed = [...points.subarray(2 * head, 2 * (count - tail))];
  return {
    kind: 'replace',
    first: head,
    count: oldCount - head - tail,
    points: changed,
    ...(corners && { corners }),
  };
}

/** The state, refused if it crosses itself where the outline did not. */
export function withoutNewCrossing(start: EditorState, state: EditorState): EditorState {
  if (state.outline.crossings.length === 0 || start.outline.crossings.length > 0) return state;
  return { ...state, refusal: 'That would make the outline cross itself, so nothing was changed.' };
}

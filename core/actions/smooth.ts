import { withNearestCorners } from '../edit/carry-corners';
import { MeasuredLine } from '../geometry/measured-line';
import { signedArea, toPoints, vertexAt, vertexCount } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { runsAmong } from '../geometry/runs';
import { simplify } from '../geometry/simplify';
import { transformPoints, untransformPoint } from '../geometry/transform';
import { normalizingTransform } from '../puzzle/normalize';
import type { Outline } from '../puzzle/scene';
import { Refusal } from '../refusal';
import { SMALLEST_PART } from './action';
import type { Action, ActionContext } from './action';
import { SHARP_TURN, SMOOTH_TOLERANCE, smoothStretch, turnAt } from '../edit/shaping/smooth-stretch';
import type { StretchPoint } from '../edit/shaping/smooth-stretch';
import { asSturdyAs } from '../edit/shaping/sturdiness';
import { orderedLike, tidyRing } from '../edit/shaping/tidy';

/** Tried in turn, until one does no harm. */
const STRENGTHS = [1, 0.5, 0.25, 0.1];
/** A sharp corner turns sharply both close up and from afar, unlike a bend or one tooth of a zigzag. In cells. */
const TURN_SPANS = [0.06, 0.2];

export const smooth: Action = {
  id: 'smooth',
  title: 'Smooth',
  group: 'draw',
  selection: 'any',
  worksOn: 'simple outline',
  keys: ['S'],
  offer: ({ name, count }) => (count >= SMALLEST_PART ? `Smooth ${name}` : undefined),
  unchanged: 'This is smooth already. A sharp corner of the four stays sharp.',
  run: smoothOutline,
};

/** The corners keep their places, and those that are sharp stay so. */
function smoothOutline(outline: Outline, { selection, complete }: ActionContext): Outline {
  const { points } = outline;
  const corners = outline.corners ?? [];
  const transform = normalizingTransform(points, outline.corners);
  const cells = transformPoints(transform, points);
  const free = new Set(selection);
  const ring = new MeasuredLine(cells, 'closed');
  for (const corner of corners) if (isSharp(ring, corner)) free.delete(corner);

  const isSturdy = asSturdyAs(outline);
  for (const strength of STRENGTHS) {
    const dense = smoothRing(cells, free, corners, strength);
    const keep = [...dense.keys()].filter((index) => dense[index].vertex !== undefined);
    const sparse = simplify(toPoints(dense), { maxVertices: Infinity, keep, tolerance: SMOOTH_TOLERANCE })
      .map((index) => dense[index])
      .map((point) =>
        point.vertex === undefined ? untransformPoint(transform, point) : vertexAt(points, point.vertex),
      );
    const smoothed = tidyRing(points, orderedLike(points, toPoints(sparse)));
    const edit = smoothed && withNearestCorners(outline, smoothed);
    if (edit && isSturdy(complete(edit))) return edit;
  }
  throw new Refusal('Smoothing would make a crossing or a thin part. Select a stretch that has more room.');
}

function isSharp(ring: MeasuredLine, vertex: number): boolean {
  return TURN_SPANS.every((span) => {
    const [before, point, after] = [-span, 0, span].map((away) => ring.pointAt(ring.places[vertex] + away));
    return Math.abs(turnAt(before, point, after)) >= SHARP_TURN;
  });
}

/** Each run of free vertices is smoothed between the fixed ones on either side of it. */
function smoothRing(
  cells: Points,
  free: ReadonlySet<number>,
  pinned: readonly number[],
  strength: number,
): StretchPoint[] {
  const count = vertexCount(cells);
  const stretch = (first: number, length: number): StretchPoint[] =>
    Array.from({ length }, (_, index) => {
      const vertex = (first + index + count) % count;
      return { ...vertexAt(cells, vertex), vertex };
    });
  const options = { strength, pinned, area: signedArea(cells) };
  if (free.size === count) return smoothStretch(stretch(0, count), { ...options, kind: 'closed' });

  const runs = new Map(runsAmong(free, count).map((run) => [run.first, run.count]));
  return stretch(0, count).flatMap((point, vertex) => {
    if (!free.has(vertex)) return [point];
    const length = runs.get(vertex);
    return length
      ? smoothStretch(stretch(vertex - 1, length + 2), { ...options, kind: 'open' }).slice(1, -1)
      : [];
  });
}

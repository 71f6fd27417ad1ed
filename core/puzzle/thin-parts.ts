/** Where a piece, or a neighbour that it leaves, is too thin to be seen or picked up. */
import type { Gap } from '../geometry/closest-points';
import { decimate, decimated } from '../geometry/decimate';
import { interpolate, squaredDistanceToSegment } from '../geometry/distances';
import { findGaps, narrowestOf } from '../geometry/gaps';
import { MeasuredLine } from '../geometry/measured-line';
import { pointInPolygon } from '../geometry/point-in-polygon';
import { pickVertices, signedArea, vertexAt, vertexCount } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { transformPoints, untransformPoint } from '../geometry/transform';
import type { Transform } from '../geometry/transform';
import { mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { cutPuzzle } from './cut';
import { normalizingTransform } from './normalize';
import { NEIGHBOURS_GRID } from './scene';
import type { SpokeForm } from './spokes';
import { LONGEST_STURDY_OUTLINE, THIN_APART, THIN_TOLERANCE, THIN_WIDTH, thinSearch } from './thin-limits';
import { tuckedCorners } from './tucked';

/** The narrowest place of one thin part. */
export interface ThinPart {
  /** A neck is the piece's own and an inlet lies between its sides. A pinch involves another cut. */
  readonly kind: 'neck' | 'inlet' | 'pinch';
  /** In cells. */
  readonly width: number;
  /** In the file's units. */
  readonly from: Point;
  readonly to: Point;
}

export interface PieceMeasures {
  /** The share of a cell that the piece covers. */
  readonly area: number;
  /** The width of its narrowest neck or inlet, in cells. Null if it is too small to have one. */
  readonly narrowest: number | null;
}

/** An outline on the middle of nine cells, without the vertices that add nothing to its shape. */
interface FittedOutline {
  readonly ring: MeasuredLine;
  readonly corners: Corners;
  readonly transform: Transform;
}

export interface ThinAnalysis {
  readonly fitted: FittedOutline;
  readonly parts: readonly ThinPart[];
}

/** More than this tell the user nothing new. */
const MOST_PARTS = 20;
const MIDDLE_OF_NINE: Point = { x: 1.5, y: 1.5 };

/**
 * Of all nine pieces around a simple outline, the narrowest first. A greater `width` holds for its own
 * necks and inlets alone, since the spokes are laid for the usual one.
 */
export function findThinParts(points: Points, corners: Corners, width = THIN_WIDTH): ThinPart[] {
  return thinPartsOf(fitOnBoard(points, corners), width);
}

/** Most keystrokes leave the fitted outline as it was, and so the thin parts of the version before. */
export function analyzeThinParts(points: Points, corners: Corners, previous?: ThinAnalysis): ThinAnalysis {
  const fitted = fitOnBoard(points, corners);
  return previous && areFittedAlike(previous.fitted, fitted)
    ? previous
    : { fitted, parts: thinPartsOf(fitted, THIN_WIDTH) };
}

function thinPartsOf(fitted: FittedOutline, width: number): ThinPart[] {
  const { ring, transform } = fitted;
  const own = thinGapsOf(ring, width);
  const pinches =
    ring.length > LONGEST_STURDY_OUTLINE
      ? []
      : cutNeighbours(fitted).pinches.filter((gap) => gap.width < width);
  // The cuts from a tucked corner cross the piece, which is a fault of its own.
  const isTucked = pinches.length > 0 && tuckedCorners(ring.points, fitted.corners).length > 0;
  return narrowestFirst(isTucked ? own : [...own, ...pinches]).map((gap) => ({
    kind: own.includes(gap) ? (isNeck(ring.points, gap) ? 'neck' : 'inlet') : 'pinch',
    width: gap.width,
    from: untransformPoint(transform, gap.from),
    to: untransformPoint(transform, gap.to),
  }));
}

export function fitOnBoard(points: Points, corners: Corners): FittedOutline {
  const transform = normalizingTransform(points, corners, MIDDLE_OF_NINE);
  const kept = decimate(points, THIN_TOLERANCE * transform.halfUnit, corners);
  return {
    ring: new MeasuredLine(transformPoints(transform, pickVertices(points, kept)), 'closed'),
    corners: mapCorners(corners, (vertex) => kept.indexOf(vertex)),
    transform,
  };
}

/** The spokes, and the neighbours' thin parts but for the necks and inlets that they meet again. */
export function cutNeighbours({ ring, corners }: FittedOutline): {
  spokes: readonly SpokeForm[];
  pinches: Gap[];
} {
  const { pieces, spokes } = cutPuzzle(ring.points, corners, NEIGHBOURS_GRID);
  const pinches = pieces
    .flatMap(({ fun, points }) => (fun ? [] : thinGapsOf(new MeasuredLine(points, 'closed'), THIN_WIDTH)))
    .filter(({ from, to }) => !liesOn(ring.points, from) || !liesOn(ring.points, to));
  return { spokes, pinches };
}

/** Of a simple outline. */
export function measurePiece(points: Points, corners: Corners | null): PieceMeasures {
  const ring = transformPoints(normalizingTransform(points, corners), points);
  return { area: Math.abs(signedArea(ring)), narrowest: narrowestPart(ring)?.width ?? null };
}

/**
 * The closest two points of a simple ring, in cells, that are `THIN_APART` along it, however wide that
 * is. Undefined for a ring too small to have two such points.
 */
export function narrowestPart(ring: Points): Gap | undefined {
  const line = new MeasuredLine(decimated(ring, THIN_TOLERANCE / 2), 'closed');
  // Widening by steps keeps the gaps few, so that the search does not end early.
  for (let width = THIN_WIDTH / 4; width < 2 * THIN_APART; width *= 2) {
    const gaps = findGaps(line, { ...thinSearch(), width }).flat();
    if (gaps.length > 0) return narrowestOf(gaps);
  }
  return undefined;
}

/** Whether the gap is spanned by the piece, and not by its neighbour. */
export function isNeck(ring: Points, { from, to }: Gap): boolean {
  const { x, y } = interpolate(from, to, 0.5);
  return pointInPolygon(ring, x, y);
}

function areFittedAlike(a: FittedOutline, b: FittedOutline): boolean {
  const [one, other] = [a, b].map(({ corners, transform }) => JSON.stringify([corners, transform]));
  const [{ points }, { points: others }] = [a.ring, b.ring];
  return one === other && points.length === others.length && points.every((value, i) => value === others[i]);
}

function thinGapsOf(ring: MeasuredLine, width: number): Gap[] {
  return narrowestFirst(findGaps(ring, thinSearch(width)).map(narrowestOf));
}

function narrowestFirst(gaps: readonly Gap[]): Gap[] {
  return gaps.toSorted((a, b) => a.width - b.width).slice(0, MOST_PARTS);
}

export function liesOn(ring: Points, point: Point): boolean {
  const count = vertexCount(ring);
  for (let edge = 0; edge < count; edge++) {
    if (squaredDistanceToSegment(point, vertexAt(ring, edge), vertexAt(ring, (edge + 1) % count)) < 1e-18)
      return true;
  }
  return false;
}

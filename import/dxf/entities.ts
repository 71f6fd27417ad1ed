/** The lines that each kind of entity draws. */
import {
  FULL_TURN,
  bulgedEdge,
  ellipticArc,
  periodicSpline,
  spline,
  splineThrough,
  sweepBetween,
  wideLine,
} from './curves';
import type { DxfRecord } from './records';
import { WORLD, axesFacing, cross, plus, scaled } from './space';
import type { SpaceAxes, SpacePoint } from './space';

export interface EntityLines {
  readonly lines: readonly (readonly SpacePoint[])[];
  /** The edge of a polyline that has a width. */
  readonly band?: readonly SpacePoint[];
  /** Those that the points are given in. */
  readonly axes: SpaceAxes;
}

export const DEGREE = Math.PI / 180;
const HIGHEST_DEGREE = 11;

const CLOSED = 1;
const POLYLINE_IN_SPACE = 8;
const POLYLINE_MESH = 16 | 64;
const SPLINE_FRAME_VERTEX = 16;

/** Undefined for a kind that draws no outline. A POLYLINE's `vertices` are the records that follow it. */
export function linesOf(entity: DxfRecord, vertices: readonly DxfRecord[]): EntityLines | undefined {
  const axes = axesOf(entity);
  /** For the kinds whose points have no z of their own. */
  const raisedTo = (code: number): SpaceAxes => [
    axes[0],
    axes[1],
    axes[2],
    scaled(axes[2], entity.number(code, 0)),
  ];
  switch (entity.type) {
    case 'LINE':
      return { lines: [[entity.point(10), entity.point(11)]], axes: WORLD };
    case 'CIRCLE':
      return { lines: [arc(entity, 0, FULL_TURN)], axes };
    case 'ARC': {
      const [start, end] = anglesOf(entity);
      return { lines: [arc(entity, start, sweepBetween(start, end))], axes };
    }
    case 'ELLIPSE': {
      const [start, end] = [entity.number(41, 0), entity.number(42, FULL_TURN)];
      return { lines: [ellipse(entity, axes[2], start, sweepBetween(start, end))], axes: WORLD };
    }
    case 'SPLINE':
      return { lines: [splineOf(entity, 41)], axes: WORLD };
    case 'LWPOLYLINE': {
      const width = entity.number(43, 0);
      return { ...polyline(entity.split(10), entity.hasFlag(CLOSED), [width, width]), axes: raisedTo(38) };
    }
    case 'POLYLINE': {
      if (entity.hasFlag(POLYLINE_MESH)) return undefined;
      const onCurve = vertices.filter((vertex) => !vertex.hasFlag(SPLINE_FRAME_VERTEX));
      const drawn = polyline(onCurve, entity.hasFlag(CLOSED), [entity.number(40, 0), entity.number(41, 0)]);
      if (entity.hasFlag(POLYLINE_IN_SPACE)) return { ...drawn, axes: WORLD };
      // Some programs give the height in each vertex as well.
      return { ...drawn, axes: onCurve.at(0)?.number(30, 0) ? axes : raisedTo(30) };
    }
    case 'SOLID':
    case 'TRACE':
      return { lines: [[10, 11, 13, 12, 10].flatMap((code) => entity.points(code))], axes };
    case 'HATCH':
      return { lines: entity.before(75).split(92).flatMap(boundaryOf), axes: raisedTo(30) };
    default:
      return undefined;
  }
}

/** A flat entity lies in a plane of its own. Mirroring turns it over. */
export function axesOf(entity: DxfRecord): SpaceAxes {
  return axesFacing([entity.number(210, 0), entity.number(220, 0), entity.number(230, 1)]);
}

function anglesOf(record: DxfRecord): [number, number] {
  return [record.number(50) * DEGREE, record.number(51) * DEGREE];
}

function arc(record: DxfRecord, start: number, sweep: number): SpacePoint[] {
  const radius = record.number(40);
  return ellipticArc(record.point(10), [radius, 0, 0], [0, radius, 0], start, sweep);
}

function ellipse(record: DxfRecord, normal: SpacePoint, start: number, sweep: number): SpacePoint[] {
  const major = record.point(11);
  return ellipticArc(record.point(10), major, scaled(cross(normal, major), record.number(40)), start, sweep);
}

/** A vertex gives the bulge and the two widths of the edge that leaves it. */
function polyline(
  vertices: readonly DxfRecord[],
  isClosed: boolean,
  usualWidths = [0, 0],
): Omit<EntityLines, 'axes'> {
  const line: SpacePoint[] = [];
  const widths: number[] = [];
  for (const [index, vertex] of (isClosed ? vertices : vertices.slice(0, -1)).entries()) {
    const edge = bulgedEdge(
      vertex.point(10),
      vertices[(index + 1) % vertices.length].point(10),
      vertex.number(42, 0),
    );
    const [start, end] = [40, 41].map((code, i) => vertex.number(code, usualWidths[i]));
    line.push(...edge);
    widths.push(...edge.map((_, i) => start + ((end - start) * i) / (edge.length - 1)));
  }
  const once = line.filter((point, i) => i === 0 || point.some((value, axis) => value !== line[i - 1][axis]));
  return { lines: [once], band: widths.some(Boolean) ? wideLine(line, widths, isClosed) : undefined };
}

function splineOf(record: DxfRecord, weightCode: number): SpacePoint[] {
  const controls = record.points(10);
  if (controls.length === 0) {
    const [first, last] = [12, 13].map((code) => record.points(code).find((way) => way.some(Boolean)));
    return splineThrough(record.points(11), record.hasFlag(CLOSED), first, last);
  }
  const knots = record.numbers(40);
  const degree = knots.length - controls.length - 1;
  const isRising = knots.every((knot, i) => i === 0 || knot >= knots[i - 1] - 1e-9);
  const stated = record.number(record.type === 'HATCH' ? 94 : 71, degree);
  if (degree !== stated || degree < 1 || degree > HIGHEST_DEGREE || !isRising) {
    throw record.damaged('has knots that do not fit its control points');
  }
  const line = spline(controls, record.numbers(weightCode), knots);
  // LibreCAD gives a closed spline the knots of an open one.
  const gapTo = (point = controls[0]): number => Math.hypot(...plus(point, line.at(0) ?? point, -1));
  const isLeftOpen = record.hasFlag(CLOSED) && gapTo(line.at(-1)) > gapTo(line.at(line.length >> 1)) / 1000;
  return isLeftOpen ? periodicSpline(controls, degree) : line;
}

/** One loop of a hatch: a polyline, or edges of four kinds. */
function boundaryOf(loop: DxfRecord): EntityLines['lines'] {
  if (loop.number(92) & 2) return polyline(loop.split(10), true).lines;
  return loop.split(72).map((edge) => {
    const kind = edge.number(72);
    if (kind === 1) return [edge.point(10), edge.point(11)];
    if (kind === 4) return splineOf(edge, 42);
    // A clockwise edge counts its angles clockwise.
    const way = edge.number(73, 1) ? 1 : -1;
    const [start, end] = anglesOf(edge);
    if (kind === 2) return arc(edge, way * start, way * sweepBetween(start, end));
    // Unlike an ELLIPSE's, these are true angles.
    const [from, to] = [start, end].map((angle) =>
      Math.atan2(Math.sin(angle) / edge.number(40), Math.cos(angle)),
    );
    return ellipse(edge, WORLD[2], way * from, way * sweepBetween(from, to));
  });
}

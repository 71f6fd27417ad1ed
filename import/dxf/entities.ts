/** The lines that each kind of entity draws, seen from above. */
import { IDENTITY, applyAffine } from '../vector/affine';
import type { Affine } from '../vector/affine';
import { FULL_TURN, bulgedLine, ellipticArc, spline, splineThrough, sweepBetween } from './curves';
import type { Pair } from './curves';
import type { DxfRecord } from './records';

type EntityLines = ArrayLike<number>[];

export const DEGREE = Math.PI / 180;
const HIGHEST_DEGREE = 11;

const CLOSED = 1;
const POLYLINE_IN_SPACE = 8;
const POLYLINE_MESH = 16 | 64;
const SPLINE_FRAME_VERTEX = 16;

/** Undefined for a kind that draws no outline. A POLYLINE's `vertices` are the records that follow it. */
export function linesOf(entity: DxfRecord, vertices: readonly DxfRecord[]): EntityLines | undefined {
  const inPlane = (...lines: EntityLines): EntityLines =>
    lines.map((line) => applyAffine(planeOf(entity), line));
  switch (entity.type) {
    case 'LINE':
      return [[...entity.point(10), ...entity.point(11)]];
    case 'CIRCLE':
      return inPlane(arc(entity, 0, FULL_TURN));
    case 'ARC': {
      const [start, end] = anglesOf(entity);
      return inPlane(arc(entity, start, sweepBetween(start, end)));
    }
    case 'ELLIPSE': {
      const [start, end] = [entity.number(41, 0), entity.number(42, FULL_TURN)];
      return [ellipse(entity, normalOf(entity)[2], start, sweepBetween(start, end))];
    }
    case 'SPLINE':
      return [splineOf(entity, 41)];
    case 'LWPOLYLINE':
      return inPlane(polyline(entity.split(10), entity.hasFlag(CLOSED)));
    case 'POLYLINE': {
      if (entity.hasFlag(POLYLINE_MESH)) return undefined;
      const onCurve = vertices.filter((vertex) => !vertex.hasFlag(SPLINE_FRAME_VERTEX));
      const line = polyline(onCurve, entity.hasFlag(CLOSED));
      return entity.hasFlag(POLYLINE_IN_SPACE) ? [line] : inPlane(line);
    }
    case 'SOLID':
    case 'TRACE':
      return inPlane([10, 11, 13, 12, 10].flatMap((code) => entity.points(code).flat()));
    case 'HATCH':
      return inPlane(...entity.before(75).split(92).flatMap(boundaryOf));
    default:
      return undefined;
  }
}

/** Flat entities lie in a plane of their own, which DXF's "arbitrary axis algorithm" gives. Mirroring turns it over. */
export function planeOf(entity: DxfRecord): Affine {
  const [x, y, z] = normalOf(entity);
  if (x === 0 && y === 0 && z > 0) return IDENTITY;
  const [a, b, up] = unit(Math.abs(x) < 1 / 64 && Math.abs(y) < 1 / 64 ? [z, 0, -x] : [-y, x, 0]);
  const elevation = entity.type === 'LWPOLYLINE' ? entity.number(38, 0) : entity.number(30, 0);
  return [a, b, y * up - z * b, z * a - x * up, elevation * x, elevation * y];
}

function normalOf(entity: DxfRecord): number[] {
  const normal = [entity.number(210, 0), entity.number(220, 0), entity.number(230, 1)];
  return normal.some(Boolean) ? unit(normal) : [0, 0, 1];
}

function unit(vector: readonly number[]): number[] {
  return vector.map((value) => value / Math.hypot(...vector));
}

function anglesOf(record: DxfRecord): Pair {
  return [record.number(50) * DEGREE, record.number(51) * DEGREE];
}

function arc(record: DxfRecord, start: number, sweep: number): number[] {
  const radius = record.number(40);
  return ellipticArc(record.point(10), [radius, 0], [0, radius], start, sweep);
}

/** `facing` is 1 for an ellipse seen from above, and -1 from below. */
function ellipse(record: DxfRecord, facing: number, start: number, sweep: number): number[] {
  const [x, y] = record.point(11);
  const ratio = facing * record.number(40);
  return ellipticArc(record.point(10), [x, y], [-y * ratio, x * ratio], start, sweep);
}

function polyline(vertices: readonly DxfRecord[], isClosed: boolean): number[] {
  const bulges = vertices.map((vertex) => vertex.number(42, 0));
  return bulgedLine(
    vertices.map((vertex) => vertex.point(10)),
    bulges,
    isClosed,
  );
}

function splineOf(record: DxfRecord, weightCode: number): number[] {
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
  return spline(controls, record.numbers(weightCode), knots);
}

/** One loop of a hatch: a polyline, or edges of four kinds. */
function boundaryOf(loop: DxfRecord): EntityLines {
  if (loop.number(92) & 2) return [polyline(loop.split(10), true)];
  return loop.split(72).map((edge) => {
    const kind = edge.number(72);
    if (kind === 1) return [...edge.point(10), ...edge.point(11)];
    if (kind === 4) return splineOf(edge, 42);
    // A clockwise edge counts its angles clockwise.
    const way = edge.number(73, 1) ? 1 : -1;
    const [start, end] = anglesOf(edge);
    if (kind === 2) return arc(edge, way * start, way * sweepBetween(start, end));
    // Unlike an ELLIPSE's, these are true angles.
    const [from, to] = [start, end].map((angle) =>
      Math.atan2(Math.sin(angle) / edge.number(40), Math.cos(angle)),
    );
    return ellipse(edge, 1, way * from, way * sweepBetween(from, to));
  });
}

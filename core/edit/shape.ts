/** Edits that change where the vertices lie. */
import { boundingBox, pickVertices, vertexAt } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { simplify } from '../geometry/simplify';
import { applySymmetry, transformPoints } from '../geometry/transform';
import type { Symmetry } from '../geometry/transform';
import { toWholeNumbers } from '../geometry/whole-numbers';
import { DIAGONALS, normalizingTransform } from '../puzzle/normalize';
import { mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { EXACT_DIGITS, mostDecimalsIn, roundTo } from '../template/number';
import { MIN_ROWS, allVertices, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { setPoint } from './cells';
import { setCornerIds } from './corners';
import type { VertexMove } from './intent';
import {
  requireCoordinates,
  requireCorners,
  requireFinite,
  requireMovableRows,
  requireOutline,
  requireVertex,
} from './preconditions';
import { Refusal } from '../refusal';
import { arrangeRows, deleteRows } from './rows';
import { inOrder } from './text-edit';
import type { TextEdit } from './text-edit';

/** A millionth of a cell is far below a pixel. */
const NORMALIZED_DECIMALS = 6;

export function moveVertices(template: Template, moves: readonly VertexMove[]): TextEdit[] {
  const lastMoves = new Map(moves.map((move) => [move.vertex, move]));
  return inOrder(
    [...lastMoves.values()].flatMap((move) => {
      requireCoordinates(template, move.vertex);
      requireFinite([move.x, move.y]);
      return setPoint(template.text, rowOf(template, move.vertex), move);
    }),
  );
}

function setPoints(template: Template, points: Points, mostDecimals?: number): TextEdit[] {
  return allVertices(template).flatMap((vertex) =>
    setPoint(template.text, rowOf(template, vertex), vertexAt(points, vertex), mostDecimals),
  );
}

/** Turns or mirrors the coordinates and leaves the corners' names on their rows. */
export function orientCoordinates(template: Template, symmetry: Symmetry): TextEdit[] {
  return setPoints(template, oriented(requireOutline(template), symmetry));
}

/** Turns or mirrors the piece. Its corners take the names of their new places, and its winding stays. */
export function orientPiece(template: Template, symmetry: Symmetry): TextEdit[] {
  const points = oriented(requireOutline(template), symmetry);
  const corners = renamedCorners(requireCorners(template), symmetry);
  requireMovableRows(template);
  const mirrors = symmetry.xx * symmetry.yy < symmetry.xy * symmetry.yx;
  const order = mirrors ? allVertices(template).reverse() : allVertices(template);
  const ids = mapCorners(corners, (vertex) => order.indexOf(vertex) + 1);
  return inOrder([...setCornerIds(template, ids), ...arrangeRows(template, order, points)]);
}

/** Each corner's vertex, in the slot that the symmetry carries its own slot to. */
export function renamedCorners(corners: Corners, symmetry: Symmetry): Corners {
  const carried = DIAGONALS.map((diagonal) => applySymmetry(symmetry, diagonal));
  return mapCorners(corners, (_, slot) => {
    return corners[carried.findIndex(({ x, y }) => x === DIAGONALS[slot].x && y === DIAGONALS[slot].y)];
  });
}

/** The bounding box keeps its top-left, so the result needs no more decimals than there were. */
function oriented(points: Points, { xx, xy, yx, yy }: Symmetry): Points {
  const { left, top, right, bottom } = boundingBox(points);
  const along = (sign: number, value: number, low: number, high: number): number =>
    sign === 0 ? 0 : sign > 0 ? value - low : high - value;
  const decimals = mostDecimalsIn(points);
  const result = points.map((value, i) => {
    const [fromX, fromY, origin] = i % 2 ? [yx, yy, top] : [xx, xy, left];
    if ((i % 2 ? fromY : fromX) === 1) return value;
    const { x, y } = vertexAt(points, i >> 1);
    return roundTo(origin + along(fromX, x, left, right) + along(fromY, y, top, bottom), decimals);
  });
  requireFinite(result);
  return result;
}

/** Writes the piece as it is fitted into a cell that runs from 0 to 1. */
export function normalizeCoordinates(template: Template): TextEdit[] {
  const points = requireOutline(template);
  const exact = transformPoints(normalizingTransform(points, template.corners, { x: 0.5, y: 0.5 }), points);
  const wasSimple = isSimplePolygon(points);
  for (let decimals = NORMALIZED_DECIMALS; decimals < EXACT_DIGITS; decimals++) {
    const rounded = exact.map((value) => roundTo(value, decimals));
    if (wasSimple && !isSimplePolygon(rounded)) continue;
    return orRefuse(setPoints(template, rounded, decimals), 'The coordinates are normalized already.');
  }
  throw new Refusal('Normalizing would make edges that all but touch cross each other.');
}

export function roundCoordinates(template: Template, decimals: number): TextEdit[] {
  if (!Number.isInteger(decimals) || decimals < 0)
    throw new Refusal('Decimals must be a whole number, 0 or more.');
  const points = requireOutline(template);
  const rounded = points.map((value) => roundTo(value, decimals));
  if (!isSimplePolygon(rounded) && isSimplePolygon(points)) {
    throw new Refusal(
      `Rounded to ${decimals} decimals, the outline would collapse or cross itself. Keep more.`,
    );
  }
  return orRefuse(
    setPoints(template, rounded, decimals),
    `No coordinate has more than ${decimals} decimals.`,
  );
}

/** With `among`, it is of those vertices that at most `maxVertices` are left. */
export function simplifyRows(
  template: Template,
  maxVertices: number,
  among: readonly number[] = [],
): TextEdit[] {
  const { points } = toWholeNumbers(requireOutline(template));
  for (const vertex of among) requireVertex(template, vertex);
  const chosen = new Set(among.length > 0 ? among : allVertices(template));
  const others = allVertices(template).filter((vertex) => !chosen.has(vertex));
  const total = maxVertices + others.length;
  if (!Number.isInteger(maxVertices) || maxVertices < 0 || total < MIN_ROWS) {
    throw new Refusal(`A piece needs at least ${MIN_ROWS} vertices.`);
  }
  if (maxVertices >= chosen.size)
    throw new Refusal(`The ${others.length > 0 ? 'selection' : 'outline'} has only ${chosen.size} vertices.`);
  const corners = requireCorners(template);
  const chosenCorners = corners.filter((vertex) => chosen.has(vertex)).length;
  if (maxVertices < chosenCorners)
    throw new Refusal(`${chosenCorners} of these vertices are corners, which must stay.`);
  const kept = simplify(points, { maxVertices: total, keep: [...corners, ...others] });
  if (kept.length > total || (!isSimplePolygon(pickVertices(points, kept)) && isSimplePolygon(points))) {
    throw new Refusal(
      `With these corners, ${maxVertices} vertices would make the outline cross itself. Keep more.`,
    );
  }
  const keep = new Set(kept);
  return deleteRows(
    template,
    allVertices(template).filter((vertex) => !keep.has(vertex)),
  );
}

export function orRefuse(edits: TextEdit[], reason: string): TextEdit[] {
  if (edits.length === 0) throw new Refusal(reason);
  return edits;
}

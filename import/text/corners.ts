/** The box round a piece's corners fills its cell. With corners further in, a word reaches out and is larger. */
import { boundingBox, vertexAt, vertexCount } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { DIAGONALS, UNCHANGED, normalizingTransform } from '../../core/puzzle/normalize';
import { cutNeighbours, fitOnBoard } from '../../core/puzzle/thin-parts';
import { tuckedCorners } from '../../core/puzzle/tucked';
import { CORNER_SLOTS, cornerDirection, mapCorners } from '../../core/template/corners';
import type { CornerSlot, Corners } from '../../core/template/corners';
import type { PieceShape } from '../trace/piece';

/** How much of the text's width the corners may span. */
const SPANS = [0.62, 0.7, 0.78, 0.86];
/** A corner lies this share of the width inside its side of the span, at most. */
const LEEWAY = 0.14;
/** What one of the neighbours' tabs is worth, as a share of the letters' size. */
const WORTH_OF_TAB = 0.1;

/** The clockwise shape with the corners that show it largest, at little cost to its neighbours. */
export function withLargestFit(shape: PieceShape): PieceShape {
  const { points } = shape;
  let best = { corners: shape.corners, worth: worthOf(points, shape.corners) };
  for (const span of SPANS) {
    const choices = CORNER_SLOTS.map((slot) => candidatesFor(points, slot, span));
    if (choices.some(({ length }) => length === 0)) continue;
    for (let way = 0; way < 16; way++) {
      const corners = mapCorners(
        shape.corners,
        (_, slot) => choices[slot][((way >> slot) & 1) % choices[slot].length],
      );
      const worth = worthOf(points, corners);
      if (worth > best.worth) best = { corners, worth };
    }
  }
  return { points, corners: best.corners };
}

/** The two vertices near the span's end that stand out most toward the slot's corner. */
function candidatesFor(points: Points, slot: CornerSlot, span: number): number[] {
  const { left, right } = boundingBox(points);
  const toward = DIAGONALS[slot];
  const near = Array.from({ length: vertexCount(points) }, (_, vertex) => {
    const { x, y } = vertexAt(points, vertex);
    const inset = span / 2 - (Math.sign(toward.x) * (x - (left + right) / 2)) / (right - left);
    return { vertex, inset, out: (Math.sign(toward.y) * y) / (right - left) };
  }).filter(({ inset }) => inset >= 0 && inset <= LEEWAY);
  const farthest = (pull: number): number[] =>
    near
      .toSorted((a, b) => b.out - a.out - pull * (b.inset - a.inset))
      .slice(0, 1)
      .map(({ vertex }) => vertex);
  return [...new Set([...farthest(0.05), ...farthest(0.5)])];
}

function worthOf(points: Points, corners: Corners): number {
  if (cornerDirection(corners) !== 1) return 0;
  const { halfUnit, symmetry } = normalizingTransform(points, corners);
  if (symmetry !== UNCHANGED || tuckedCorners(points, corners).length > 0) return 0;
  const { spokes, pinches } = cutNeighbours(fitOnBoard(points, corners));
  const lost = spokes.filter((form) => form === 'straight').length + spokes.length * pinches.length;
  return (1 - WORTH_OF_TAB) ** lost / halfUnit;
}

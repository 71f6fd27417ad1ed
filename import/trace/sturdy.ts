import { thicken } from '../../core/edit/shaping/thicken';
import { findThinParts } from '../../core/puzzle/thin-parts';
import type { TraceNote } from '../notes';
import type { PieceShape } from './piece';
import type { TraceSettings } from '../settings';

export interface SturdyShapes {
  readonly shapes: readonly PieceShape[];
  readonly notes: readonly TraceNote[];
}

/** The shapes with their thin parts thickened to `minWidth`, and a note if any is left. */
export function withMinWidth(
  shapes: readonly PieceShape[],
  { minWidth, maxVertices }: TraceSettings,
): SturdyShapes {
  if (!minWidth) return { shapes, notes: [] };
  const width = minWidth / 100;
  const thickened = shapes.map((shape) => thicken(shape, { width, maxVertices }));
  const isThin = thickened.some(({ points, corners }) => findThinParts(points, corners, width).length > 0);
  const message = `There was no room to thicken every part to ${minWidth}% of a cell.`;
  return { shapes: thickened, notes: isThin ? [{ message, remedies: ['maxVertices', 'join'] }] : [] };
}

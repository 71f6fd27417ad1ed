import { decode } from '../../core/template/encoding';
import { readPointList, readRings } from './point-list';
import type { PointList } from './point-list';
import { pieceFromPointList } from '../trace/piece';
import { withMinWidth } from '../trace/sturdy';
import type { ImportSource } from '../source';

export function open(bytes: Uint8Array): ImportSource {
  const { text } = decode(bytes);
  let whole: PointList | undefined;
  let rings: PointList[] | undefined;
  return {
    trace: ({ maxVertices, minWidth, yUp, split }) => {
      const lists = split ? (rings ??= readRings(text)) : [(whole ??= readPointList(text))];
      const listed = lists.map((list) => pieceFromPointList(yUp ? flipped(list) : list, maxVertices));
      const { shapes, notes } = withMinWidth(listed, { minWidth, maxVertices });
      const message = lists[0].warning;
      return {
        shapes,
        notes: [...lists.flatMap((list) => list.notes), ...notes],
        warning: message ? { cause: 'ambiguous', message, remedies: [] } : undefined,
      };
    },
  };
}

function flipped(list: PointList): PointList {
  // Unlike a minus sign, this leaves no negative zero.
  return { ...list, points: list.points.map((value, i) => (i % 2 ? 0 - value : value)) };
}

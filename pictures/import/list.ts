import { decode } from '../../core/template/encoding';
import { pieceFromPointList } from '../../core/trace/piece';
import { readPointList } from '../../core/trace/point-list';
import { plainNote } from './source';
import type { Source } from './source';

export function open(bytes: Uint8Array): Source {
  const list = readPointList(decode(bytes).text);
  return {
    trace: ({ maxVertices, yUp }) => {
      const points = yUp ? list.points.map((value, i) => (i % 2 ? 0 - value : value)) : list.points;
      return {
        shapes: [pieceFromPointList({ ...list, points }, maxVertices)],
        notes: list.notes.map(plainNote),
      };
    },
  };
}

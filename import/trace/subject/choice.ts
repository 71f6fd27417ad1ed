/** Which parts of the ink become pieces. */
import { longerSide } from '../../../core/geometry/polygon';
import { Refusal } from '../../../core/refusal';
import { boxAround } from '../bitmap/boxes';
import { areaOf, largest } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { fragmentDoubt } from '../doubts';
import type { Ink } from '../ink/ink';
import type { TraceDoubt, TraceNote } from '../../notes';
import { DEFAULT_JOIN } from '../../settings';
import type { TraceSettings } from '../../settings';
import { ONE_DRAWING, describePoint, leftOutNote, marksLeftOutNote, sheetNote } from '../wording';
import { countOnSheet, findDrawings, groupWithin, reachNeeded, typicalLength } from './groups';
import { drawingsUnder } from './pointing';

export interface Choice {
  /** The parts of each piece, and the length in pixels that its joining is a percentage of. */
  readonly pieces: readonly { readonly parts: readonly Region[]; readonly size: number }[];
  readonly notes: readonly TraceNote[];
  readonly doubt?: TraceDoubt;
}

/** On a sheet, what is shorter than this share of the typical drawing is a stray mark. */
const LEAST_DRAWING = 0.15;
const MOST_PIECES = 200;

export function chooseParts(ink: Ink, { join = DEFAULT_JOIN, keep = [], split }: TraceSettings): Choice {
  if (keep.length === 0 && !split) return chooseLargest(ink, join);
  const drawings = findDrawings(ink, join / 100);
  const least = LEAST_DRAWING * typicalLength(drawings);
  const chosen =
    keep.length > 0
      ? drawingsUnder(ink, drawings, keep)
      : drawings.filter((drawing) => longerSide(drawing) >= least);
  if (chosen.length === 0) throw new Refusal(`There is nothing to keep at ${describePoint(keep[0])}.`);
  if (!split) return chooseAll(chosen.flatMap(({ parts }) => parts));
  if (chosen.length > MOST_PIECES)
    throw new Refusal(
      `The picture falls into ${chosen.length} drawings, and ${MOST_PIECES} is the most. Join wider gaps, or crop it.`,
    );

  const marks = keep.length > 0 ? 0 : drawings.length - chosen.length;
  return {
    pieces: chosen.map((drawing) => ({ parts: drawing.parts, size: longerSide(drawing) })),
    notes: [
      ...(marks > 0 ? [marksLeftOutNote(marks)] : []),
      ...(drawings.length === 1 && ink.parts.length > 1 ? [ONE_DRAWING] : []),
    ],
  };
}

function chooseAll(parts: readonly Region[]): Choice {
  return { pieces: [{ parts, size: longerSide(boxAround(parts)) }], notes: [] };
}

function chooseLargest(ink: Ink, join: number): Choice {
  const size = longerSide(boxAround(ink.parts));
  const { parts, area } = largest(groupWithin(ink, (size * join) / 100));
  const share = area / areaOf(ink.parts);
  const leftOut = ink.parts.length - parts.length;
  const onSheet = countOnSheet(ink);
  return {
    pieces: [{ parts, size }],
    notes: [
      ...(leftOut > 0 ? [leftOutNote(leftOut, 1 - share, Math.ceil((100 * reachNeeded(ink)) / size))] : []),
      ...(onSheet ? [sheetNote(onSheet)] : []),
    ],
    doubt: fragmentDoubt(share),
  };
}

/** Which parts of the ink become pieces. */
import { longerSide } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { Refusal } from '../../../core/refusal';
import { boxAround, containsPoint } from '../bitmap/boxes';
import { areaOf, largest } from '../bitmap/regions';
import type { Region } from '../bitmap/regions';
import { partsUnder } from '../areas/clicks';
import type { Figure } from '../areas/figure';
import { pointToPixels } from '../drawing';
import type { TraceWarning, TraceNote } from '../../notes';
import { DEFAULT_JOIN } from '../../settings';
import type { TraceSettings } from '../../settings';
import {
  ONE_DRAWING,
  fragmentWarning,
  leftOutNote,
  spellPoint,
  marksLeftOutNote,
  sheetNote,
} from '../messages';
import { MOST_PIECES, countOnSheet, findDrawings, groupWithin, reachNeeded, typicalLength } from './groups';
import type { PartGroup } from './groups';

export interface Choice {
  /** The parts of each piece, and the length in pixels that its joining is a percentage of. */
  readonly pieces: readonly { readonly parts: readonly Region[]; readonly size: number }[];
  readonly notes: readonly TraceNote[];
  readonly warning?: TraceWarning;
}

/** On a sheet, what is shorter than this share of the typical drawing is a stray mark. */
const LEAST_DRAWING = 0.15;

export function chooseParts(
  figure: Figure,
  { join = DEFAULT_JOIN, keep = [], split }: TraceSettings,
): Choice {
  if (keep.length === 0 && !split) return chooseLargest(figure, join);
  const drawings = findDrawings(figure, join / 100);
  const least = LEAST_DRAWING * typicalLength(drawings);
  const chosen =
    keep.length > 0
      ? drawingsUnder(figure, drawings, keep)
      : drawings.filter((drawing) => longerSide(drawing) >= least);
  if (chosen.length === 0) throw new Refusal(`There is nothing to keep at ${spellPoint(keep[0])}.`);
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
      ...(drawings.length === 1 && figure.parts.length > 1 ? [ONE_DRAWING] : []),
    ],
  };
}

function chooseAll(parts: readonly Region[]): Choice {
  return { pieces: [{ parts, size: longerSide(boxAround(parts)) }], notes: [] };
}

function chooseLargest(figure: Figure, join: number): Choice {
  const size = longerSide(boxAround(figure.parts));
  const { parts, area } = largest(groupWithin(figure, (size * join) / 100));
  const share = area / areaOf(figure.parts);
  const leftOut = figure.parts.length - parts.length;
  const onSheet = countOnSheet(figure);
  return {
    pieces: [{ parts, size }],
    notes: [
      ...(leftOut > 0
        ? [leftOutNote(leftOut, 1 - share, Math.ceil((100 * reachNeeded(figure)) / size))]
        : []),
      ...(onSheet ? [sheetNote(onSheet)] : []),
    ],
    warning: fragmentWarning(share),
  };
}

/** The drawings that the points lie on, or else within, as in an outline that is not closed. */
function drawingsUnder(
  figure: Figure,
  drawings: readonly PartGroup[],
  points: readonly Point[],
): PartGroup[] {
  const under = points.map((point) => {
    const part = partsUnder(figure, [point]).at(0);
    const place = pointToPixels(figure.rendering, point);
    const around = drawings.filter((drawing) =>
      part ? drawing.parts.includes(part) : containsPoint(drawing, place),
    );
    return around.sort((a, b) => longerSide(a) - longerSide(b)).at(0);
  });
  return drawings.filter((drawing) => under.includes(drawing));
}

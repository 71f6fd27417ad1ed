/** Opens the letters' holes as a stencil does: upright, since an O with a slit in its side is a C. */
import type { Point } from '../../core/geometry/polygon';
import { boxOf, crossingsOf, fromLines, grown, isHole, partsOf, strokeWidthOf, subtract } from './figures';
import type { Contours } from './figures';

interface Slit {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
  readonly cost: number;
}

/** Where a slit is tried, as shares of a hole's width, and what being off its middle costs against length. */
const PLACES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];
const COST_OF_OFFSET = 0.5;
/** Among equals, the slit goes at the bottom, where the eye looks least. */
const COST_OF_TOP = 1.15;
/** A slit through a bar makes a c of an e, so it rather leaves the letter by its top or its bottom. */
const COST_OF_BAR = 3;
/** A hole narrower than this share of a slit is only a crack between parts. */
const CRACK = 0.5;
/** A hole should be this many slits wide, and may take this share of the stroke on each side for it. */
const HOLE_WIDTH = 2.6;
const MOST_WIDENING = 0.25;

/** A hole that no slit can reach stays. */
export function withSlits(figure: Contours, width: number): Contours {
  return partsOf(figure).flatMap((part) => openPart(part, width));
}

/** A heavy font's holes are hardly wider than a slit, and its A would be taken for an upturned V. */
export function withWiderHoles(figure: Contours, slitWidth: number): Contours {
  return partsOf(figure).flatMap((part) => {
    const widened = part.filter(isHole).flatMap((hole) => {
      const { left, right } = boxOf([hole]);
      const growth = Math.min(
        MOST_WIDENING * strokeWidthOf(part),
        (HOLE_WIDTH * slitWidth - (right - left)) / 2,
      );
      const stretch = 1 + (2 * Math.max(0, growth)) / (right - left);
      const middle = (left + right) / 2;
      return fromLines([hole.flatMap(({ x, y }) => [middle + stretch * (x - middle), y])]);
    });
    const result = subtract(part, widened);
    return result.length === part.length && partsOf(result).length === 1 ? result : part;
  });
}

function openPart(part: Contours, width: number): Contours {
  const isCrack = (ring: Point[]): boolean =>
    isHole(ring) && grown([ring.toReversed()], (-CRACK * width) / 2).length === 0;
  let opened = part.filter((ring) => !isCrack(ring));
  for (let holes = opened.length - 1; holes > 0; holes--) {
    const slits = opened.filter(isHole).flatMap((hole) => slitsFrom(hole, opened, width));
    slits.sort((a, b) => a.cost - b.cost);
    opened = firstSound(opened, slits, width) ?? opened;
  }
  return opened;
}

/** The first cut that opens a hole and leaves the piece whole. */
function firstSound(figure: Contours, slits: readonly Slit[], width: number): Contours | undefined {
  for (const { x, top, bottom } of slits) {
    const [left, right] = [x - width / 2, x + width / 2];
    const cut = subtract(figure, fromLines([[left, top, right, top, right, bottom, left, bottom]]));
    if (cut.length < figure.length && cut.filter((ring) => !isHole(ring)).length === 1) return cut;
  }
  return undefined;
}

/** Upward and downward, through one stroke to the outside. */
function slitsFrom(hole: Point[], figure: Contours, width: number): Slit[] {
  const { left, right } = boxOf([hole]);
  return PLACES.flatMap((share) => {
    const x = left + share * (right - left);
    return strokesAt(figure, x).flatMap(([upper, lower], index, strokes) => {
      const other = upper.ring === hole ? lower.ring : upper.ring;
      if ((upper.ring !== hole && lower.ring !== hole) || isHole(other)) return [];
      // The stroke may slope or curve, and the slit must pass through it with all its width.
      const sides = [x - width / 2, x + width / 2]
        .flatMap((side) => strokesAt(figure, side))
        .filter(([start, end]) => start.place < lower.place && end.place > upper.place);
      const top = Math.max(
        upper.place - width,
        Math.min(upper.place, ...sides.map(([start]) => start.place)),
      );
      const bottom = Math.min(
        lower.place + width,
        Math.max(lower.place, ...sides.map(([, end]) => end.place)),
      );
      const isBar = index > 0 && index < strokes.length - 1;
      const length = (bottom - top) * (isBar ? COST_OF_BAR : index === 0 ? COST_OF_TOP : 1);
      const cost = length + COST_OF_OFFSET * Math.abs(share - 0.5) * (right - left);
      return { x, top: top - width / 10, bottom: bottom + width / 10, cost };
    });
  });
}

/** Where an upright line enters the figure, and where it leaves it again. */
function strokesAt(figure: Contours, x: number): ReturnType<typeof crossingsOf>[] {
  const crossings = crossingsOf(figure, 'x', x);
  return crossings.flatMap((_, i) => (i % 2 ? [] : [crossings.slice(i, i + 2)]));
}

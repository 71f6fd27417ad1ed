/** Makes one piece of letters, with the bridges and slits where they harm reading least. */
import type { Point } from '../../core/geometry/polygon';
import {
  boxOf,
  crossingsOf,
  isHole,
  partsOf,
  ringOf,
  strokeWidthOf,
  subtract,
  unite,
} from '../outline/figure';
import type { Contours } from '../outline/figure';
import { onePiece, withSlits } from '../outline/one-piece';
import type { LinkStyle, OnePiece } from '../outline/one-piece';
import { EM } from './font';
import type { TextLayout } from './layout';

/** As a share of the stroke. A bridge that is narrower than the strokes is not taken for one of them. */
const BRIDGE_WIDTH = 0.8;
/** What a bridge's height above a baseline costs, against its length. Low down, it changes no letter into another. */
const COST_OF_RISE = 0.3;
/** As a share of the gap between letters. */
const SLIT_WIDTH = 0.85;
/** Among equals, the slit goes at the bottom, where the eye looks least. */
const COST_OF_TOP = 0.15;
/** A slit through a bar makes a c of an e, so it rather leaves the letter by its top or its bottom. */
const COST_OF_BAR = 2;
/** A hole should be this many slits wide, and may take this share of the stroke on each side for it. */
const HOLE_WIDTH = 2.6;
const MOST_WIDENING = 0.25;

export function stencilOf({ figure, baselines, stroke, gap }: TextLayout, opensHoles: boolean): OnePiece {
  const width = BRIDGE_WIDTH * stroke;
  const riseOf = ({ y }: Point): number =>
    Math.min(...baselines.map((line) => (line > y - EM / 4 ? Math.abs(line - width / 2 - y) : EM)));
  const bridge: LinkStyle = {
    width,
    penalty: (from, to) => (COST_OF_RISE * (riseOf(from) + riseOf(to))) / 2,
  };
  if (!opensHoles) return onePiece(figure, bridge);
  const slit: LinkStyle = { width: SLIT_WIDTH * gap, penalty: slitPenalty };
  // Each letter is opened by itself first. The bridges may then enclose more.
  const piece = onePiece(withSlits(withWiderHoles(figure, slit.width), slit), bridge, slit);
  // A smaller hole is only a crack between strokes.
  return { ...piece, filledHoles: piece.filledHoles.filter((area) => area > slit.width ** 2) };
}

/** Slits are upright, since an O with a slit in its side is a C. */
function slitPenalty(from: Point, to: Point, letter: Contours): number {
  if (from.x !== to.x) return Infinity;
  const crossings = crossingsOf(letter, 'x', from.x);
  const length = Math.abs(from.y - to.y);
  if (crossings.every((y) => y < from.y)) return 0;
  return length * (crossings.every((y) => y > from.y) ? COST_OF_TOP : COST_OF_BAR);
}

/** A heavy font's holes are hardly wider than a slit, and its A would be taken for an upturned V. */
function withWiderHoles(figure: Contours, slitWidth: number): Contours {
  return partsOf(figure).flatMap((part) => {
    const widened = part.filter(isHole).map((hole) => {
      const { left, right } = boxOf([hole]);
      const growth = Math.min(
        MOST_WIDENING * strokeWidthOf(part),
        (HOLE_WIDTH * slitWidth - (right - left)) / 2,
      );
      const stretch = 1 + (2 * Math.max(0, growth)) / (right - left);
      const middle = (left + right) / 2;
      return ringOf(hole.flatMap(({ x, y }) => [middle + stretch * (x - middle), y]));
    });
    const result = subtract(part, unite([widened]));
    return result.length === part.length && partsOf(result).length === 1 ? result : part;
  });
}

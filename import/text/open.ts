import { pickVertices, vertexCount } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { isSimplePolygon } from '../../core/geometry/simple-polygon';
import { simplify } from '../../core/geometry/simplify';
import { normalizingTransform } from '../../core/puzzle/normalize';
import { Refusal } from '../../core/refusal';
import { pieceFromPointList } from '../trace/piece';
import { DEFAULT_MAX_VERTICES } from '../settings';
import type { HoleMode } from '../settings';
import { withMinWidth } from '../trace/sturdy';
import type { Lettering } from '../jobs';
import { plainNote } from '../source';
import type { ImportSource } from '../source';
import { areaOf, ringOf, subtract } from '../outline/figure';
import { withLargestFit } from './corners';
import { EM, lettersOf, wordsOf } from './font';
import { layOut } from './layout';
import type { TextLayout } from './layout';
import { stencilOf } from './stencil';

interface TextOutline {
  readonly points: Points;
  readonly remarks: readonly string[];
}

const MOST_LETTERS = 40;
/** Unless a limit is given, a long text gets more vertices than a picture does. */
const VERTICES_PER_LETTER = 32;
/** In the template, the letters are this large. */
const TEMPLATE_EM = 100;
const CURVE_ERROR = 0.004 * EM;
/** In a cell of more lines than this, a capital is less than a sixth of it high. */
const READABLE_CELL = 4.2;
/** Letters are hard to read once thickening has added and cut away this share of their area. */
const MOST_THICKENING = 0.12;

const TOO_SMALL =
  'The letters are small for a cell, and their parts thin. Fewer letters, or shorter words, come out larger.';
const THICKENED =
  'Making every part that wide has changed the letters so much that they may not be readable. Use a smaller least width, or fewer letters.';
const HOLES_LEFT = 'Some holes are too deep inside the letters to be opened, and were filled.';

/** Throws a `Refusal` if the text or the font is at fault. */
export function open({ text, font }: Lettering): ImportSource {
  const words = wordsOf(text);
  const count = words.join('').match(/\P{M}/gu)?.length ?? 0;
  if (count === 0) throw new Refusal('The text has no letters.');
  if (count > MOST_LETTERS)
    throw new Refusal(`The text is too long: ${count} letters, and the limit is ${MOST_LETTERS}.`);
  const letters = lettersOf(words, font);
  if (letters.flat().every(({ figure }) => figure.length === 0))
    throw new Refusal('The font draws nothing for this text.');
  const layout = layOut(letters);
  const outlines = new Map<HoleMode, TextOutline>();
  return {
    title: words.join(' '),
    trace: ({ holes = 'fill', minWidth, ...settings }) => {
      const { maxVertices = Math.max(DEFAULT_MAX_VERTICES, VERTICES_PER_LETTER * count) } = settings;
      const { points, remarks } = outlines.get(holes) ?? outlineText(layout, holes);
      outlines.set(holes, { points, remarks });
      const lines = new Int32Array(vertexCount(points));
      const shape = withLargestFit(pieceFromPointList({ points, lines }, maxVertices));
      const cell = 2 * normalizingTransform(shape.points, shape.corners).halfUnit;
      const { shapes, notes } = withMinWidth([shape], { minWidth, maxVertices });
      const small = cell > READABLE_CELL * TEMPLATE_EM ? [TOO_SMALL] : [];
      const isSpoilt = changedShare(shape.points, shapes[0].points) > MOST_THICKENING;
      return {
        shapes,
        notes: [...[...remarks, ...small].map(plainNote), ...notes],
        warning: isSpoilt ? { cause: 'unsupported', message: THICKENED, remedies: ['minWidth'] } : undefined,
      };
    },
  };
}

function changedShare(before: Points, after: Points): number {
  const [a, b] = [before, after].map((points) => [ringOf(points.map((value) => (value * EM) / TEMPLATE_EM))]);
  return (areaOf(subtract(a, b)) + areaOf(subtract(b, a))) / areaOf(a);
}

function outlineText(layout: TextLayout, holes: HoleMode): TextOutline {
  const { outline, filledHoles } = stencilOf(layout, holes === 'open');
  if (!isSimplePolygon(outline))
    throw new Refusal('These letters cannot be joined into one piece. Try another font.');
  const kept = simplify(outline, { maxVertices: vertexCount(outline), tolerance: CURVE_ERROR });
  return {
    points: pickVertices(outline, kept).map((value) => value / (EM / TEMPLATE_EM)),
    remarks: holes === 'open' && filledHoles.length > 0 ? [HOLES_LEFT] : [],
  };
}

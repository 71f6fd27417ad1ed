/** A drawing is what its page shows. These are the cases where the user would want to know of more. */
import { boundingBox, longerSide } from '../../core/geometry/polygon';
import type { Box } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import { plainNote } from '../source';
import type { ImportSource } from '../source';
import { boxArea, boxAround, containsBox, growBox, overlapOf } from '../trace/bitmap/boxes';
import { NoInk } from '../trace/tracer';
import { IDENTITY, applyAffine, invert } from '../vector/affine';
import type { Affine } from '../vector/affine';
import { flattenPath } from '../vector/bezier';
import { stepsOf } from './flattened';
import type { FlattenedSvg, PlacedShape } from './flattened';

const ADVICE = 'Enlarge the page to fit the drawing.';
const SIDES = ['left', 'top', 'right', 'bottom'] as const;

/** As shares of the page's longer side: what counts as on its edge, and what as just off it. */
const EDGE = 0.015;
const NEAR = 0.1;

/**
 * Lines that go round most of the page but lie just off it are a cut line, which would enclose nothing if
 * the page cut it. The page is enlarged for them, unless it has a background, which would then be a shape.
 */
export function pageForCutLine({ page, shapes }: FlattenedSvg, warnings: Set<string>): Box {
  const size = longerSide(page);
  const isLine = ({ tag }: PlacedShape): boolean => tag.includes(' fill="none"');
  const lines = boxesBeyond(growBox(page, size / 1000), shapes.filter(isLine));
  const around = boxAround(lines.filter((box) => containsBox(growBox(page, NEAR * size), box)));
  if (boxArea(overlapOf(around, page)) < boxArea(page) / 2) return page;
  if (!shapes.some((shape) => !isLine(shape) && isBackground(shape, page)))
    return boxAround([page, growBox(around, 2 * EDGE * size)]);
  warnings.add(`A line lies just off the page, and was cut at its edge. ${ADVICE}`);
  return page;
}

/** Adds a note where the page's edge cuts a piece, and says so if all that there is lies off the page. */
export function withPageNote(
  source: ImportSource,
  { page, shapes }: FlattenedSvg,
  toDrawing: Affine,
): ImportSource {
  const toPage = invert(toDrawing) ?? IDENTITY;
  const edge = EDGE * longerSide(page);
  const beyond = boxesBeyond(
    growBox(page, edge),
    shapes.filter((shape) => !isBackground(shape, page)),
  );
  if (beyond.length === 0) return source;
  const isCut = (piece: Box): boolean => {
    const touched = beyond.filter((box) => boxArea(overlapOf(box, piece)) > 0);
    const whole = boxAround([page, ...touched]);
    return SIDES.some(
      (side) => Math.abs(piece[side] - page[side]) < edge && Math.abs(whole[side] - page[side]) > edge,
    );
  };
  return {
    ...source,
    trace: (settings) => {
      try {
        const result = source.trace(settings);
        if (!result.shapes.some(({ points }) => isCut(boundingBox(applyAffine(toPage, points)))))
          return result;
        const note = plainNote(`The drawing runs off the page, and was cut at its edge. ${ADVICE}`);
        return { ...result, notes: [note, ...result.notes] };
      } catch (error) {
        throw error instanceof NoInk ? new Refusal(`The drawing lies off the page. ${ADVICE}`) : error;
      }
    },
  };
}

/** The exact boxes of the shapes that are not inside the limit. A shape that is clipped was cut on purpose. */
function boxesBeyond(limit: Box, shapes: readonly PlacedShape[]): Box[] {
  const exactBox = (shape: PlacedShape): Box =>
    shape.tag.startsWith('<path')
      ? boundingBox(Float64Array.from(flattenPath(stepsOf(shape), longerSide(limit) / 2000).flat()))
      : shape.box;
  return shapes
    .filter(({ box, isClipped }) => !isClipped && !containsBox(limit, box))
    .map(exactBox)
    .filter((box) => !containsBox(limit, box));
}

/** An image or a rectangle that covers the page. */
function isBackground(shape: PlacedShape, page: Box): boolean {
  return containsBox(shape.box, growBox(page, -EDGE * longerSide(page))) && stepsOf(shape).length <= 6;
}

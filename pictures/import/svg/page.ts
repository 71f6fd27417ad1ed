import { boundingBox, longerSide } from '../../../core/geometry/polygon';
import type { Box } from '../../../core/geometry/polygon';
import { Refusal } from '../../../core/refusal';
import type { Drawing } from '../../../core/trace/drawing';
import { NoInk } from '../../../core/trace/tracer';
import { plainNote } from '../source';
import type { ImportSource } from '../source';

const ADVICE = 'Enlarge the page to fit the drawing.';

/** As shares of the page's longer side: what counts as on its edge, and how far beyond to look. */
const EDGE = 0.01;
const NEAR = 0.03;
const FAR = 5;
const PROBE_SIDE = 256;

/** Adds a note where the page's edge cuts a piece, and says so if all that there is lies off the page. */
export function withPageNote(source: ImportSource, drawing: Drawing): ImportSource {
  const page = drawing.box;
  const size = longerSide(page);
  const seen = new Map<string, boolean>();
  const hasInk = (region: Box): boolean => {
    const key = Object.values(region).join();
    if (!seen.has(key)) {
      seen.set(
        key,
        drawing.draw(region, PROBE_SIDE).data.some((value, i) => i % 4 === 3 && value > 32),
      );
    }
    return seen.get(key) === true;
  };
  const isCut = (piece: Box): boolean => {
    const [edge, near] = [EDGE * size, NEAR * size];
    const { left, top, right, bottom } = page;
    return (
      (piece.left < left + edge && hasInk({ top, bottom, left: left - near, right: left - edge })) ||
      (piece.top < top + edge && hasInk({ left, right, top: top - near, bottom: top - edge })) ||
      (piece.right > right - edge && hasInk({ top, bottom, left: right + edge, right: right + near })) ||
      (piece.bottom > bottom - edge && hasInk({ left, right, top: bottom + edge, bottom: bottom + near }))
    );
  };
  return {
    ...source,
    trace: (settings) => {
      try {
        const result = source.trace(settings);
        if (!result.shapes.some(({ points }) => isCut(boundingBox(points)))) return result;
        const note = plainNote(`The drawing runs off the page, and was cut at its edge. ${ADVICE}`);
        return { ...result, notes: [note, ...result.notes] };
      } catch (error) {
        const far = FAR * size;
        const around = {
          left: page.left - far,
          top: page.top - far,
          right: page.right + far,
          bottom: page.bottom + far,
        };
        if (error instanceof NoInk && hasInk(around))
          throw new Refusal(`The drawing lies off the page. ${ADVICE}`);
        throw error;
      }
    },
  };
}

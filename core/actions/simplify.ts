import { requireCorners } from '../edit/preconditions';
import { pickRows, sameRows } from '../edit/reshape';
import { pickVertices, vertexCount } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { simplify } from '../geometry/simplify';
import { toWholeNumbers } from '../geometry/whole-numbers';
import { Refusal } from '../refusal';
import { MIN_ROWS } from '../template/template';
import { SMALLEST_PART } from './action';
import type { Action, NumberPrompt } from './action';

/** Half of the vertices are suggested, but no more than this. */
const MOST_SUGGESTED = 100;

/** Leaves at most so many of the selected vertices. Those whose loss moves the outline least go first. */
export const simplifyOutline: Action = {
  id: 'simplify',
  title: 'Simplify the Outline…',
  group: 'draw',
  selection: 'any',
  question: { kind: 'number', whole: true, about: askVerticesLeft },
  run(outline, { selection, answer: most, complete }) {
    const { points } = toWholeNumbers(outline.points);
    const chosen = new Set(selection);
    const others = sameRows(points).filter((vertex) => !chosen.has(vertex));
    const total = most + others.length;
    if (!Number.isInteger(most) || most < 0 || total < MIN_ROWS)
      throw new Refusal(`A piece needs at least ${MIN_ROWS} vertices.`);
    if (most >= chosen.size)
      throw new Refusal(
        `The ${others.length > 0 ? 'selection' : 'outline'} has only ${chosen.size} vertices.`,
      );
    const corners = requireCorners(outline.corners);
    const chosenCorners = corners.filter((vertex) => chosen.has(vertex)).length;
    if (most < chosenCorners)
      throw new Refusal(`${chosenCorners} of these vertices are corners, which must stay.`);

    // Mirroring the half that has kept more can take the count over the limit again.
    for (let maxVertices = total; maxVertices >= MIN_ROWS; maxVertices--) {
      const kept = simplify(points, { maxVertices, keep: [...corners, ...others] });
      if (
        kept.length > maxVertices ||
        (!isSimplePolygon(pickVertices(points, kept)) && isSimplePolygon(points))
      )
        break;
      const edit = pickRows(outline.points, kept);
      if (vertexCount(complete(edit).points) <= total) return edit;
    }
    throw new Refusal(`With these corners, ${most} vertices would make the outline cross itself. Keep more.`);
  },
};

function askVerticesLeft(selected: number, vertexCount: number): NumberPrompt {
  const isPart = selected >= SMALLEST_PART && selected < vertexCount;
  const [count, least] = isPart ? [selected, 1] : [vertexCount, MIN_ROWS];
  return {
    prompt: `How many of the ${count} ${isPart ? 'selected ' : ''}vertices should be left, at most?`,
    suggestion: Math.max(least, Math.min(MOST_SUGGESTED, Math.ceil(count / 2))),
    least,
    most: Infinity,
  };
}

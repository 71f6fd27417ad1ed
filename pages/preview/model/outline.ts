import type { Points } from '../../../core/geometry/polygon';
import type { Outline } from '../../../core/puzzle/scene';

/** A template's shape, in the file's units. */
export interface CheckedOutline extends Outline {
  /** Where it meets itself. */
  readonly crossings: Points;
}

export type Selection = ReadonlySet<number>;

/**
 * The same vertices after an edit made elsewhere, which may have renumbered them (an undone insert,
 * a reversal) or moved them (an undone drag, a flip).
 */
export function followSelection(selection: Selection, before: Points, after: Points): Selection {
  const placeOf = (points: Points, vertex: number): string =>
    `${points[2 * vertex]} ${points[2 * vertex + 1]}`;
  const missing = [...selection].filter((vertex) => placeOf(before, vertex) !== placeOf(after, vertex));
  if (missing.length === 0) return selection;

  const xs = new Set(missing.map((vertex) => before[2 * vertex]));
  const vertexAtPlace = new Map<string, number>();
  for (let vertex = 0; 2 * vertex < after.length; vertex++) {
    if (xs.has(after[2 * vertex])) vertexAtPlace.set(placeOf(after, vertex), vertex);
  }
  const followed = new Set(selection);
  for (const vertex of missing) followed.delete(vertex);
  for (const vertex of missing) {
    const found = vertexAtPlace.get(placeOf(before, vertex));
    if (found !== undefined) followed.add(found);
    else if (before.length === after.length) followed.add(vertex);
  }
  return followed;
}

/** What must hold of a template before an edit can keep its ids and corners right. */
import type { Points } from '../geometry/polygon';
import { cornerDirection } from '../template/corners';
import type { Corners } from '../template/corners';
import { Flag } from '../template/entries';
import { parse } from '../template/parse';
import { MAX_ROWS, MIN_ROWS, lineOfRow } from '../template/template';
import type { Template } from '../template/template';
import { canRenumber } from './id-ambiguity';
import { Refusal } from '../refusal';
import { applyEdits } from './text-edit';
import type { TextEdit } from './text-edit';

export function requireVertex({ rows }: Template, vertex: number): void {
  if (!Number.isInteger(vertex) || vertex < 0 || vertex >= rows.count)
    throw new Refusal('There is no such vertex.');
}

export function requireCoordinates(template: Template, vertex: number): void {
  requireVertex(template, vertex);
  const { points } = template.rows;
  if (Number.isNaN(points[2 * vertex]) || Number.isNaN(points[2 * vertex + 1])) {
    throw new Refusal(`Line ${lineOfRow(template, vertex) + 1} lacks a coordinate. Fix it first.`);
  }
}

export function requireOutline(template: Template): Points {
  const { count, points, complete } = template.rows;
  if (!complete) requireCoordinates(template, points.findIndex(Number.isNaN) >> 1);
  const ambiguity = template.rows.ambiguities.at(0);
  if (ambiguity) {
    const line = template.lines.lineAt(template.entries.starts[ambiguity.entries[0]]) + 1;
    throw new Refusal(`Line ${line} can be read in more than one way. Settle that first.`);
  }
  if (count < MIN_ROWS) throw new Refusal(`A piece needs at least ${MIN_ROWS} vertices.`);
  return points;
}

export function requireCorners(corners: Corners | null): Corners {
  if (!corners) throw new Refusal('This needs four valid corners. Fix the "Corners:" line first.');
  return corners;
}

/** A template that has too few rows already may still gain one, or have them reordered. */
export function requireRowCount(count: number, before = MIN_ROWS): void {
  if (count < Math.min(before, MIN_ROWS)) throw new Refusal(`A piece needs at least ${MIN_ROWS} vertices.`);
  if (count > MAX_ROWS) throw new Refusal(`A piece can have at most ${MAX_ROWS} vertices.`);
}

export function requireCornersAmong(corners: Corners, count: number): void {
  const exist = corners.every((vertex) => Number.isInteger(vertex) && vertex >= 0 && vertex < count);
  if (!exist || !cornerDirection(corners)) throw new Refusal('The corners are not four vertices in turn.');
}

export function requireFinite(values: ArrayLike<number> & Iterable<number>): void {
  for (const value of values) {
    if (!Number.isFinite(value)) throw new Refusal('A coordinate would be too large to write.');
  }
}

/** For edits that add, remove or move rows, and so renumber them. */
export function requireMovableRows(template: Template): void {
  if (template.rows.flags & Flag.joined) throw new Refusal('Some rows share a line. Split them first.');
  if (!canRenumber(template)) {
    throw new Refusal(
      'The ids are ambiguous, so renumbering might move a corner or lose a number. Fix them first.',
    );
  }
}

/** How a row with mixed separators is read can turn on its id, and so on where an edit leaves it. */
export function requireStillReadable({ rows, text }: Template, edits: readonly TextEdit[]): void {
  if (rows.complete && rows.flags & Flag.badSeparator && !parse(applyEdits(text, edits)).rows.complete)
    throw new Refusal('A row with the wrong separators could not be read after this. Fix it first.');
}

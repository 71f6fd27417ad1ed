import { vertexCount } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { ColumnAligner } from './columns';
import type { Corners } from './corners';
import { formatNumber, mostDecimalsIn } from './number';

export const SIGNATURE = 'Jigwin piece template version 1.0';

/** The line end of the safest form. */
export const CRLF = '\r\n';

export interface PieceContent {
  readonly title?: string | null;
  readonly author?: string | null;
  readonly points: Points;
  readonly corners: Corners;
}

export const SQUARE: PieceContent = {
  title: 'Square',
  points: Float64Array.of(0, 0, 1, 0, 1, 1, 0, 1),
  corners: [0, 1, 2, 3],
};

/** Beyond this, padding every number to the longest one's decimals only adds noise. */
const MOST_PADDED_DECIMALS = 6;

/** A template in the safest form: signature first, CRLF and plain decimals. */
export function writeTemplate({ title, author, points, corners }: PieceContent, eol = CRLF): string {
  const notes = Object.entries({ Title: oneLine(title ?? ''), Author: oneLine(author ?? '') })
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}: ${value}`);
  return [SIGNATURE, ...notes, writeCorners(corners), ...writeRows(points), ''].join(eol);
}

function writeCorners(corners: Corners): string {
  return `Corners: ${corners.map((vertex) => vertex + 1).join(',')}`;
}

export function writeRows(points: Points): string[] {
  const most = Math.max(1, mostDecimalsIn(points));
  const decimals = most <= MOST_PADDED_DECIMALS ? most : 1;
  const rows = Array.from({ length: vertexCount(points) }, (_, vertex) => [
    String(vertex + 1),
    withDecimals(points[2 * vertex], decimals),
    withDecimals(points[2 * vertex + 1], decimals),
  ]);
  const columns = new ColumnAligner();
  for (const cells of rows) columns.measure(cells);
  return rows.map((cells) => columns.join(cells));
}

/** The value in full, with zeros added to reach the given decimals. */
export function withDecimals(value: number, decimals: number): string {
  const [whole, fraction = ''] = formatNumber(value).split('.');
  return fraction || decimals ? `${whole}.${fraction.padEnd(decimals, '0')}` : whole;
}

/**
 * Text that reads back as one title or author: without line breaks or control characters, and without
 * anything that would pass for another key on the same line.
 */
export function oneLine(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/(?<=^|\s)(Title|Author|Corners):/g, '$1 :')
    .trim();
}

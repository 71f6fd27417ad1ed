/** Replacing all the rows. */
import { vertexCount } from '../geometry/polygon';
import type { Points } from '../geometry/polygon';
import { isSimplePolygon } from '../geometry/simple-polygon';
import { withBestCorners } from '../puzzle/best-corners';
import { mapCorners } from '../template/corners';
import type { Corners } from '../template/corners';
import { mostDecimalsIn, roundTo } from '../template/number';
import type { Template } from '../template/template';
import { SIGNATURE, writeRows, writeTemplate } from '../template/write';
import type { PieceContent } from '../template/write';
import { NO_FOUR_WILL_DO, setCornerIds } from './corners';
import { addAtTop, lineBreakAt, removeEntries } from './layout';
import { requireCornersAmong, requireFinite, requireRowCount } from './preconditions';
import { Refusal } from '../refusal';
import { inOrder, insert, replace } from './text-edit';
import type { TextEdit } from './text-edit';

/** An added corner lies some eighths of the way along its edge. */
const DECIMALS_OF_EIGHTHS = 3;

/** The metadata stays, and gains a signature and corners if it lacks them. */
export function setOutline(template: Template, outline: Points, corners?: Corners): TextEdit[] {
  requireFinite(outline);
  const piece = corners ? checked({ points: outline, corners }) : withCorners(outline);
  const { text, entries, rows } = template;
  const lineBreak = lineBreakAt(template, 0);
  if (!/\S/.test(text)) return [replace({ start: 0, end: text.length }, writeTemplate(piece, lineBreak))];

  const written = writeRows(piece.points).join(lineBreak);
  const metadata = [
    ...(template.signature ? [] : [addAtTop(template, [SIGNATURE])]),
    ...setCornerIds(
      template,
      mapCorners(piece.corners, (vertex) => vertex + 1),
    ),
  ];
  if (rows.count === 0) {
    return inOrder([
      ...metadata,
      insert(text.length, (/[\r\n]$/.test(text) ? '' : lineBreak) + written + lineBreak),
    ]);
  }
  const first = entries.spanOf(rows.entries[0]);
  const apart = template.lines.positionAt(first.start).character > 1 ? lineBreak : '';
  return inOrder([
    ...metadata,
    replace(first, apart + written),
    ...removeEntries(template, rows.entries.subarray(1)),
  ]);
}

function checked(piece: PieceContent): PieceContent {
  requireRowCount(vertexCount(piece.points));
  requireCornersAmong(piece.corners, vertexCount(piece.points));
  return piece;
}

function withCorners(outline: Points): PieceContent {
  if (vertexCount(outline) < 3) throw new Refusal('An outline needs at least three points.');
  if (!isSimplePolygon(outline))
    throw new Refusal('The outline crosses itself or has no area, so it cannot be a piece.');
  const piece = withBestCorners(outline);
  if (!piece) throw new Refusal(NO_FOUR_WILL_DO);
  const decimals = mostDecimalsIn(outline) + DECIMALS_OF_EIGHTHS;
  return checked({ ...piece, points: piece.points.map((value) => roundTo(value, decimals)) });
}

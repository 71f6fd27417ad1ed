import { isKeyLine } from '../template/metadata';

/** An id, and its comma unless that is mistyped. A number with a decimal point is x in a row without an id. */
const ROW_START = /^( *)(\d{1,9})(?!\.?\d)(?:(, *)|(?=.*,))/;

/**
 * How the row under this line starts: its id and comma, spaced as in the line. Undefined unless the line is a
 * row or `Corners:`. Only that one line counts, so a typo elsewhere in the file does not stop the numbering.
 */
export function startOfNextRow(lineAbove: string): string | undefined {
  if (lineAbove.startsWith('Corners') && isKeyLine(lineAbove)) return '1, ';
  const match = ROW_START.exec(lineAbove);
  if (!match) return undefined;
  const [, indent, digits] = match;
  const comma = match.at(3) ?? ', ';
  const id = String(Number(digits) + 1).padStart(digits.length, '0');
  if (id.length === digits.length) return indent + id + comma;
  // A longer id takes its room from the padding, so that x keeps its column.
  return indent ? indent.slice(1) + id + comma : id + comma.replace(/ {2}$/, ' ');
}

/** Ambiguities that show only when all the rows are compared. */
import { Flag, UNREADABLE } from '../entries';
import type { TemplateRow } from '../row';
import type { Ambiguity, Reading, RowTable } from '../row-table';
import type { Scan } from '../scan';
import { distinct, noteOf, numbersOf, readingAs, readingEachAs } from './readings';
import { GAME_WIDTH, PLAIN_WIDTH } from './row-style';

/** Rows of x, y and z look just like rows whose ids are all wrong. `corners` are the ids that `Corners:` names. */
export function missingIdsAmbiguity(
  scan: Scan,
  rows: RowTable,
  corners: readonly number[],
): Ambiguity | undefined {
  const { count, entries, ids, widths } = rows;
  let faulty = 0;
  for (let vertex = 0; vertex < count; vertex++) {
    if (scan.entries.has(entries[vertex], Flag.outOfSequence | Flag.uncertainId)) faulty++;
  }
  if (2 * faulty < count || count < 3) return undefined;
  const rowAt = (vertex: number): TemplateRow => scan.rowAt(entries[vertex]);
  const firsts = ids.map((id, vertex) =>
    scan.entries.has(entries[vertex], Flag.badId) ? (rowAt(vertex).id?.value ?? NaN) : id,
  );
  const isThree = (first: number, vertex: number): boolean =>
    !Number.isNaN(first) && widths[vertex] >= PLAIN_WIDTH && !scan.entries.has(entries[vertex], UNREADABLE);
  if (!firsts.every(isThree) || couldBeIds(firsts, corners)) return undefined;

  const readings = (): Reading[] => [
    readingEachAs(scan.text, count, rowAt, (row, vertex) => [
      String(vertex + 1),
      row.id?.text ?? '',
      ...numbersOf(row),
    ]),
    { points: [...rows.points.subarray(0, 2)] },
  ];
  return { cause: 'noIds', entries: [...entries], readings };
}

function couldBeIds(firsts: Float64Array, corners: readonly number[]): boolean {
  const different = new Set(firsts);
  if (different.size === 1) return true;
  if (!firsts.every(Number.isInteger)) return false;
  const rise = firsts.every((id, vertex) => vertex === 0 || id >= firsts[vertex - 1]);
  const areUnique = different.size === firsts.length;
  const named = corners.filter((id) => different.has(id)).length;
  return corners.length ? named >= corners.length - 1 && (rise || areUnique) : rise && areUnique;
}

/** Where most rows have their id twice, four numbers a row would pass for the file's style. */
export function doubledIdsAmbiguity(scan: Scan, rows: RowTable): Ambiguity | undefined {
  const { count, ids, points, widths } = rows;
  const entries = rows.entries.filter(
    (entry, vertex) =>
      widths[vertex] === PLAIN_WIDTH + 1 &&
      points[2 * vertex] === ids[vertex] &&
      !scan.entries.has(entry, UNREADABLE),
  );
  if (entries.length < 2 || 2 * entries.length <= count) return undefined;
  const each = (cellsOf: (row: TemplateRow) => string[]): Reading =>
    readingEachAs(scan.text, entries.length, (index) => scan.rowAt(entries[index]), cellsOf);
  const readings = (): Reading[] => [
    { ...each(numbersOf), removed: scan.rowAt(entries[0]).x?.text },
    { ...each(({ cells }) => cells.map(({ text }) => text)), removed: numbersOf(scan.rowAt(entries[0]))[2] },
  ];
  return { cause: 'doubledId', entries: [...entries], readings };
}

const WHOLE_NUMBERS = /^[+-]?\d+(?:[ \t]*,[ \t]*[+-]?\d+){3,4}$/;
/** How the game's own rows end. */
const GAME_EXTRAS = '0,0 0,1'.split(' ');

/**
 * In `2,0,5,0,25` the extra numbers may be decimals that a comma cut off. That is likely if no row with
 * extra numbers has a decimal point, and they differ from row to row.
 */
export function decimalCommaAmbiguity(scan: Scan, rows: RowTable): Ambiguity | undefined {
  const vertices: number[] = [];
  const endings = new Set<string>();
  for (let vertex = 0; vertex < rows.count; vertex++) {
    const entry = rows.entries[vertex];
    if (!scan.entries.has(entry, Flag.extras) || scan.entries.has(entry, ~(Flag.extras | Flag.outOfSequence)))
      continue;
    const line = scan.numbersAt(entry);
    if (line.includes('.')) return undefined;
    if (!WHOLE_NUMBERS.test(line) || !/\d,\d/.test(line)) continue;
    vertices.push(vertex);
    if (endings.size < 3) endings.add(line.replace(/\s/g, '').split(',').slice(PLAIN_WIDTH).join());
  }
  const vary = endings.size > 1 || 2 * vertices.length < rows.count;
  const areTheGames = vertices.length === 0 || [...endings].every((ending) => GAME_EXTRAS.includes(ending));
  const isOneOddRow = vertices.length === 1 && rows.widths[vertices[0]] !== GAME_WIDTH;
  if (!vary || areTheGames || isOneOddRow) return undefined;
  const entries = vertices.map((vertex) => rows.entries[vertex]);
  return { cause: 'decimalCommas', entries, readings: () => decimalCommaReadings(scan, rows, vertices) };
}

function decimalCommaReadings(scan: Scan, rows: RowTable, vertices: readonly number[]): Reading[] {
  const rowAt = (index: number): TemplateRow => scan.rowAt(rows.entries[vertices[index]]);
  const each = (cellsOf: (numbers: string[]) => string[]): Reading =>
    readingEachAs(scan.text, vertices.length, rowAt, (row) => [
      row.cells[0].text,
      ...cellsOf(numbersOf(row)),
    ]);
  const first = rowAt(0);
  const [a, b, c, d] = numbersOf(first);
  const asRead = { ...each((numbers) => numbers.slice(0, 2)), removed: numbersOf(first).slice(2).join(', ') };
  const hasSignedDecimals = (index: number): boolean =>
    numbersOf(rowAt(index)).some((cell, i) => i % 2 && /^[+-]/.test(cell));
  if (vertices.every((vertex, index) => rows.widths[vertex] === GAME_WIDTH && !hasSignedDecimals(index))) {
    return [each(([x, xDecimals, y, yDecimals]) => [`${x}.${xDecimals}`, `${y}.${yDecimals}`]), asRead];
  }
  // Four numbers can be read in two such ways, so these rows are settled one at a time.
  const ways =
    first.width === GAME_WIDTH
      ? [[`${a}.${b}`, `${c}.${d}`]]
      : [
          [`${a}.${b}`, c],
          [a, `${b}.${c}`],
        ];
  const readings = ways.map((point) => readingAs([first.cells[0].text, ...point], noteOf(scan.text, first)));
  return [...distinct(readings.filter(({ points }) => !points.some(Number.isNaN))), asRead];
}

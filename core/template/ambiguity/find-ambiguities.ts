/**
 * The last pass of reading: which rows are read in the only way that fits the file, and which by a guess.
 * It judges by the whole file: how many numbers the rows have, their dialect, and the ids on either side.
 */
import { Flag, Kind, UNREADABLE } from '../entries';
import type { Ambiguity, RowTable } from '../row-table';
import type { Scan } from '../scan';
import { brokenRow, lostRow } from './broken-rows';
import { idReadings } from './id-readings';
import { GAME_WIDTH, PLAIN_WIDTH, RowStyle } from './row-style';
import type { RowContext } from './row-typos';
import { oddRow } from './single-row';
import { decimalCommaAmbiguity, doubledIdsAmbiguity, missingIdsAmbiguity } from './whole-file';

/** A line that cannot be read is an error anyway. Looking for its typo only helps, so it is done for this many. */
const MOST_UNREAD_LINES = 100;

/** Flags the entries of each ambiguity that it finds, and of those that are known already. */
export function findAmbiguities(
  scan: Scan,
  rows: RowTable,
  corners: readonly number[],
  known: readonly Ambiguity[],
): Ambiguity[] {
  const { entries } = scan;
  const ambiguities: Ambiguity[] = [];
  const add = (ambiguity: Ambiguity | undefined): void => {
    if (!ambiguity || ambiguity.entries.some((entry) => entries.has(entry, Flag.guess))) return;
    ambiguities.push(ambiguity);
    for (const entry of ambiguity.entries) entries.flags[entry] |= Flag.guess;
  };
  known.forEach(add);
  const style = new RowStyle(scan, rows);
  const context = { scan, rows, style };
  if (entries.allFlags & Flag.extras) {
    add(doubledIdsAmbiguity(scan, rows));
    add(decimalCommaAmbiguity(scan, rows));
  }
  let vertex = nextSuspect(context, 0);
  if (vertex < rows.count) add(missingIdsAmbiguity(scan, rows, corners));

  let unread = 0;
  for (; (vertex = nextSuspect(context, vertex)) < rows.count; vertex++) {
    const entry = rows.entries[vertex];
    // Where most rows are x and y alone, a first number that is no id that fits may be x.
    if (!style.hasIds && entries.has(entry, Flag.outOfSequence)) entries.flags[entry] |= Flag.uncertainId;
    add(uncertainIds(context, vertex));
    if (entries.has(entry, Flag.guess)) continue;
    const line = scan.numbersAt(entry);
    const isInStyle =
      rows.widths[vertex] === style.width && style.pattern.cellsOf(line)?.length === style.width;
    // Without ids, nothing shows that the first row has lost its start to the line above.
    const mayBeCut = vertex === 0 && !style.hasIds;
    if (isInStyle && !mayBeCut && !entries.has(entry, Flag.outOfSequence | Flag.uncertainId)) continue;
    const isSearched = !entries.has(entry, UNREADABLE) || unread++ < MOST_UNREAD_LINES;
    add(
      brokenRow(context, entry - 1, vertex) ??
        brokenRow(context, entry, vertex) ??
        (isSearched ? oddRow(context, vertex, line) : undefined),
    );
  }
  for (const entry of linesThatMayBeRows(context)) add(lostRow(context, entry));
  return ambiguities.sort((a, b) => a.entries[0] - b.entries[0]);
}

/** The first row from `vertex` on that is worth a closer look. Nearly all are passed over here. */
function nextSuspect({ scan, rows, style }: RowContext, vertex: number): number {
  const { count, entries, ids, widths } = rows;
  const { flags, allFlags } = scan.entries;
  const usual = style.width;
  const mixes = (usual === PLAIN_WIDTH || usual === GAME_WIDTH) && !(allFlags & Flag.decimalComma);
  for (; vertex < count; vertex++) {
    const faults = flags[entries[vertex]] & ~(Flag.extras | Flag.joined);
    if ((!faults && widths[vertex] === usual) || faults & Flag.guess) continue;
    const isMixture = mixes && !style.isOdd(widths[vertex]);
    if (faults || !isMixture || ids[vertex + 1] !== ids[vertex] + 1) break;
  }
  return vertex;
}

/** Two or more neighbours whose ids are uncertain have one cause, and are settled together. */
function uncertainIds({ scan, rows }: RowContext, first: number): Ambiguity | undefined {
  const isUncertain = (vertex: number): boolean =>
    scan.entries.has(rows.entries[vertex], Flag.uncertainId) &&
    !scan.entries.has(rows.entries[vertex], UNREADABLE | Flag.guess);
  let past = first;
  while (past < rows.count && isUncertain(past)) past++;
  if (past - first < 2) return undefined;
  const entries = [...rows.entries.subarray(first, past)];
  return { cause: 'id', entries, readings: () => idReadings(scan, rows, first, past - 1) };
}

/** The line just above the rows, and any text among or after them that is no comment. */
function linesThatMayBeRows({ scan: { entries }, rows }: RowContext): number[] {
  if (rows.count === 0) return [];
  const above = rows.entries[0] - 1;
  const found = entries.is(above, Kind.key) ? [above] : [];
  for (const entry of entries.ofKind(Kind.note, Math.max(0, above))) {
    if (found.push(entry) === MOST_UNREAD_LINES) break;
  }
  return found;
}

/**
 * The last pass of reading: which rows are read in the only way that fits the file, and which by a guess.
 * It judges by the whole file: how many numbers the rows have, their dialect, and the ids on either side.
 */
import { Flag, UNREADABLE } from '../entries';
import type { Ambiguity, RowTable } from '../row-table';
import type { Scan } from '../scan';
import { decimalCommaAmbiguity, missingIdsAmbiguity } from './whole-file';
import { idReadings } from './id-readings';
import { RowAmbiguities } from './single-row';
import { RowStyle } from './row-style';

/** Flags the entries of each ambiguity that it finds, and of those that are known already. */
export function findAmbiguities(
  scan: Scan,
  rows: RowTable,
  corners: readonly number[],
  known: readonly Ambiguity[],
): Ambiguity[] {
  const { flags } = scan.entries;
  const ambiguities: Ambiguity[] = [];
  const add = (ambiguity: Ambiguity | undefined): void => {
    if (!ambiguity || ambiguity.entries.some((entry) => flags[entry] & Flag.guess)) return;
    ambiguities.push(ambiguity);
    for (const entry of ambiguity.entries) flags[entry] |= Flag.guess;
  };
  known.forEach(add);
  const style = new RowStyle(scan, rows);
  const rowAmbiguities = new RowAmbiguities({ scan, rows, style });
  if (scan.entries.allFlags & Flag.extras) add(decimalCommaAmbiguity(scan, rows));
  if (rowAmbiguities.nextSuspect(0) === rows.count) return ambiguities;

  add(missingIdsAmbiguity(scan, rows, corners));
  for (let vertex = 0; (vertex = rowAmbiguities.nextSuspect(vertex)) < rows.count; vertex++) {
    // Where most rows are x and y alone, a first number that is no id that fits may be x.
    const entry = rows.entries[vertex];
    if (!style.hasIds && flags[entry] & Flag.outOfSequence) flags[entry] |= Flag.uncertainId;
    const last = lastOfUncertainIds(scan, rows, vertex);
    const first = vertex;
    if (last > first) {
      const entries = [...rows.entries.subarray(first, last + 1)];
      add({ cause: 'id', entries, readings: () => idReadings(scan, rows, first, last) });
    } else add(rowAmbiguities.about(vertex));
  }
  return ambiguities.sort((a, b) => a.entries[0] - b.entries[0]);
}

/** Neighbours whose ids are ambiguous have one cause, and are settled together. */
function lastOfUncertainIds({ entries }: Scan, rows: RowTable, first: number): number {
  const isUncertain = (vertex: number): boolean =>
    entries.has(rows.entries[vertex], Flag.uncertainId) &&
    !entries.has(rows.entries[vertex], UNREADABLE | Flag.guess);
  let last = first;
  while (isUncertain(last) && last + 1 < rows.count && isUncertain(last + 1)) last++;
  return last;
}

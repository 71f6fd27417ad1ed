/**
 * The last pass of reading: which rows are read in the only way that fits the file, and which by a guess.
 * It judges by the whole file: how many numbers the rows have, their dialect, and the ids on either side.
 */
import { Flag, UNREADABLE } from '../entries';
import type { Doubt, RowTable } from '../row-table';
import type { Scan } from '../scan';
import { doubtAboutDecimalCommas, doubtThatRowsHaveIds } from './file-doubts';
import { idReadings } from './id-readings';
import { RowDoubts } from './row-doubts';
import { RowStyle } from './style';

/** Flags the entries of each doubt that it finds, and of those that are known already. */
export function findDoubts(
  scan: Scan,
  rows: RowTable,
  corners: readonly number[],
  known: readonly Doubt[],
): Doubt[] {
  const { flags } = scan.entries;
  const doubts: Doubt[] = [];
  const add = (doubt: Doubt | undefined): void => {
    if (!doubt || doubt.entries.some((entry) => flags[entry] & Flag.guess)) return;
    doubts.push(doubt);
    for (const entry of doubt.entries) flags[entry] |= Flag.guess;
  };
  known.forEach(add);
  const style = new RowStyle(scan, rows);
  const rowDoubts = new RowDoubts({ scan, rows, style });
  if (scan.entries.allFlags & Flag.extras) add(doubtAboutDecimalCommas(scan, rows));
  if (rowDoubts.nextSuspect(0) === rows.count) return doubts;

  add(doubtThatRowsHaveIds(scan, rows, corners));
  for (let vertex = 0; (vertex = rowDoubts.nextSuspect(vertex)) < rows.count; vertex++) {
    // Where most rows are x and y alone, a first number that is no id that fits may be x.
    const entry = rows.entries[vertex];
    if (!style.hasIds && flags[entry] & Flag.outOfSequence) flags[entry] |= Flag.uncertainId;
    const last = lastOfUncertainIds(scan, rows, vertex);
    const first = vertex;
    if (last > first) {
      const entries = [...rows.entries.subarray(first, last + 1)];
      add({ cause: 'id', entries, readings: () => idReadings(scan, rows, first, last) });
    } else add(rowDoubts.about(vertex));
  }
  return doubts.sort((a, b) => a.entries[0] - b.entries[0]);
}

/** Neighbours whose ids are in doubt have one cause, and are settled together. */
function lastOfUncertainIds({ entries }: Scan, rows: RowTable, first: number): number {
  const isUncertain = (vertex: number): boolean =>
    entries.has(rows.entries[vertex], Flag.uncertainId) &&
    !entries.has(rows.entries[vertex], UNREADABLE | Flag.guess);
  let last = first;
  while (isUncertain(last) && last + 1 < rows.count && isUncertain(last + 1)) last++;
  return last;
}

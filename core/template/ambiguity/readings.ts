/** Writing down a way to read a row. */
import { textOf } from '../lines';
import { COMMENT_MARK } from '../row';
import type { TemplateRow } from '../row';
import type { Reading } from '../row-table';

export function pointOf(cells: readonly string[]): number[] {
  return [Number(cells[1]) + 0, Number(cells[2]) + 0];
}

export function samePoints(one: readonly number[], other: readonly number[]): boolean {
  return one.length === other.length && one.every((value, i) => value === other[i]);
}

/** The row's numbers from x on, in plain spelling. */
export function numbersOf(row: TemplateRow): string[] {
  return [row.x, row.y, ...row.extras()].map((cell) => cell?.text ?? '');
}

/** A row as the format has it, with whatever remark it is to keep. */
export function writeRow(cells: readonly string[], remark = ''): string {
  return remark ? `${cells.join(', ')} ${remark}` : cells.join(', ');
}

export function noteOf(text: string, { note }: TemplateRow): string {
  return note ? textOf(text, note) : '';
}

export function commentIn(line: string): string {
  const start = line.search(COMMENT_MARK);
  return start < 0 ? '' : line.slice(start);
}

/** One line, read as these cells. */
export function readingAs(cells: readonly string[], remark: string, removed?: string): Reading {
  return { points: pointOf(cells), removed, lines: () => [[writeRow(cells, remark)]] };
}

/** Several rows, each read as the cells that `cellsOf` finds in it. */
export function readingEachAs(
  text: string,
  count: number,
  rowAt: (index: number) => TemplateRow,
  cellsOf: (row: TemplateRow, index: number) => readonly string[],
): Reading {
  const lineAt = (index: number): string[] => {
    const row = rowAt(index);
    return [writeRow(cellsOf(row, index), noteOf(text, row))];
  };
  return {
    points: pointOf(cellsOf(rowAt(0), 0)),
    rowCount: count,
    lines: () => Array.from({ length: count }, (_, index) => lineAt(index)),
  };
}

const MOST_READINGS = 5;

/** Keeps only the first of the readings that give the same points. */
export function distinct(readings: readonly Reading[]): Reading[] {
  return readings
    .filter(({ points }, index) => readings.findIndex((other) => samePoints(points, other.points)) === index)
    .slice(0, MOST_READINGS);
}

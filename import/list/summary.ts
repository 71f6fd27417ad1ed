/** Under labelled points, a row called "Max" may sum them up, or be the point that Max measured. Its numbers tell. */
import { quote } from '../../core/check/words';
import type { Points } from '../../core/geometry/polygon';
import type { ListRow } from './table';

export interface ListSummary {
  /** How many of the rows are points. */
  readonly count: number;
  readonly note?: string;
  readonly warning?: string;
}

const SUMMARY_NAME = /^((grand |sub)?total|sum|summe|gesamt|average|mean|min|max|count)\b/i;
/** A summary may be rounded by this share of the numbers' range. */
const ROUNDING = 0.01;

function labelOf({ cells }: ListRow): string {
  return cells.find(Boolean) ?? '';
}

export function hasSummaryName(row: ListRow): boolean {
  return SUMMARY_NAME.test(labelOf(row));
}

export function findSummary(rows: readonly ListRow[], values: Points): ListSummary {
  const firstNamed = Math.max(3, rows.findLastIndex((row) => !hasSummaryName(row)) + 1);
  for (let count = firstNamed; count < rows.length; count++) {
    const [across, down] = [0, 1].map((axis) =>
      statisticsEqualTo(
        values[2 * count + axis],
        values.subarray(0, 2 * count).filter((_, i) => i % 2 === axis),
      ),
    );
    const statistic = across.find((name) => down.includes(name));
    if (!statistic) continue;
    const note = `Line ${rows[count].line}, ${quote(labelOf(rows[count]))}, holds the ${statistic} of the points above it. The list was read up to there.`;
    // The corner of a box holds the extremes of its other points too.
    return statistic.endsWith('imum')
      ? { count, warning: `${note} If it is a point, rename it.` }
      : { count, note };
  }
  const named = rows
    .slice(firstNamed)
    .map((row) => `Line ${row.line}, ${quote(labelOf(row))}, was read as a point.`);
  return { count: rows.length, note: named.at(0) };
}

function statisticsEqualTo(value: number, column: Float64Array): string[] {
  const sorted = column.toSorted();
  const [minimum, maximum] = [sorted[0], sorted[sorted.length - 1]];
  const sum = column.reduce((total, each) => total + each);
  return Object.entries({ sum, mean: sum / column.length, count: column.length, minimum, maximum })
    .filter(([, statistic]) => Math.abs(statistic - value) <= ROUNDING * (maximum - minimum))
    .map(([name]) => name);
}

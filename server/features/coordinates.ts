import type { Point } from '../../core/geometry/polygon';
import { formatNumber } from '../../core/template/number';

export function describePoint({ x, y }: Point): string {
  return `(${[x, y].map((value) => (Number.isFinite(value) ? formatNumber(value) : '?')).join(', ')})`;
}

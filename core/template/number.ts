import type { Points } from '../geometry/polygon';

/** The most digits of a decimal that a double always holds. */
export const EXACT_DIGITS = 15;

/** The shortest plain decimal that reads back as the value: no exponent and no `-0`. */
export function formatNumber(value: number): string {
  return withoutExponent(String(value));
}

/** Spells a finite number without its exponent, digit for digit. */
export function withoutExponent(number: string): string {
  const parts = /^([+-]?)(\d*)(?:\.(\d*))?e([+-]?\d+)$/i.exec(number);
  if (!parts) return number;
  if (Number(number) === 0) return '0';
  const [, sign, whole, fraction = '', exponent] = parts;
  const digits = whole + fraction;
  const point = whole.length + Number(exponent);
  const plain =
    point <= 0
      ? `0.${'0'.repeat(-point)}${digits}`
      : point >= digits.length
        ? digits.padEnd(point, '0')
        : `${digits.slice(0, point)}.${digits.slice(point)}`;
  return (sign === '-' ? sign : '') + plain.replace(/^0+(?=\d)/, '');
}

/** Rounds the decimal as it is written, halves away from zero. Negative `decimals` round to tens and more. */
export function roundTo(value: number, decimals: number): number {
  const shifted = shift(Math.abs(value), decimals);
  if (!(shifted < Number.MAX_SAFE_INTEGER)) return value;
  // Adding zero turns -0 into 0.
  return Math.sign(value) * shift(Math.round(shifted), -decimals) + 0;
}

function shift(value: number, places: number): number {
  const [mantissa, exponent = '0'] = String(value).split('e');
  return Number(`${mantissa}e${Number(exponent) + places}`);
}

export function decimalsOf(value: number): number {
  const number = formatNumber(value);
  const point = number.indexOf('.');
  return point < 0 ? 0 : number.length - point - 1;
}

export function mostDecimalsIn(points: Points): number {
  return points.reduce((most, value) => Math.max(most, decimalsOf(value)), 0);
}

export interface WholePoints {
  readonly points: Points;
  /** What each coordinate was multiplied by. */
  readonly scale: number;
}

/**
 * Scales the points to whole numbers, so that exact predicates judge the decimals as written: as
 * doubles, (0.1, 0.3) is off the line from (0, 0) to (0.3, 0.9). Points with too many digits stay as they are.
 */
export function toWholeNumbers(points: Points): WholePoints {
  const limit = 10 ** EXACT_DIGITS;
  let scale = 1;
  let largest = 0;
  for (let i = 0; i < points.length; i++) {
    const value = points[i];
    largest = Math.max(largest, Math.abs(value));
    while (Math.round(value * scale) / scale !== value) {
      scale *= 10;
      // Greater powers of ten are not exact as doubles.
      if (scale > 1e22 || largest * scale >= limit) return { points, scale: 1 };
    }
  }
  if (scale === 1 || largest * scale >= limit) return { points, scale: 1 };
  const whole = new Float64Array(points.length);
  for (let i = 0; i < points.length; i++) whole[i] = Math.round(points[i] * scale);
  return { points: whole, scale };
}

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

/** Arithmetic that leaves no binary noise in the numbers that are written. */
import { decimalsOf, EXACT_DIGITS, roundTo } from '../template/number';

/** The sum as it would be worked out on paper: 0.1 + 0.2 is 0.3. */
export function addDecimals(a: number, b: number): number {
  if (b === 0) return a;
  // Most numbers have few decimals, and are added as whole ones, which is far quicker.
  for (let scale = 1; scale <= 1e6; scale *= 10) {
    const [wholeA, wholeB] = [Math.round(a * scale), Math.round(b * scale)];
    const isExact = wholeA / scale === a && wholeB / scale === b;
    if (isExact && Math.abs(wholeA) + Math.abs(wholeB) < 10 ** EXACT_DIGITS) return (wholeA + wholeB) / scale;
  }
  const decimals = Math.max(decimalsOf(withoutNoise(a)), decimalsOf(b));
  return withoutNoise(roundTo(a + b, decimals));
}

export function withoutNoise(value: number): number {
  return Number(value.toPrecision(EXACT_DIGITS));
}

import type { Point } from '../../geometry/polygon';

/** Brightness over a page whose x and y run from -1 to 1: a cubic, as the factors of `termsAt`. */
export type Light = readonly number[];

export interface LightSample extends Point {
  readonly brightness: number;
}

export function evenLight(brightness: number): Light {
  return termsAt(0, 0).map((term) => term * brightness);
}

export function brightnessAt(light: Light, x: number, y: number): number {
  const [a, b, c, d] = lightAlongRow(light, y);
  return a + x * (b + x * (c + x * d));
}

/** The factors of 1, x, x² and x³ at this y. */
export function lightAlongRow(light: Light, y: number): [number, number, number, number] {
  return [
    light[0] + y * (light[1] + y * (light[2] + y * light[3])),
    light[4] + y * (light[5] + y * light[6]),
    light[7] + y * light[8],
    light[9],
  ];
}

function termsAt(x: number, y: number): number[] {
  return [1, y, y * y, y * y * y, x, x * y, x * y * y, x * x, x * x * y, x * x * x];
}

/** The least-squares fit, which follows a lamp to one side, a soft shadow, or a lens's dark corners. */
export function fitLight(samples: readonly LightSample[]): Light {
  const size = termsAt(0, 0).length;
  // A little weight on the diagonal keeps the equations solvable, and flat where no sample says otherwise.
  const rows = Array.from({ length: size }, (_, i) =>
    Float64Array.from({ length: size + 1 }, (_, j) => (i === j && i > 0 ? 0.02 : 0)),
  );
  for (const { x, y, brightness } of samples) {
    const terms = [...termsAt(x, y), brightness];
    for (let i = 0; i < size; i++) for (let j = 0; j <= size; j++) rows[i][j] += terms[i] * terms[j];
  }
  for (let pivot = 0; pivot < size; pivot++) {
    for (const row of rows) {
      const factor = row === rows[pivot] ? 0 : row[pivot] / rows[pivot][pivot];
      for (let j = pivot; j <= size; j++) row[j] -= factor * rows[pivot][j];
    }
  }
  return rows.map((row, i) => row[size] / row[i]);
}

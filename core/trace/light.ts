import type { Point } from '../geometry/polygon';

/** Brightness over a page whose x and y run from -1 to 1: the factors of 1, x, y, x², xy and y². */
export type Light = readonly number[];

export interface LightSample extends Point {
  readonly brightness: number;
}

export function evenLight(brightness: number): Light {
  return [brightness, 0, 0, 0, 0, 0];
}

export function brightnessAt(light: Light, x: number, y: number): number {
  return light[0] + x * (light[1] + light[3] * x + light[4] * y) + y * (light[2] + light[5] * y);
}

/** The least-squares fit, which follows a lamp to one side as well as a lens's dark corners. */
export function fitLight(samples: readonly LightSample[]): Light {
  const size = 6;
  // A little weight on the diagonal keeps the equations solvable, and flat where no sample says otherwise.
  const rows = Array.from({ length: size }, (_, i) =>
    Float64Array.from({ length: size + 1 }, (_, j) => (i === j && i > 0 ? 1e-3 : 0)),
  );
  for (const { x, y, brightness } of samples) {
    const terms = [1, x, y, x * x, x * y, y * y, brightness];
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

/** Blurs rows of values in place. Two box filters of this whole radius, each way, come close to a Gaussian. */
export function blur(values: Float32Array, width: number, radius: number): void {
  const height = values.length / width;
  const scratch = new Float32Array(values.length);
  for (let pass = 0; pass < 2; pass++) {
    for (let y = 0; y < height; y++) average(values, scratch, y * width, 1, width, radius);
    for (let x = 0; x < width; x++) average(scratch, values, x, width, height, radius);
  }
}

/** A moving average along one row or column, whose ends repeat. */
function average(
  from: Float32Array,
  to: Float32Array,
  start: number,
  step: number,
  count: number,
  radius: number,
): void {
  const last = count - 1;
  let sum = 0;
  for (let i = -radius; i <= radius; i++) sum += from[start + step * Math.max(0, Math.min(last, i))];
  for (let i = 0; i < count; i++) {
    to[start + step * i] = sum / (2 * radius + 1);
    sum += from[start + step * Math.min(last, i + radius + 1)] - from[start + step * Math.max(0, i - radius)];
  }
}

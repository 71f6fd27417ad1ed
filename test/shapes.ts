/** Outlines of any size, for tests and benchmarks. All run clockwise, within about 1,000 units of the origin. */
import type { Points } from '../core/geometry/polygon';
import { seededRandom } from '../core/puzzle/random';

function outline(count: number, vertex: (index: number) => [number, number]): Points {
  const points = new Float64Array(2 * count);
  for (let index = 0; index < count; index++) points.set(vertex(index), 2 * index);
  return points;
}

function polar(count: number, radius: (angle: number, index: number) => number): Points {
  return outline(count, (index) => {
    const angle = (2 * Math.PI * index) / count - 0.75 * Math.PI;
    const length = radius(angle, index);
    return [length * Math.cos(angle), length * Math.sin(angle)];
  });
}

/** A smooth, gently waving ring, as a traced drawing gives. */
export function ring(count: number): Points {
  return polar(count, (angle) => 900 + 60 * Math.sin(7 * angle));
}

/** Long thin teeth at 45 degrees, so that the bounding boxes of nearly all edges overlap. */
export function comb(count: number): Points {
  const teeth = count - 2;
  return outline(count, (index) => {
    const along = index < teeth ? (1000 * index) / (teeth - 1) - 500 : index === teeth ? 500 : -500;
    const out = index < teeth ? (index % 2 === 0 ? -400 : 500) : -500;
    return [along + out, along - out];
  });
}

/** Long thin spikes all round a small core. */
export function star(count: number): Points {
  return polar(count, (_, index) => (index % 2 === 0 ? 1000 : 100));
}

/** Random points, whose edges cross everywhere. */
export function tangle(count: number, seed = 1): Points {
  const random = seededRandom(seed);
  return outline(count, () => [2000 * random() - 1000, 2000 * random() - 1000]);
}

/** A random outline that is simple, since every vertex can be seen from the origin. */
export function blob(count: number, seed: number): Points {
  const random = seededRandom(seed);
  const roughness = 900 * random();
  return polar(count, () => 1000 - roughness * random());
}

export const SHAPES = { ring, comb, star, tangle };

import { seededRandom } from '../core/puzzle/random';
import { pointInPolygon } from '../core/geometry/point-in-polygon';
import type { Truth } from './clicks';

export interface Photo extends Truth {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** A shaded, two-coloured, star-shaped subject among overlapping discs of every colour, with grain on both. */
export function clutteredPhoto(seed: number, width = 480, height = 360, discCount = 60): Photo {
  const random = seededRandom(seed);
  const colour = () => [0, 1, 2].map(() => 30 + 195 * random());
  const [lobes, turn, coats] = [3 + (seed % 4), 7 * random(), [colour(), colour()]];
  const outline = Float64Array.from({ length: 120 }, (_, i) => {
    const angle = (Math.PI * (i >> 1)) / 30;
    const radius = height * (0.27 + 0.08 * Math.sin(lobes * angle + turn));
    return i % 2 ? height / 2 + radius * Math.sin(angle) : width / 2 + radius * Math.cos(angle);
  });
  const discs = Array.from({ length: discCount }, () => ({
    x: width * random(),
    y: height * random(),
    radius: height * (0.03 + 0.12 * random()),
    colour: colour(),
  }));
  const ground = colour();
  const data = new Uint8ClampedArray(4 * width * height);
  const truth = new Uint8Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      truth[pixel] = Number(pointInPolygon(outline, x + 0.5, y + 0.5));
      const paint = truth[pixel]
        ? coats[Math.floor((x + y) / (0.12 * height)) % 2]
        : (discs.find((disc) => (disc.x - x) ** 2 + (disc.y - y) ** 2 < disc.radius ** 2)?.colour ?? ground);
      for (let i = 0; i < 3; i++)
        data[4 * pixel + i] = paint[i] * (1.1 - (0.3 * y) / height) + 24 * (random() - 0.5);
      data[4 * pixel + 3] = 255;
    }
  }
  return { width, height, data, truth, judged: new Uint8Array(truth.length).fill(1) };
}

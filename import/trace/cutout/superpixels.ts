import { CHANNELS, squaredDifference } from './features';
import type { Features } from './features';
import { Graph } from './min-cut';

/** Small areas of one colour, and which of them touch. */
export interface Superpixels {
  readonly graph: Graph;
  /** For each pixel, its superpixel. */
  readonly superpixelAt: Int32Array;
  readonly areas: Float32Array;
  /** x and y of each. */
  readonly centres: Float32Array;
  /** The mean features of each. */
  readonly means: Float32Array;
  /** For each link: how many pixels long the border is, and the mean step in colour across it. */
  readonly borders: Float32Array;
  readonly steps: Float32Array;
}

const ROUNDS = 3;
/** The difference in colour that counts as much as one spacing of distance. */
const COMPACTNESS = 15;

/** By SLIC (Achanta and others): k-means on colour and position, from a grid with this spacing. */
export function findSuperpixels(features: Features, spacing: number): Superpixels {
  const { width, height } = features;
  const { superpixelAt, count } = connect(cluster(features, spacing), width, (spacing * spacing) / 6);
  const links = new Map<number, number>();
  const ends: number[] = [];
  const borders: number[] = [];
  const steps: number[] = [];
  const touch = (pixel: number, other: number): void => {
    const low = Math.min(superpixelAt[pixel], superpixelAt[other]);
    const high = Math.max(superpixelAt[pixel], superpixelAt[other]);
    let link = links.get(low * count + high);
    if (link === undefined) {
      links.set(low * count + high, (link = links.size));
      ends.push(low, high);
      borders.push(0);
      steps.push(0);
    }
    borders[link]++;
    steps[link] += Math.sqrt(
      squaredDifference(features.data, CHANNELS * pixel, features.data, CHANNELS * other),
    );
  };
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (x > 0 && superpixelAt[pixel - 1] !== superpixelAt[pixel]) touch(pixel, pixel - 1);
      if (y > 0 && superpixelAt[pixel - width] !== superpixelAt[pixel]) touch(pixel, pixel - width);
    }
  }
  return {
    ...average(features, superpixelAt, count),
    graph: new Graph(count, ends),
    superpixelAt,
    borders: Float32Array.from(borders),
    steps: Float32Array.from(steps, (sum, link) => sum / borders[link]),
  };
}

function cluster(features: Features, spacing: number): Int32Array {
  const { width, height, data } = features;
  const [columns, rows] = [Math.ceil(width / spacing), Math.ceil(height / spacing)];
  const clusterAt = new Int32Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++)
    for (let x = 0; x < width; x++) clusterAt[pixel++] = ((y / spacing) | 0) * columns + ((x / spacing) | 0);
  const distances = new Float32Array(width * height);
  const weight = (COMPACTNESS / spacing) ** 2;
  for (let round = 0; round < ROUNDS; round++) {
    const { areas, centres, means } = average(features, clusterAt, columns * rows);
    distances.fill(Infinity);
    for (let index = 0; index < areas.length; index++) {
      if (areas[index] === 0) continue;
      const [centreX, centreY] = [centres[2 * index], centres[2 * index + 1]];
      const [left, right] = [Math.max(0, Math.ceil(centreX - spacing)), Math.min(width, centreX + spacing)];
      for (let y = Math.max(0, Math.ceil(centreY - spacing)); y < Math.min(height, centreY + spacing); y++) {
        const down = (y - centreY) * (y - centreY);
        for (let x = left, pixel = y * width + left; x < right; x++, pixel++) {
          const distance =
            weight * (down + (x - centreX) * (x - centreX)) +
            squaredDifference(data, CHANNELS * pixel, means, CHANNELS * index);
          if (distance >= distances[pixel]) continue;
          distances[pixel] = distance;
          clusterAt[pixel] = index;
        }
      }
    }
  }
  return clusterAt;
}

/** Each connected part of a cluster becomes a superpixel, or joins the one before it if it is too small. */
function connect(
  clusterAt: Int32Array,
  width: number,
  leastArea: number,
): { superpixelAt: Int32Array; count: number } {
  const superpixelAt = new Int32Array(clusterAt.length).fill(-1);
  const part = new Int32Array(clusterAt.length);
  let count = 0;
  let size = 0;
  const reach = (pixel: number, index: number): void => {
    if (superpixelAt[pixel] >= 0 || clusterAt[pixel] !== index) return;
    superpixelAt[pixel] = count;
    part[size++] = pixel;
  };
  for (let start = 0; start < clusterAt.length; start++) {
    if (superpixelAt[start] >= 0) continue;
    const index = clusterAt[start];
    size = 0;
    reach(start, index);
    for (let done = 0; done < size; done++) {
      const pixel = part[done];
      const x = pixel % width;
      if (x > 0) reach(pixel - 1, index);
      if (x < width - 1) reach(pixel + 1, index);
      if (pixel >= width) reach(pixel - width, index);
      if (pixel + width < clusterAt.length) reach(pixel + width, index);
    }
    if (size >= leastArea || start === 0) count++;
    else {
      const before = superpixelAt[start % width > 0 ? start - 1 : start - width];
      for (let i = 0; i < size; i++) superpixelAt[part[i]] = before;
    }
  }
  return { superpixelAt, count };
}

function average(
  { width, height, data }: Features,
  indexAt: Int32Array,
  count: number,
): Pick<Superpixels, 'areas' | 'centres' | 'means'> {
  const areas = new Float32Array(count);
  const centres = new Float32Array(2 * count);
  const means = new Float32Array(CHANNELS * count);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const index = indexAt[pixel];
      areas[index]++;
      centres[2 * index] += x;
      centres[2 * index + 1] += y;
      for (let channel = 0; channel < CHANNELS; channel++)
        means[CHANNELS * index + channel] += data[CHANNELS * pixel + channel];
    }
  }
  for (let i = 0; i < centres.length; i++) centres[i] /= areas[i >> 1];
  for (let i = 0; i < means.length; i++) means[i] /= areas[(i / CHANNELS) | 0];
  return { areas, centres, means };
}

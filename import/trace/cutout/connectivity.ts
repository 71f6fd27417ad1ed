import { CERTAIN } from './boxed-photo';
import type { BoxedPhoto } from './boxed-photo';
import type { Graph } from './min-cut';
import { shortestPaths } from './paths';

/** A separate part is joined on if this share of its gains pays for the way to it. */
const WORTH_JOINING = 0.02;

/**
 * A piece has one part and no hole. This keeps the largest part with a path to each kept superpixel, and
 * fills the holes but for a path out of each dropped one.
 */
export function makeOnePiece(
  { superpixels, depths }: BoxedPhoto,
  cut: Uint8Array,
  gains: Float32Array,
  clicked: Float32Array,
): Uint8Array {
  const { graph, areas } = superpixels;
  const sum = (values: Float32Array, part: number[]): number =>
    part.reduce((total, superpixel) => total + values[superpixel], 0);

  const parts = partsOf(graph, cut, 1).sort((a, b) => sum(areas, b) - sum(areas, a));
  const joined = joinParts(graph, cut, 1, parts, gains, {
    isMain: (part) => part === parts[0],
    pin: (part) => part.find((superpixel) => clicked[superpixel] > CERTAIN / 2),
    worth: (part) => WORTH_JOINING * sum(gains, part),
  });
  return joinParts(graph, joined, 0, partsOf(graph, joined, 0), gains, {
    isMain: (part) => part.some((superpixel) => depths[superpixel] === 0),
    pin: (part) => part.find((superpixel) => clicked[superpixel] < -CERTAIN / 2),
    worth: () => 0,
  });
}

interface JoinRules {
  isMain(part: number[]): boolean;
  /** A superpixel that must stay on this side. */
  pin(part: number[]): number | undefined;
  /** The longest path that a part without a pin is worth. */
  worth(part: number[]): number;
}

/** Each part of one side is joined to the main ones by the cheapest path, or goes over to the other side. */
function joinParts(
  graph: Graph,
  sides: Uint8Array,
  side: number,
  parts: number[][],
  gains: Float32Array,
  rules: JoinRules,
): Uint8Array {
  const main = parts.filter((part) => rules.isMain(part)).flat();
  const others = parts.filter((part) => !rules.isMain(part));
  const result = new Uint8Array(graph.size).fill(1 - side);
  for (const superpixel of main) result[superpixel] = side;
  if (others.length === 0) return result;
  const { previous, distances } = shortestPaths(graph, main, (arc) => {
    const superpixel = graph.head[arc];
    return sides[superpixel] === side ? 0.01 : 1 + Math.max(0, side ? -gains[superpixel] : gains[superpixel]);
  });
  for (const part of others) {
    const end = rules.pin(part) ?? (rules.worth(part) > distances[part[0]] ? part[0] : -1);
    if (end < 0) continue;
    for (const superpixel of part) result[superpixel] = side;
    for (let superpixel = end; superpixel >= 0; superpixel = previous[superpixel]) result[superpixel] = side;
  }
  return result;
}

function partsOf({ size, first, next, head }: Graph, sides: Uint8Array, side: number): number[][] {
  const seen = new Uint8Array(size);
  const parts: number[][] = [];
  for (let start = 0; start < size; start++) {
    if (sides[start] !== side || seen[start]) continue;
    const part = [start];
    seen[start] = 1;
    for (const superpixel of part) {
      for (let arc = first[superpixel]; arc >= 0; arc = next[arc]) {
        if (sides[head[arc]] !== side || seen[head[arc]]) continue;
        seen[head[arc]] = 1;
        part.push(head[arc]);
      }
    }
    parts.push(part);
  }
  return parts;
}

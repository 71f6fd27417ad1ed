/** Intelligent scissors (Mortensen and Barrett): the path between two points that best follows a picture's edges. */
import { blur } from './blur';
import type { Pixels } from './pixels';
import type { Point, Points } from './polygon';
import { VertexQueue } from './vertex-queue';

/** In pixels: finer grain than this is no edge. */
const GRAIN = 1;
/** What a step costs along the strongest edge, where a step over even ground costs 1 more. */
const LEAST_COST = 0.08;
/** A path is averaged over this many pixels to each side, which takes out its staircase. */
const SMOOTHING = 3;

const STEPS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

/** Dijkstra's search from one pixel. It goes on only as far as the next target needs. */
interface WireSearch {
  readonly start: number;
  readonly costs: Float32Array;
  readonly previous: Int32Array;
  readonly queue: VertexQueue;
}

/** Places are in the picture's pixels. The work grows with their number, so give it a million at most. */
export class LiveWire {
  /** For each pixel, the colour structure tensor: the sums of dx², dx·dy and dy², where 1 is typical. */
  private readonly tensor: Float32Array;
  private search: WireSearch | undefined;

  constructor(private readonly picture: Pixels) {
    this.tensor = structureTensor(picture);
  }

  /** From one point to the other, both included. Further calls with the same `from` are quick. */
  path(from: Point, to: Point): Points {
    const { width } = this.picture;
    const { previous } = this.searchBetween(this.pixelAt(from), this.pixelAt(to));
    const pixels: Point[] = [];
    for (let pixel = this.pixelAt(to); pixel >= 0; pixel = previous[pixel])
      pixels.push({ x: (pixel % width) + 0.5, y: Math.floor(pixel / width) + 0.5 });
    const line = [from, ...pixels.reverse().slice(1, -1), to];
    return Float64Array.from(
      line.flatMap((_, index) => {
        const reach = Math.min(SMOOTHING, index, line.length - 1 - index);
        const near = line.slice(index - reach, index + reach + 1);
        return (['x', 'y'] as const).map(
          (axis) => near.reduce((sum, point) => sum + point[axis], 0) / near.length,
        );
      }),
    );
  }

  /** The nearest strong edge within so many pixels, or else the point itself. */
  snap(point: Point, radius: number): Point {
    let [best, most] = [point, 1];
    for (let down = -Math.floor(radius); down <= radius; down++) {
      for (let across = -Math.floor(radius); across <= radius; across++) {
        const place = { x: Math.floor(point.x) + across + 0.5, y: Math.floor(point.y) + down + 0.5 };
        const at = 3 * this.pixelAt(place);
        const nearness = 1 - (across ** 2 + down ** 2) / (radius + 1) ** 2;
        const pull = nearness * Math.sqrt(this.tensor[at] + this.tensor[at + 2]);
        if (pull > most) [best, most] = [place, pull];
      }
    }
    return best;
  }

  private pixelAt({ x, y }: Point): number {
    const { width, height } = this.picture;
    const within = (value: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(value)));
    return within(y, height) * width + within(x, width);
  }

  private searchBetween(start: number, target: number): WireSearch {
    const { tensor } = this;
    const { width, height } = this.picture;
    if (this.search?.start !== start) {
      const size = width * height;
      const costs = new Float32Array(size).fill(Infinity);
      this.search = { start, costs, previous: new Int32Array(size).fill(-1), queue: new VertexQueue(size) };
      this.search.queue.set(start, (costs[start] = 0));
    }
    const { costs, previous, queue } = this.search;
    while (queue.lowestCost < costs[target]) {
      const pixel = queue.pop();
      for (const { x, y } of STEPS) {
        const column = (pixel % width) + x;
        const next = pixel + y * width + x;
        if (column < 0 || column >= width || next < 0 || next >= costs.length) continue;
        // Only the contrast across a step counts, so a path runs along an edge and not through texture.
        const squaredLength = x * x + y * y;
        const across =
          y * y * tensor[3 * next] - 2 * x * y * tensor[3 * next + 1] + x * x * tensor[3 * next + 2];
        const step = Math.sqrt(squaredLength) * (LEAST_COST + 1 / Math.sqrt(1 + across / squaredLength));
        const cost = Math.fround(costs[pixel] + step);
        if (cost >= costs[next]) continue;
        previous[next] = pixel;
        queue.set(next, (costs[next] = cost));
      }
    }
    return this.search;
  }
}

function structureTensor({ width, height, data }: Pixels): Float32Array {
  const size = width * height;
  const tensor = new Float32Array(3 * size);
  const plane = new Float32Array(size);
  let total = size;
  for (let channel = 0; channel < 4; channel++) {
    // The colour of a transparent pixel does not show.
    for (let pixel = 0; pixel < size; pixel++)
      plane[pixel] = data[4 * pixel + 3] * (channel === 3 ? 1 : data[4 * pixel + channel] / 255);
    blur(plane, width, GRAIN);
    for (let y = 1; y < height - 1; y++) {
      for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++) {
        const dx = plane[pixel + 1] - plane[pixel - 1];
        const dy = plane[pixel + width] - plane[pixel - width];
        tensor[3 * pixel] += dx * dx;
        tensor[3 * pixel + 1] += dx * dy;
        tensor[3 * pixel + 2] += dy * dy;
        total += (dx * dx + dy * dy) / 4;
      }
    }
  }
  for (let i = 0; i < tensor.length; i++) tensor[i] *= size / total;
  return tensor;
}

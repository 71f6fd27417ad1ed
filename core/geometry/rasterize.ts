import type { Points } from './polygon';

/** Which polygon holds each pixel's centre. */
export interface PixelMap {
  readonly width: number;
  readonly height: number;
  /** Row by row: the polygon's index plus one, or 0 for none. */
  readonly owners: Uint16Array;
}

/**
 * Answers `pointInPolygon` for the centre of every pixel, a scanline at a time. Where polygons
 * overlap, the later one wins. A caller that draws frame after frame can hand back the last map,
 * whose memory is then used again.
 */
export function rasterize(
  polygons: readonly Points[],
  width: number,
  height: number,
  spare?: PixelMap,
): PixelMap {
  const owners =
    spare?.owners.length === width * height ? spare.owners.fill(0) : new Uint16Array(width * height);
  const map = { width, height, owners };
  const scanlines = new Scanlines(map);
  polygons.forEach((polygon, index) => {
    scanlines.trace(polygon);
    scanlines.fill(index + 1);
  });
  return map;
}

/**
 * One bit for each pixel, flipped by every edge that passes just left of its centre. The set bits of a
 * row are then the ends of its spans, already in order: nothing is sorted, and an outline of any
 * density takes the same memory.
 */
class Scanlines {
  private readonly bits: Int32Array;
  private readonly wordsPerRow: number;
  private firstRow = 0;
  private endRow = 0;
  private firstWord = 0;
  private lastWord = 0;

  constructor(private readonly map: PixelMap) {
    // A span that runs off the right side ends at one column more.
    this.wordsPerRow = (map.width >> 5) + 1;
    this.bits = new Int32Array(this.wordsPerRow * map.height);
  }

  trace(points: Points): void {
    const { bits, wordsPerRow } = this;
    const { width, height } = this.map;
    let firstRow = height;
    let endRow = 0;
    let firstColumn = width;
    let lastColumn = 0;
    let from = points.length - 2;
    let fromRow = firstCentreFrom(points[from + 1], height);
    for (let to = 0; to < points.length; from = to, to += 2) {
      const toRow = firstCentreFrom(points[to + 1], height);
      if (toRow === fromRow) continue;
      const top = fromRow < toRow ? from : to;
      const bottom = from + to - top;
      const start = Math.min(fromRow, toRow);
      const end = Math.max(fromRow, toRow);
      const x = points[top];
      const y = points[top + 1];
      const slope = (points[bottom] - x) / (points[bottom + 1] - y);
      for (let row = start; row < end; row++) {
        const column = firstCentreFrom(x + (row + 0.5 - y) * slope, width);
        bits[row * wordsPerRow + (column >> 5)] ^= 1 << column;
        if (column < firstColumn) firstColumn = column;
        if (column > lastColumn) lastColumn = column;
      }
      if (start < firstRow) firstRow = start;
      if (end > endRow) endRow = end;
      fromRow = toRow;
    }
    this.firstRow = firstRow;
    this.endRow = endRow;
    this.firstWord = firstColumn >> 5;
    this.lastWord = lastColumn >> 5;
  }

  /** Fills the traced spans and clears their bits. */
  fill(owner: number): void {
    const { bits, wordsPerRow, endRow, firstWord, lastWord } = this;
    const { width, owners } = this.map;
    for (let row = this.firstRow; row < endRow; row++) {
      let spanStart = -1;
      for (let word = firstWord; word <= lastWord; word++) {
        let pending = bits[row * wordsPerRow + word];
        bits[row * wordsPerRow + word] = 0;
        while (pending !== 0) {
          const lowest = pending & -pending;
          pending ^= lowest;
          const pixel = row * width + 32 * word + 31 - Math.clz32(lowest);
          if (spanStart < 0) {
            spanStart = pixel;
          } else {
            owners.fill(owner, spanStart, pixel);
            spanStart = -1;
          }
        }
      }
    }
  }
}

/** The first of `count` pixels whose centre is at or past a coordinate; `count` if there is none. */
function firstCentreFrom(coordinate: number, count: number): number {
  return coordinate > 0.5 ? (coordinate < count ? Math.ceil(coordinate - 0.5) | 0 : count) : 0;
}

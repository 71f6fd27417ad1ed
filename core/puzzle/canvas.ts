import type { Pixels } from '../geometry/pixels';

export type Rgb = readonly [number, number, number];

/** Where each pixel's column is sampled. More than one place smooths the steep edges too. */
const SAMPLES = [1 / 6, 3 / 6, 5 / 6];

/** Paints smooth shapes on a square from 0 to 1, of which its pixels show as much of the middle as fits. */
export class Canvas {
  readonly pixels: Pixels;
  private readonly size: number;

  constructor(width: number, height: number) {
    this.pixels = { width, height, data: new Uint8ClampedArray(4 * width * height).fill(255) };
    this.size = Math.max(width, height);
  }

  /** Fills each column between `left` and `right` over the heights that `span` gives for its x. */
  fill(
    left: number,
    right: number,
    span: (x: number) => readonly [top: number, bottom: number],
    colour: (x: number, y: number) => Rgb,
    opacity = 1,
  ): void {
    const { size } = this;
    const { width, height, data } = this.pixels;
    const marginX = (size - width) / 2;
    const marginY = (size - height) / 2;
    const firstColumn = Math.max(0, Math.floor(left * size - marginX));
    const endColumn = Math.min(width, Math.ceil(right * size - marginX));

    const tops: number[] = [];
    const bottoms: number[] = [];
    for (let column = firstColumn; column < endColumn; column++) {
      for (const sample of SAMPLES) {
        const x = (column + sample + marginX) / size;
        const [top, bottom] = x >= left && x <= right ? span(x) : [Infinity, -Infinity];
        tops.push(top * size - marginY);
        bottoms.push(bottom * size - marginY);
      }
    }

    const endRow = Math.min(height, Math.max(...bottoms));
    for (let row = Math.max(0, Math.floor(Math.min(...tops))); row < endRow; row++) {
      for (let column = firstColumn, sample = 0; column < endColumn; column++) {
        let covered = 0;
        for (const end = sample + SAMPLES.length; sample < end; sample++) {
          const top = tops[sample] > row ? tops[sample] : row;
          const bottom = bottoms[sample] < row + 1 ? bottoms[sample] : row + 1;
          if (bottom > top) covered += bottom - top;
        }
        if (covered === 0) continue;
        const alpha = (opacity * covered) / SAMPLES.length;
        const rgb = colour((column + 0.5 + marginX) / size, (row + 0.5 + marginY) / size);
        for (let channel = 0, at = 4 * (row * width + column); channel < 3; channel++, at++) {
          data[at] += alpha * (rgb[channel] - data[at]);
        }
      }
    }
  }

  ellipse(x: number, y: number, radiusX: number, radiusY: number, colour: Rgb, opacity = 1): void {
    const span = (at: number): [number, number] => {
      const half = radiusY * arc((at - x) / radiusX);
      return [y - half, y + half];
    };
    this.fill(x - radiusX, x + radiusX, span, () => colour, opacity);
  }
}

/** Half the height of a unit circle, this far from its centre. */
export function arc(offset: number): number {
  return Math.sqrt(Math.max(0, 1 - offset * offset));
}

export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  const share = Math.max(0, Math.min(1, amount));
  return [
    from[0] + share * (to[0] - from[0]),
    from[1] + share * (to[1] - from[1]),
    from[2] + share * (to[2] - from[2]),
  ];
}

export function gradient(stops: readonly Rgb[], amount: number): Rgb {
  const position = Math.max(0, amount) * (stops.length - 1);
  const index = Math.min(Math.floor(position), stops.length - 2);
  return mix(stops[index], stops[index + 1], position - index);
}

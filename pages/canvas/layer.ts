import type { Box, Point, Points } from '../../core/geometry/polygon';
import { decimated } from '../../core/geometry/decimate';
import { withoutOffscreen } from './detail';
import type { Size } from './viewport';
import { contextOf, element } from '../dom';

export type Picture = ImageBitmap | HTMLImageElement | HTMLCanvasElement;

/** In device pixels: how far a drawn line may stray from the true one. */
const TOLERANCE = 0.2;
/** In pixels: room for the width of a line along the edge of a box. */
const STROKE_MARGIN = 6;

/** A canvas that fills the pane at the screen's true resolution, and is drawn on in CSS pixels. */
export class Layer {
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
  private size: Size = { width: 0, height: 0 };
  private ratio = 1;

  constructor(className: string) {
    this.canvas = element('canvas', { className });
    this.context = contextOf(this.canvas);
  }

  /** Clears it, and fits it to the pane. */
  begin(size: Size, ratio: number): CanvasRenderingContext2D {
    const { canvas, context } = this;
    if (size !== this.size || ratio !== this.ratio) {
      [this.size, this.ratio] = [size, ratio];
      canvas.width = Math.max(1, Math.round(size.width * ratio));
      canvas.height = Math.max(1, Math.round(size.height * ratio));
      // Whole device pixels, or the browser would resample the canvas.
      canvas.style.width = `${canvas.width / ratio}px`;
      canvas.style.height = `${canvas.height / ratio}px`;
    }
    context.reset();
    context.scale(ratio, ratio);
    context.lineJoin = context.lineCap = 'round';
    return context;
  }

  /** Puts an image as large as the canvas on it and draws over that, all only within `box` if there is one. */
  replace(image: ImageData, box: Box | undefined, draw: () => void): void {
    const { context, ratio } = this;
    const { left, top, right, bottom } = box ?? { left: 0, top: 0, right: Infinity, bottom: Infinity };
    const [x, y] = [left, top].map((side) => Math.max(0, Math.floor((side - STROKE_MARGIN) * ratio)));
    const width = Math.min(image.width, Math.ceil((right + STROKE_MARGIN) * ratio)) - x;
    const height = Math.min(image.height, Math.ceil((bottom + STROKE_MARGIN) * ratio)) - y;
    if (width <= 0 || height <= 0) return;
    context.putImageData(image, 0, 0, x, y, width, height);
    context.save();
    context.rect(x / ratio, y / ratio, width / ratio, height / ratio);
    context.clip();
    context.beginPath();
    draw();
    context.restore();
  }

  /** The line with no more points than the pixels can show. */
  visible(line: Points): Points {
    return decimated(withoutOffscreen(line, this.size), TOLERANCE / this.ratio);
  }

  /** Many small paths are painted much faster than one that spans the canvas. */
  strokeEach(lines: readonly Points[], paint: Paint): void {
    for (const line of lines) {
      this.trace(line);
      this.finish(paint);
    }
  }

  /** Adds a line to the path. */
  trace(line: Points): void {
    const thin = this.visible(line);
    this.context.moveTo(thin[0], thin[1]);
    for (let i = 2; i < thin.length; i += 2) this.context.lineTo(thin[i], thin[i + 1]);
  }

  /** Adds circles to the path. */
  circles(centres: readonly Point[], radius: number): void {
    for (const { x, y } of centres) {
      this.context.moveTo(x + radius, y);
      this.context.arc(x, y, radius, 0, 2 * Math.PI);
    }
  }

  /** Paints the path, and starts a new one. */
  finish({ fill, stroke, width = 1, dash = [], alpha = 1 }: Paint): void {
    const { context } = this;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke();
    }
    context.globalAlpha = 1;
    context.beginPath();
  }
}

interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: number[];
  readonly alpha?: number;
}

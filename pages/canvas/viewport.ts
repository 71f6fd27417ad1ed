import type { Box, Point } from '../../core/geometry/polygon';
import type { Placement } from '../../core/puzzle/scene';

/** In CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Relative to the fitted picture, so that it survives a resize. */
export interface Camera {
  readonly zoom: number;
  /** From the frame's centre to the point in the middle of the pane, in the frame's units. */
  readonly x: number;
  readonly y: number;
}

const PAN_STEP = 32;
export const ZOOM_PER_STEP = 1.5;

export const FITTED: Camera = { zoom: 1, x: 0, y: 0 };

const MIN_ZOOM = 0.25;
const MAX_ZOOM = 4096;
const MARGIN = 16;

/** A frame of the board, as a camera shows it in a pane. */
export class Viewport implements Placement {
  readonly scale: number;
  readonly x: number;
  readonly y: number;

  constructor(
    readonly frame: Box,
    readonly size: Size,
    readonly camera: Camera,
  ) {
    const fit = Math.min(
      Math.max(1, size.width - 2 * MARGIN) / (frame.right - frame.left),
      Math.max(1, size.height - 2 * MARGIN) / (frame.bottom - frame.top),
    );
    this.scale = fit * camera.zoom;
    this.x = size.width / 2 - ((frame.left + frame.right) / 2 + camera.x) * this.scale;
    this.y = size.height / 2 - ((frame.top + frame.bottom) / 2 + camera.y) * this.scale;
  }

  get middle(): Point {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  /** The camera after a zoom that keeps what is at `anchor` in place. */
  zoomed(factor: number, anchor: Point = this.middle): Camera {
    const zoom = clamp(this.camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
    const shift = (1 - this.camera.zoom / zoom) / this.scale;
    return this.aimed(zoom, (anchor.x - this.middle.x) * shift, (anchor.y - this.middle.y) * shift);
  }

  /** The camera after the picture is pushed by so many pixels. */
  panned(x: number, y: number): Camera {
    return this.aimed(this.camera.zoom, -x / this.scale, -y / this.scale);
  }

  /** Looks that many presses of an arrow key further on. */
  stepped({ x, y }: Point): Camera {
    return this.panned(-x * PAN_STEP, -y * PAN_STEP);
  }

  /** A camera that shows what is now at `point`: this one, if it does. */
  revealing(point: Point): Camera {
    if (isInside(point, this.size, -MARGIN / 2)) return this.camera;
    return this.panned(this.middle.x - point.x, this.middle.y - point.y);
  }

  /** Aims no farther than a frame's width from the frame's centre, so that the way back is short. */
  private aimed(zoom: number, x: number, y: number): Camera {
    const width = this.frame.right - this.frame.left;
    const height = this.frame.bottom - this.frame.top;
    return { zoom, x: clamp(this.camera.x + x, -width, width), y: clamp(this.camera.y + y, -height, height) };
  }
}

/** Whether the point is in the pane, or within `slack` of it. */
export function isInside({ x, y }: Point, { width, height }: Size, slack = 0): boolean {
  return x >= -slack && y >= -slack && x <= width + slack && y <= height + slack;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The box with these two opposite corners. */
export function boxBetween(a: Point, b: Point): Box {
  return {
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: Math.max(a.x, b.x),
    bottom: Math.max(a.y, b.y),
  };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function centreOf(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/** Clockwise from the top-left. */
export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** The largest box of this shape in the middle of `area`. */
export function fitInside({ width, height }: Size, area: Box): Box {
  const scale = Math.min((area.right - area.left) / width, (area.bottom - area.top) / height);
  const { x, y } = centreOf(area);
  const [across, down] = [(width * scale) / 2, (height * scale) / 2];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

import { distance } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { nearestHandle } from './handles';
import { arrowSteps, zoomSteps } from './input';
import type { Grip, Key, Pointer, Tool } from './input';
import type { Surface } from './surface';
import { boxBetween, contains } from './viewport';
import type { Size } from './viewport';

const SCALE_PER_KEY = 1.02;
/** In pixels: a smaller picture's corners could not be told apart. */
const LEAST_DIAGONAL = 24;

/** Places the picture behind the piece. It lies in the file's units, so it stays with the outline. */
export class Backdrop implements Tool {
  constructor(
    public box: Box,
    private readonly surface: () => Surface,
  ) {}

  /** On the screen, in turn around the picture. */
  get corners(): Point[] {
    return cornersOf(this.box).map((corner) => this.surface().toScreen(corner));
  }

  targetAt(point: Point): 'corner' | 'picture' | undefined {
    if (nearestHandle(this.corners, point)) return 'corner';
    return contains(this.box, this.surface().toFile(point)) ? 'picture' : undefined;
  }

  press(start: Pointer): Grip | undefined {
    if (!this.targetAt(start)) return undefined;
    const { box, corners } = this;
    const corner = nearestHandle(corners, start);
    const cancel = (): void => {
      this.box = box;
    };
    if (!corner) {
      return { cancel, move: ({ x, y }) => this.shift(box, { x: x - start.x, y: y - start.y }) };
    }
    const opposite = corners[(corners.indexOf(corner) + 2) % 4];
    const pivot = this.surface().toFile(opposite);
    const move = (pointer: Pointer): void => {
      const diagonal = Math.max(LEAST_DIAGONAL, distance(pointer, opposite));
      this.box = scaled(box, diagonal / distance(start, opposite), pivot);
    };
    return { cancel, move };
  }

  key(key: Key): boolean {
    const steps = key.command ? undefined : arrowSteps(key);
    const growth = zoomSteps(key);
    if (steps) this.shift(this.box, steps);
    else if (growth) this.box = scaled(this.box, SCALE_PER_KEY ** growth, centreOf(this.box));
    return steps !== undefined || growth !== 0;
  }

  private shift(box: Box, pixels: Point): void {
    const { x, y } = this.surface().offsetInFile(pixels);
    this.box = { left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y };
  }
}

/** The largest box of the picture's shape in the middle of `area`. */
export function fitPicture(picture: Size, area: Box): Box {
  const scale = Math.min((area.right - area.left) / picture.width, (area.bottom - area.top) / picture.height);
  const { x, y } = centreOf(area);
  const [across, down] = [(picture.width * scale) / 2, (picture.height * scale) / 2];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

function centreOf(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

function scaled(box: Box, factor: number, pivot: Point): Box {
  const [first, , opposite] = cornersOf(box).map(({ x, y }) => ({
    x: pivot.x + (x - pivot.x) * factor,
    y: pivot.y + (y - pivot.y) * factor,
  }));
  return boxBetween(first, opposite);
}

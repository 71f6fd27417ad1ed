import type { Box, Point } from '../../core/geometry/polygon';
import { cropBox, WHOLE_PICTURE } from '../../core/jigsaw/crop';
import { PUZZLE_LIMITS } from '../../core/jigsaw/puzzle-file';
import type { PictureCrop, PuzzleFile } from '../../core/jigsaw/puzzle-file';
import { storable } from '../../core/jigsaw/regrid';
import { arrowSteps, historyStep, zoomSteps } from '../canvas/input';
import type { KeyPress, PaneInput } from '../canvas/input';
import { centreOf } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';
import type { BoardView } from './board-view';
import type { PuzzleState } from './puzzle-state';

/** What one key press does: in cells, and as a factor. */
const KEY_STEP = { move: 0.05, zoom: 1.05 };
/** In milliseconds. A wheel has no release, so its gesture ends when it has rested this long. */
const WHEEL_PAUSE = 300;
const SHARE = { least: 0, most: 1 };

/** The part of the picture, in its pixels, that lies on the board. */
export function croppedPart(size: Size, { grid, crop, picture }: PuzzleFile): Box {
  return cropBox(size, { width: grid.columns, height: grid.rows }, picture ? crop : WHOLE_PICTURE);
}

/** Moves and enlarges the picture under the board. */
export class Cropper implements PaneInput {
  drag: ((pointer: Point) => void) | undefined;
  private wheelTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly state: PuzzleState,
    private readonly view: BoardView,
    private readonly picture: () => Size,
  ) {}

  get cursor(): string {
    return this.drag ? 'grabbing' : 'grab';
  }

  press(start: Point): void {
    this.release();
    const { puzzle } = this.state;
    const { scale } = this.view.viewport;
    this.drag = ({ x, y }) => this.shift(puzzle, { x: (x - start.x) / scale, y: (y - start.y) / scale });
  }

  move(pointer: Point | undefined): void {
    if (pointer) this.drag?.(pointer);
  }

  release(): void {
    clearTimeout(this.wheelTimer);
    this.drag = undefined;
    this.state.commit();
  }

  interrupt(): void {
    this.state.cancel();
    this.release();
  }

  zoom(factor: number): void {
    if (this.drag) return;
    this.change({ zoom: this.state.puzzle.crop.zoom * Math.sqrt(factor) });
    clearTimeout(this.wheelTimer);
    this.wheelTimer = setTimeout(() => this.release(), WHEEL_PAUSE);
  }

  keyDown(key: KeyPress): boolean {
    const { puzzle, isInGesture } = this.state;
    const steps = arrowSteps(key);
    if (isInGesture && (key.name === 'Escape' || historyStep(key))) this.interrupt();
    else if (this.drag || key.command) return false;
    else if (steps) this.shift(puzzle, { x: KEY_STEP.move * steps.x, y: KEY_STEP.move * steps.y });
    else if (zoomSteps(key) !== 0) this.change({ zoom: puzzle.crop.zoom * KEY_STEP.zoom ** zoomSteps(key) });
    else return false;
    return true;
  }

  keyUp(): void {
    if (!this.drag) this.release();
  }

  /** Shows the crop so changed, as far as the picture goes. */
  change(change: Partial<PictureCrop>): void {
    const { puzzle } = this.state;
    const picture = this.picture();
    const zoom = storable(change.zoom ?? puzzle.crop.zoom, PUZZLE_LIMITS.zoom);
    const { x, y } = centreOf(croppedPart(picture, { ...puzzle, crop: { ...puzzle.crop, ...change, zoom } }));
    const crop = { x: storable(x / picture.width, SHARE), y: storable(y / picture.height, SHARE), zoom };
    this.state.show({ ...puzzle, crop });
  }

  /** Pushes the picture by so many cells from where it lies in `puzzle`. */
  private shift(puzzle: PuzzleFile, cells: Point): void {
    const picture = this.picture();
    const part = croppedPart(picture, puzzle);
    const pixelsPerCell = (part.right - part.left) / puzzle.grid.columns;
    const { x, y } = centreOf(part);
    this.change({
      x: (x - cells.x * pixelsPerCell) / picture.width,
      y: (y - cells.y * pixelsPerCell) / picture.height,
    });
  }
}

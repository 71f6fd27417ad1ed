import { distance } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { arrowSteps, zoomSteps } from '../../canvas/input';
import type { Pointer } from '../../canvas/input';
import { boxBetween, centreOf, contains, cornersOf } from '../../canvas/viewport';
import { nearestHandle } from '../model/handles';
import { UndoHistory } from '../../canvas/undo-history';
import { ARROW_KEYS } from '../model/keys';
import type { KeyBinding } from '../model/keys';
import { BLANK_SHEET } from '../model/stage';
import type { DragHandler, Painter } from '../model/interaction';
import type { Mode, ModeHost } from '../model/mode';
import { paintFrame } from '../paint/handles';

const SCALE_PER_KEY = 1.02;
/** In pixels: a smaller picture's corners could not be told apart. */
const LEAST_DIAGONAL = 24;

/** Places the picture behind the piece. It lies in the file's units, so it stays with the outline. */
export class PlacePictureMode implements Mode {
  readonly label = 'Move and scale';
  private boxes = new UndoHistory(BLANK_SHEET);
  readonly draft = this;

  readonly keys: readonly KeyBinding[] = [
    {
      does: 'Move the picture',
      how: 'Drag it, or the arrow keys',
      keys: ARROW_KEYS,
      run: (key) => this.place(this.shifted(this.box, arrowSteps(key) ?? { x: 0, y: 0 })),
    },
    {
      does: 'Scale it',
      how: 'Drag a corner, or + and −',
      keys: ['+', '=', '-'],
      run: (key) => this.place(scaled(this.box, SCALE_PER_KEY ** zoomSteps(key), centreOf(this.box))),
    },
    { does: 'Finish', how: 'Enter', keys: ['Enter'], run: () => this.host.leave() },
  ];

  constructor(private readonly host: ModeHost) {}

  get isAvailable(): boolean {
    return this.host.backdrop !== undefined;
  }

  press(start: Pointer): DragHandler | undefined {
    const { box, corners, host } = this;
    const corner = nearestHandle(corners, start);
    if (!corner && !contains(box, host.projection.toFile(start))) return undefined;
    const opposite = corner && corners[(corners.indexOf(corner) + 2) % 4];
    const boxFor = (pointer: Point): Box => {
      if (!opposite) return this.shifted(box, { x: pointer.x - start.x, y: pointer.y - start.y });
      const diagonal = Math.max(LEAST_DIAGONAL, distance(pointer, opposite));
      return scaled(box, diagonal / distance(start, opposite), host.projection.toFile(opposite));
    };
    return {
      move: (pointer) => (host.backdrop = boxFor(pointer)),
      drop: () => this.place(this.box, box),
      cancel: () => (host.backdrop = box),
    };
  }

  cursor(pointer: Pointer): string {
    if (nearestHandle(this.corners, pointer)) return 'nwse-resize';
    return contains(this.box, this.host.projection.toFile(pointer)) ? 'move' : 'default';
  }

  paint(painter: Painter): void {
    const { corners } = this;
    paintFrame(painter, boxBetween(corners[0], corners[2]), corners);
  }

  private get box(): Box {
    return this.host.backdrop ?? BLANK_SHEET;
  }

  /** On the screen, in turn around the picture. */
  private get corners(): Point[] {
    return cornersOf(this.box).map((corner) => this.host.projection.toScreen(corner));
  }

  /** One undo step. Another picture starts another history. */
  private place(box: Box, before = this.box): void {
    if (this.boxes.value !== before) this.boxes = new UndoHistory(before);
    this.boxes.push(box);
    this.host.backdrop = box;
  }

  step(direction: 'undo' | 'redo'): boolean {
    if (this.boxes.value !== this.box) return false;
    this.boxes[direction]();
    this.host.backdrop = this.boxes.value;
    return true;
  }

  private shifted(box: Box, pixels: Point): Box {
    const { x, y } = this.host.projection.offsetInFile(pixels);
    return { left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y };
  }
}

function scaled(box: Box, factor: number, pivot: Point): Box {
  const [first, , opposite] = cornersOf(box).map(({ x, y }) => ({
    x: pivot.x + (x - pivot.x) * factor,
    y: pivot.y + (y - pivot.y) * factor,
  }));
  return boxBetween(first, opposite);
}

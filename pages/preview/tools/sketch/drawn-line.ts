import * as v from 'valibot';
import { UndoHistory } from '../../../canvas/undo-history';
import type { UnfinishedWork } from '../../model/interaction';
import type { Snapped } from '../../model/snapping';
import { STORED_NUMBER } from '../../model/stored';
import type { SketchAnchor } from './line';

export const MODES = {
  straight: 'Straight',
  smooth: 'Smooth',
  freehand: 'Freehand',
  magnetic: 'Magnetic',
} as const;
export type SketchMode = keyof typeof MODES;
export const MODE_LIST = Object.keys(MODES) as SketchMode[];

const STORED_POINT = v.object({ x: STORED_NUMBER, y: STORED_NUMBER });
const STORED_SKETCH = v.object({
  points: v.array(
    v.object({
      ...STORED_POINT.entries,
      smooth: v.optional(v.boolean()),
      via: v.optional(v.array(STORED_POINT)),
    }),
  ),
  mode: v.optional(v.picklist(MODE_LIST)),
});

/** A line that is not in the text yet, with an undo and a stored form of its own. */
export class DrawnLine implements UnfinishedWork {
  history = new UndoHistory<readonly SketchAnchor[]>([]);
  /** Where the next point would go. */
  tip: Snapped | undefined;

  constructor(public mode: SketchMode) {}

  /** In the file's units. */
  get anchors(): readonly SketchAnchor[] {
    return this.history.value;
  }

  get isStarted(): boolean {
    return this.anchors.length > 0;
  }

  step(direction: 'undo' | 'redo'): boolean {
    const before = this.anchors;
    this.history[direction]();
    return this.anchors !== before;
  }

  /** If placing it was the last step, that step is undone, so that Ctrl+Z goes on back. */
  removeLast(): void {
    const { history, anchors } = this;
    if (history.previous?.length === anchors.length - 1) history.undo();
    else if (anchors.length > 0) history.push(anchors.slice(0, -1));
  }

  /** Ends the line for good: no undo brings it back. */
  reset(): void {
    this.history = new UndoHistory<readonly SketchAnchor[]>([]);
    this.tip = undefined;
  }

  save(): { readonly points: readonly SketchAnchor[]; readonly mode: SketchMode } {
    return { points: this.anchors, mode: this.mode };
  }

  /** Each anchor becomes an undo step again. */
  restore(saved: unknown): void {
    if (!v.is(STORED_SKETCH, saved)) return;
    this.mode = saved.mode ?? this.mode;
    saved.points.forEach((_, index) => this.history.push(saved.points.slice(0, index + 1)));
  }
}

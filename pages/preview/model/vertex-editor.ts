import type { Intent } from '../../../core/edit/intent';
import { vertexAt, vertexCount } from '../../../core/geometry/polygon';
import type { Point } from '../../../core/geometry/polygon';
import { CORNER_SLOTS } from '../../../core/template/corners';
import { boxGesture, cornerGesture, insertGesture, moveGesture, nudged } from './gestures';
import type { Draft, Gesture } from './gestures';
import { layOutHandles, targetAt } from './handles';
import type { Target } from './handles';
import { arrowSteps } from './input';
import type { Grip, Key, Pointer, Tool } from './input';
import { followSelection } from './outline';
import type { Outline, Selection } from './outline';
import type { Surface } from './surface';

export interface EditorHost {
  readonly surface: () => Surface;
  /** The host answers with `finishEdit`. */
  readonly edit: (intent: Intent) => void;
  /** The user chose these vertices in the picture. */
  readonly selected: (selection: Selection) => void;
  /** Brings a place, in the file's units, into sight. */
  readonly reveal: (point: Point) => void;
}

const NOTHING: Selection = new Set();

/** Selects vertices, and turns gestures and keys into intents. It never changes the outline itself. */
export class VertexEditor implements Tool {
  /** In the order of choosing, so the last is where the keys carry on from. */
  selection = NOTHING;
  /** Shown in place of the text's state, from a gesture's start until the text has caught up. */
  private draft: Draft | undefined;
  private nudge: { readonly start: Draft; readonly steps: Point } | undefined;
  private selectionAfterEdit: Selection | undefined;
  private laidOut: { readonly draft: Draft; readonly surface: Surface } | undefined;

  constructor(
    public outline: Outline,
    private readonly host: EditorHost,
  ) {}

  get isDrafting(): boolean {
    return this.draft !== undefined;
  }

  get state(): Draft {
    if (this.draft) return this.draft;
    const { outline, selection, laidOut } = this;
    const surface = this.host.surface();
    const isCurrent =
      laidOut?.surface === surface &&
      laidOut.draft.outline === outline &&
      laidOut.draft.selection === selection;
    if (isCurrent) return laidOut.draft;
    this.laidOut = {
      surface,
      draft: { outline, selection, handles: layOutHandles(outline, selection, surface) },
    };
    return this.laidOut.draft;
  }

  /** The text has changed. */
  load(outline: Outline): void {
    this.selection = followSelection(this.selection, this.outline.points, outline.points);
    this.outline = outline;
    this.abandon();
  }

  finishEdit(applied: boolean): void {
    const count = vertexCount(this.outline.points);
    if (applied && this.selectionAfterEdit) {
      this.select([...this.selectionAfterEdit].filter((vertex) => vertex < count));
    }
    this.selectionAfterEdit = undefined;
    this.abandon();
  }

  abandon(): void {
    this.draft = this.nudge = undefined;
  }

  targetAt(point: Point): Target | undefined {
    return targetAt(this.state.handles, point);
  }

  press(pointer: Pointer): Grip | undefined {
    const { state } = this;
    const surface = this.host.surface();
    const target = this.targetAt(pointer);
    if (target?.kind === 'vertex') {
      const { vertex } = target.handle;
      const isHeld = this.selection.has(vertex);
      const selection = isHeld ? this.selection : new Set([...(pointer.shift ? this.selection : []), vertex]);
      const gesture = moveGesture({ ...state, selection }, target.handle, pointer, surface);
      return this.grip(gesture, () => {
        if (!pointer.shift) this.select([vertex]);
        else this.select([...selection].filter((other) => !isHeld || other !== vertex));
      });
    }
    if (pointer.shift) return this.grip(boxGesture(state, pointer, surface));
    if (target?.kind === 'label') {
      return this.grip(cornerGesture(state, target.label, pointer), () => this.select([target.label.vertex]));
    }
    if (!target) return undefined;
    return this.grip(insertGesture(state, target.handle, pointer, surface), () => {
      this.insertAfter(target.handle.vertex);
    });
  }

  click(): void {
    this.select([]);
  }

  /** A context menu acts on the vertex that it was opened on. */
  aimMenu(point: Point): void {
    const target = this.targetAt(point);
    if (!target) return;
    const { vertex } = target.kind === 'label' ? target.label : target.handle;
    if (!this.selection.has(vertex)) this.select([vertex]);
  }

  key(key: Key): boolean {
    const count = vertexCount(this.outline.points);
    if (key.command) {
      if (key.name === 'a') this.select(new Uint8Array(count).keys());
      return key.name === 'a';
    }
    const last = [...this.selection].at(-1);
    if (key.name === 'n' || key.name === 'p') {
      const step = key.name === 'n' ? 1 : count - 1;
      this.walkTo(last === undefined ? 0 : (last + step) % count, key.shift);
      return true;
    }
    return last !== undefined && this.actOnSelection(key, last);
  }

  /** Arrow keys held down, however long, make one edit when they are let go. */
  finishNudge(): void {
    if (!this.nudge) return;
    this.nudge = undefined;
    this.commitDraft();
  }

  private actOnSelection(key: Key, last: number): boolean {
    const steps = arrowSteps(key);
    const slot = CORNER_SLOTS.find((candidate) => key.name === String(candidate + 1));
    if (steps) this.nudgeBy(steps);
    else if (slot !== undefined) this.commit({ kind: 'makeCorner', vertex: last, slot }, this.selection);
    else if (key.name === 'i' || key.name === 'Insert') this.insertAfter(last);
    else if (key.name === 'Delete' || key.name === 'Backspace') {
      this.commit({ kind: 'delete', vertices: [...this.selection].sort((a, b) => a - b) }, NOTHING);
    } else if (key.name === 'Escape') this.select([]);
    else return false;
    return true;
  }

  private walkTo(vertex: number, extend = false): void {
    const kept = extend ? [...this.selection].filter((other) => other !== vertex) : [];
    this.select([...kept, vertex]);
    this.host.reveal(vertexAt(this.outline.points, vertex));
  }

  private nudgeBy(more: Point): void {
    const { start, steps } = this.nudge ?? { start: this.state, steps: { x: 0, y: 0 } };
    this.nudge = { start, steps: { x: steps.x + more.x, y: steps.y + more.y } };
    this.draft = nudged(start, this.nudge.steps, this.host.surface());
  }

  private insertAfter(after: number): void {
    this.commit({ kind: 'insert', after }, new Set([after + 1]));
  }

  private grip(gesture: Gesture, click?: () => void): Grip {
    return {
      click,
      move: (pointer) => {
        this.draft = gesture(pointer);
      },
      drop: () => this.commitDraft(),
      cancel: () => this.abandon(),
    };
  }

  private commitDraft(): void {
    if (!this.draft) return;
    const { intent, selection } = this.draft;
    if (intent) {
      this.commit(intent(), selection);
    } else {
      this.abandon();
      this.select(selection);
    }
  }

  private commit(intent: Intent, selectionAfter: Selection): void {
    this.selectionAfterEdit = selectionAfter;
    this.host.edit(intent);
  }

  private select(vertices: Iterable<number>): void {
    this.selection = new Set(vertices);
    this.host.selected(this.selection);
  }
}

import assert from 'node:assert/strict';
import type { Point } from '../../../core/geometry/polygon';
import type { Corners } from '../../../core/template/corners';
import type { PageMessage, PageSnapshot } from '../../../pages/preview/messages';
import { Controls } from '../../../pages/preview/model/controls';
import type { Key, Pointer } from '../../../pages/preview/model/input';
import { Session } from '../../../pages/preview/model/session';

export const UNIT_SQUARE = [0, 0, 1, 0, 1, 1, 0, 1];

export function snapshotOf(points: ArrayLike<number>, corners: Corners | null, version = 1): PageSnapshot {
  const ids = Float64Array.from({ length: points.length / 2 }, (_, vertex) => vertex + 1);
  return {
    version,
    title: 'Test',
    author: null,
    blank: false,
    ids,
    points: Float64Array.from(points),
    corners,
    crossings: new Float64Array(),
    problems: [],
    obstacle: null,
  };
}

/** A preview without its DOM. In the neighbours view a cell is 200 pixels wide. */
export class Rig {
  readonly posted: PageMessage[] = [];
  readonly warnings: string[] = [];
  readonly session = new Session({
    post: (message) => this.posted.push(message),
    warn: (text) => this.warnings.push(text),
  });
  readonly controls = new Controls(this.session);

  constructor(points: ArrayLike<number> = UNIT_SQUARE, corners: Corners | null = [0, 1, 2, 3]) {
    this.controls.resize({ width: 632, height: 632 });
    this.controls.load(snapshotOf(points, corners));
  }

  get intents() {
    return this.posted.flatMap((message) => (message.type === 'edit' ? [message.intent] : []));
  }

  get shown() {
    assert.ok(this.session.editor);
    return this.session.editor.state;
  }

  get selection() {
    return [...this.shown.selection];
  }

  /** Where a place in the file's units is on the screen, plus some pixels. */
  at(x: number, y: number, right = 0, down = 0): Point {
    const point = this.session.surface.toScreen({ x, y });
    return { x: point.x + right, y: point.y + down };
  }

  click(pointer: Pointer) {
    this.controls.press(pointer);
    this.controls.release();
  }

  /** Drags without letting go. */
  pull(from: Pointer, to: Pointer) {
    this.controls.press(from);
    this.controls.move({ ...to, x: from.x + 20, y: from.y + 20 });
    this.controls.move(to);
  }

  drag(from: Pointer, to: Pointer) {
    this.pull(from, to);
    this.controls.release();
  }

  press(name: string, modifiers: Partial<Key> = {}) {
    const handled = this.controls.keyDown({ name, ...modifiers });
    if (name.startsWith('Arrow')) this.controls.arrowsReleased();
    return handled;
  }

  /** Answers an edit as the host does. */
  answer(points: ArrayLike<number>, corners: Corners | null = [0, 1, 2, 3]) {
    this.controls.load(snapshotOf(points, corners, (this.session.snapshot?.version ?? 0) + 1));
    this.controls.finishEdit(null);
  }
}

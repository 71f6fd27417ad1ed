import assert from 'node:assert/strict';
import type { Point } from '../../../core/geometry/polygon';
import type { Corners } from '../../../core/template/corners';
import type { PageMessage, PageSnapshot } from '../../../pages/preview/messages';
import { InputRouter } from '../../../pages/preview/model/input-router';
import type { KeyPress, Pointer } from '../../../pages/canvas/input';
import { Session } from '../../../pages/preview/model/session';
import { TOOLS } from '../../../pages/preview/tools/tools';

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
    thinParts: [],
    measures: null,
    problems: [],
    guess: null,
    obstacle: null,
  };
}

/** A preview without its DOM. In the neighbours view a cell is 200 pixels wide. */
export class Rig {
  readonly posted: PageMessage[] = [];
  readonly warnings: string[] = [];
  readonly session = new Session(
    TOOLS,
    (message) => this.posted.push(message),
    (text) => this.warnings.push(text),
  );
  readonly input = new InputRouter(this.session);

  constructor(points: ArrayLike<number> = UNIT_SQUARE, corners: Corners | null = [0, 1, 2, 3]) {
    this.input.resize({ width: 632, height: 632 });
    this.input.load(snapshotOf(points, corners));
  }

  get intents() {
    return this.posted.flatMap((message) => (message.type === 'edit' ? [message.intent] : []));
  }

  get shown() {
    assert.ok(this.session.state);
    return this.session.state;
  }

  tool(id: string) {
    return this.session.tools.find((tool) => tool.id === id)!;
  }

  pick(id: string) {
    this.session.pick(this.tool(id));
  }

  get selection() {
    return [...this.shown.selection];
  }

  /** Where a place in the file's units is on the screen, plus some pixels. */
  at(x: number, y: number, right = 0, down = 0): Point {
    const point = this.session.projection.toScreen({ x, y });
    return { x: point.x + right, y: point.y + down };
  }

  click(pointer: Pointer) {
    this.input.press(pointer);
    this.input.release();
  }

  /** Drags without letting go. */
  pull(from: Pointer, to: Pointer) {
    this.input.press(from);
    this.input.move({ ...to, x: from.x + 20, y: from.y + 20 });
    this.input.move(to);
  }

  drag(from: Pointer, to: Pointer) {
    this.pull(from, to);
    this.input.release();
  }

  press(name: string, modifiers: Partial<KeyPress> = {}) {
    const handled = this.input.keyDown({ name, ...modifiers });
    this.input.keyUp();
    return handled;
  }

  /** Answers an edit as the host does. */
  answer(points: ArrayLike<number>, corners: Corners | null = [0, 1, 2, 3]) {
    this.input.load(snapshotOf(points, corners, (this.session.editor.snapshot?.version ?? 0) + 1));
    this.input.finishEdit(null);
  }
}

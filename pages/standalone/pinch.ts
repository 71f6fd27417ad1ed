import { distance } from '../../core/geometry/polygon';
import type { Point } from '../../core/geometry/polygon';

/** One step of two fingers, in the pane's pixels. */
export interface Pinch {
  readonly factor: number;
  readonly from: Point;
  readonly to: Point;
}

/** Calls back as the second finger lands, with a step that changes nothing, and then at each move. */
export function listenForPinch(pane: HTMLElement, listener: (step: Pinch) => void): void {
  const fingers = new Map<number, Point>();
  const middle = ([a, b]: Point[]): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const follow = ({ pointerType, pointerId, clientX, clientY }: PointerEvent): void => {
    if (pointerType !== 'touch') return;
    const { left, top } = pane.getBoundingClientRect();
    const earlier = [...fingers.values()];
    const now = [...fingers.set(pointerId, { x: clientX - left, y: clientY - top }).values()];
    if (now.length !== 2) return;
    const before = earlier.length === 2 ? earlier : now;
    const factor = Math.max(1, distance(now[0], now[1])) / Math.max(1, distance(before[0], before[1]));
    listener({ factor, from: middle(before), to: middle(now) });
  };
  pane.addEventListener('pointerdown', follow);
  pane.addEventListener('pointermove', follow);
  for (const type of ['pointerup', 'pointercancel'] as const) {
    pane.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
}

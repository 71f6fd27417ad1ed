/** The user's input, freed of the DOM. */
import type { Point } from '../../core/geometry/polygon';

/** In CSS pixels from the pane's top-left. */
export interface Pointer extends Point {
  readonly shift?: boolean;
  /** The key that suspends snapping is down. */
  readonly free?: boolean;
}

export interface KeyPress {
  /** As `KeyboardEvent.key`, with single letters in lower case, and Latin whatever the layout. */
  readonly name: string;
  readonly shift?: boolean;
  /** Ctrl, or Cmd on a Mac. */
  readonly command?: boolean;
}

/** What takes a pane's events: the preview's tools, or a game's player. */
export interface PaneInput {
  /** Set while a press is being dragged. */
  readonly drag: unknown;
  press(start: Pointer, pansOnly: boolean): void;
  /** Undefined when the pointer leaves the pane. */
  move(pointer: Pointer | undefined): void;
  release(): void;
  interrupt(): void;
  zoom(factor: number, anchor?: Point): void;
  /** False leaves the key to the editor around the page. */
  keyDown(key: KeyPress): boolean;
  openMenu?(point: Point): void;
  keyUp?(): void;
}

const ARROWS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** An arrow key's steps on the screen: one, or ten with Shift. Undefined for another key. */
export function arrowSteps({ name, shift }: KeyPress): Point | undefined {
  const arrow = ARROWS[name];
  const steps = shift ? 10 : 1;
  return arrow && { x: arrow.x * steps, y: arrow.y * steps };
}

/** 1 for the key that enlarges, -1 for the one that shrinks, else 0. */
export function zoomSteps({ name, command }: KeyPress): number {
  if (command) return 0;
  return name === '+' || name === '=' ? 1 : name === '-' ? -1 : 0;
}

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. */
export function historyStep({ name, shift, command }: KeyPress): 'undo' | 'redo' | undefined {
  if (!command || (name !== 'z' && name !== 'y')) return undefined;
  return name === 'z' && !shift ? 'undo' : 'redo';
}

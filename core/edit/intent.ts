import type { Point } from '../geometry/polygon';
import type { CornerSlot, Corners } from '../template/corners';
import type { Replacement } from './replace';

/**
 * What the user wants done to a template, by a gesture or a command. Vertices count from 0.
 * Coordinates are the file's own, already rounded as they should be written.
 */
export type Intent =
  | { readonly kind: 'move'; readonly moves: readonly VertexMove[] }
  /** Without `at`, the vertex goes in the middle of the edge. */
  | { readonly kind: 'insert'; readonly after: number; readonly at?: Point }
  | { readonly kind: 'delete'; readonly vertices: readonly number[] }
  | ({ readonly kind: 'replace' } & Replacement)
  | { readonly kind: 'makeCorner'; readonly vertex: number; readonly slot: CornerSlot }
  | { readonly kind: 'pickCorners' }
  | { readonly kind: 'startAtTopLeft' }
  | { readonly kind: 'reverse' }
  | { readonly kind: 'flip'; readonly direction: 'horizontal' | 'vertical' }
  | { readonly kind: 'turn' }
  | { readonly kind: 'normalize' }
  | { readonly kind: 'round'; readonly decimals: number }
  /** Leaves at most so many `vertices`: of those that it is `among`, by default all. */
  | { readonly kind: 'simplify'; readonly vertices: number; readonly among?: readonly number[] }
  /** For these two, no vertices means the whole outline. Degrees run clockwise. */
  | { readonly kind: 'smooth'; readonly vertices: readonly number[] }
  | { readonly kind: 'rotate'; readonly vertices: readonly number[]; readonly degrees: number }
  | { readonly kind: 'addKnob'; readonly vertices: readonly number[]; readonly form: KnobForm }
  /** `half` is the one that is kept. */
  | { readonly kind: 'makeSymmetric'; readonly half: Half }
  /** `width` is in cells. */
  | { readonly kind: 'thicken'; readonly width: number }
  /**
   * Replaces all rows with x0, y0, x1, y1…, keeping the metadata. Without `corners`, the outline is
   * made to run clockwise and gets the best four.
   */
  | { readonly kind: 'setOutline'; readonly points: readonly number[]; readonly corners?: Corners };

export type KnobForm = 'tab' | 'socket';

export const HALVES = ['left', 'right', 'top', 'bottom'] as const;
export type Half = (typeof HALVES)[number];

export interface VertexMove extends Point {
  readonly vertex: number;
}

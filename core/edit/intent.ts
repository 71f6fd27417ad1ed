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
  | { readonly kind: 'simplify'; readonly vertices: number }
  /**
   * Replaces all rows with x0, y0, x1, y1…, keeping the metadata. Without `corners`, the outline is
   * made to run clockwise and gets the best four.
   */
  | { readonly kind: 'setOutline'; readonly points: readonly number[]; readonly corners?: Corners };

export interface VertexMove extends Point {
  readonly vertex: number;
}

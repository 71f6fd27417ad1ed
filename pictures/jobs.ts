/** What the worker is asked to do, and what it answers. */
import type { Pixels } from '../core/geometry/pixels';
import type { Box } from '../core/geometry/polygon';
import type { Shape } from '../core/trace/piece';
import type { TraceSettings } from '../core/trace/settings';

export interface DecodeJob {
  readonly kind: 'decode';
  readonly bytes: Uint8Array;
  readonly shorterSide: number;
}

export interface ImportRequest extends TraceSettings {
  readonly bytes: Uint8Array;
  /** Without its folder. It gives the title, if none is given. */
  readonly fileName: string;
  readonly title?: string;
  readonly author?: string;
}

export interface ImportJob extends ImportRequest {
  readonly kind: 'import';
}

export interface Imported {
  /** A clean template. */
  readonly text: string;
  readonly shape: Shape;
  /** For the user: what was left out or assumed. */
  readonly notes: readonly string[];
  /** Absent for a point list. */
  readonly picture?: TracedPicture;
}

export interface TracedPicture {
  readonly kind: 'png' | 'jpeg' | 'svg';
  /** The page, in the template's units. */
  readonly box: Box;
  /** The one given, or else the one chosen. */
  readonly threshold: number;
}

export type Job = DecodeJob | ImportJob;

export interface Results {
  readonly decode: Pixels;
  readonly import: Imported;
}

export type Answer<Result> = { readonly result: Result } | { readonly refusal: string };

import type { Corners } from '../template/corners';
import type { RuleCode, Severity } from './rules';

/** All that a picture needs to know of one version of a document, as plain JSON. */
export interface Snapshot {
  readonly version: number;
  readonly title: string | null;
  readonly author: string | null;
  /** The text holds nothing but blanks. */
  readonly blank: boolean;
  /** Each row's line, from 0. */
  readonly lines: readonly number[];
  /** Each row's id as written, or its position where it has none. */
  readonly ids: readonly number[];
  /** x0, y0, x1, y1… in the file's units. Null while a row lacks a coordinate. */
  readonly points: readonly number[] | null;
  /** Null unless they name four vertices in turn. */
  readonly corners: Corners | null;
  /** x0, y0, x1, y1… of places where the outline meets itself, in the file's units. */
  readonly crossings: readonly number[];
  /** At the user's levels, errors first. */
  readonly problems: readonly SnapshotProblem[];
  /** Why there is no outline to draw, whatever the user's levels; null if there is one. */
  readonly obstacle: SnapshotProblem | null;
}

export interface SnapshotProblem {
  readonly code: RuleCode;
  readonly severity: Severity;
  readonly message: string;
  /** From 0. */
  readonly line: number;
  readonly character: number;
}

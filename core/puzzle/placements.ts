import type { Cell } from './cut';

/** A template's place on a board. */
export interface FunPlacement extends Cell {
  readonly template: number;
}

/** What the tracer has to say. */
import { plural } from '../../core/check/words';
import type { Box, Point } from '../../core/geometry/polygon';
import type { TraceNote } from '../notes';

export const LEAK_CLOSED: TraceNote = { message: 'A gap in the outline was closed.', remedies: [] };

export const ONE_DRAWING: TraceNote = {
  message:
    'Only one drawing was found. Drawings that lie close together count as one, unless less is joined.',
  remedies: ['join'],
};

export const DROPPED_INSIDE: TraceNote = {
  message: 'A point to drop is still inside the outline, as it is in a hole that is filled.',
  remedies: ['holes'],
};

export function nothingDroppedNote(point: Point): TraceNote {
  return { message: `There is nothing to drop at ${describePoint(point)}.`, remedies: [] };
}

export function sheetNote(drawings: number): TraceNote {
  return { message: `The picture looks like a sheet of ${drawings} drawings.`, remedies: ['split', 'keep'] };
}

/** `share` is of the ink, and `needed` is the joining that would keep all, in percent. */
export function leftOutNote(parts: number, share: number, needed: number): TraceNote {
  const what = parts === 1 ? '1 part that lies' : `${parts} parts that lie`;
  const advice = needed <= 100 ? ` Join gaps of ${needed}% to keep everything.` : '';
  return {
    message: `Left out ${what} too far from the rest (${percent(share)} of the ink).${advice}`,
    remedies: advice ? ['join'] : [],
  };
}

export function marksLeftOutNote(marks: number): TraceNote {
  return { message: `Left out ${plural(marks, 'mark')} too small or too thin to be a piece.`, remedies: [] };
}

export function holesNote(filled: number): TraceNote {
  const what = filled === 1 ? '1 hole stays filled: it is' : `${filled} holes stay filled: they are`;
  return { message: `${what} too small for a slit, or walled by mere lines.`, remedies: [] };
}

export function percent(share: number): string {
  return share < 0.01 ? 'under 1%' : `${Math.round(100 * share)}%`;
}

export function describePoint({ x, y }: Point): string {
  return [x, y].map((value) => Number(value.toPrecision(6))).join(',');
}

export function describeBox({ left, top, right, bottom }: Box): string {
  return `${describePoint({ x: left, y: top })} to ${describePoint({ x: right, y: bottom })}`;
}

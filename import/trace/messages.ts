/** What the tracer has to say. */
import { plural } from '../../core/check/words';
import type { Box, Point } from '../../core/geometry/polygon';
import type { TraceNote, TraceWarning } from '../notes';

export const GAP_CLOSED: TraceNote = { message: 'A gap in the outline was closed.', remedies: [] };

export const ONE_DRAWING: TraceNote = {
  message:
    'Only one drawing was found. Drawings that lie close together count as one, unless less is joined.',
  remedies: ['join'],
};

export const FRAME_LEFT_OUT: TraceNote = {
  message: 'The frame or the sheet of paper round the drawing was left out.',
  remedies: ['keep'],
};

export const DROPPED_INSIDE: TraceNote = {
  message: 'A point to drop is still inside the outline, as the area under it is too small for a slit.',
  remedies: [],
};

export const PHOTO: TraceWarning = {
  cause: 'photo',
  message: 'The subject does not stand out plainly from its background, so the outline is only a guess.',
  remedies: ['crop', 'keep', 'drop'],
};

export const UNCERTAIN_CUTOUT: TraceWarning = {
  cause: 'photo',
  message: 'Parts of the subject look like its background, so some of the outline is only a guess.',
  remedies: ['keep', 'drop'],
};

export const FRAME: TraceWarning = {
  cause: 'frame',
  message: 'The outline is only the edge of the picture, or of a frame or sheet in it.',
  remedies: ['crop', 'keep'],
};

export const THREAD: TraceWarning = {
  cause: 'thread',
  message: 'The outline is a mere thread: the lines enclose nothing, or their gaps are too wide to close.',
  remedies: ['join', 'threshold'],
};

/** A fragment is less than this share of the ink. */
const FRAGMENT_SHARE = 0.34;

export function fragmentWarning(share: number): TraceWarning | undefined {
  if (share >= FRAGMENT_SHARE) return undefined;
  const message = `The outline holds only ${percent(share)} of the ink.`;
  return { cause: 'fragment', message, remedies: ['join', 'keep', 'split'] };
}

/** `labels` are those of the candidates, of which the first was taken. */
export function ambiguousWarning(labels: readonly string[]): TraceWarning {
  const list = labels.map((label, i) => `${i + 1}, ${label.toLowerCase()}`).join('; ');
  const message = `The picture has more than one likely outline, and the first was taken: ${list}.`;
  return { cause: 'ambiguous', message, remedies: ['candidate', 'keep', 'drop'] };
}

export function nothingDroppedNote(point: Point): TraceNote {
  return { message: `There is nothing to drop at ${spellPoint(point)}.`, remedies: [] };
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

function percent(share: number): string {
  return share < 0.01 ? 'under 1%' : `${Math.round(100 * share)}%`;
}

/** As a flag takes it. */
export function spellPoint({ x, y }: Point): string {
  return [x, y].map((value) => Number(value.toPrecision(6))).join(',');
}

export function describeBox({ left, top, right, bottom }: Box): string {
  return `${spellPoint({ x: left, y: top })} to ${spellPoint({ x: right, y: bottom })}`;
}

/** Which settings made which outline, so that the controls can follow undo and redo. */
import { createHash } from 'node:crypto';
import type { Corners } from '../../core/template/corners';
import type { TraceHistory, TraceStep } from './stored-traces';

const MOST_STEPS = 100;

/** The same for two texts with the same points and corners, however they are written. */
export function fingerprint(outline: { points: Iterable<number> | null; corners: Corners | null }): string {
  return hashOf(JSON.stringify([[...(outline.points ?? [])], outline.corners]));
}

export function hashOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('base64').slice(0, 16);
}

export function currentStep({ steps, current }: TraceHistory): TraceStep {
  return steps[current];
}

/** Whether tracing again would discard the user's own work. */
export function isEditedOutline({ steps }: TraceHistory, outline: string): boolean {
  return !steps.some((step) => step.outline === outline && !step.isEdited);
}

/** Makes the nearest step with that outline current, looking first in the direction of the last change. */
export function followOutline(
  history: TraceHistory,
  outline: string,
  direction: 'back' | 'forward',
): TraceHistory {
  const { steps, current } = history;
  const earlier = steps.findLastIndex((step, index) => index <= current && step.outline === outline);
  const later = steps.findIndex((step, index) => index >= current && step.outline === outline);
  const found = (direction === 'back' ? [earlier, later] : [later, earlier]).find((index) => index >= 0);
  return found === undefined || found === current ? history : { steps, current: found };
}

/** Steps that were undone stay, since reverting the file can bring their outlines back. */
export function addStep(history: TraceHistory, replacedOutline: string, step: TraceStep): TraceHistory {
  const { steps, current } = followOutline(history, replacedOutline, 'back');
  const past = steps.slice(0, current + 1);
  if (steps[current].outline !== replacedOutline) {
    past.push({ ...steps[current], outline: replacedOutline, isEdited: true });
  }
  // Settings that leave the text as it is are no undo step.
  if (step.outline === replacedOutline) past.pop();
  // The first step is always kept, because its outline is the one on disk until the file is saved.
  const kept = [...past, step].toSpliced(1, Math.max(0, past.length + 1 - MOST_STEPS));
  return { steps: [...kept, ...steps.slice(current + 1)].slice(0, MOST_STEPS), current: kept.length - 1 };
}

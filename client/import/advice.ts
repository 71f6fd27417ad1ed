import type { TraceNote } from '../../import/notes';
import type { TraceSettings } from '../../import/settings';

/** Where each setting is in the preview. */
const ADVICE: Partial<Record<keyof TraceSettings, string>> = {
  crop: 'Drag a box round the subject.',
  keep: 'To choose what to keep, press Subject.',
  join: 'Try the Joining slider.',
  threshold: 'Try the Threshold slider.',
  maxVertices: 'Try the Detail slider.',
  minWidth: 'Try the Min. width slider.',
  holes: 'Try Open holes.',
};

/** The note, and the likeliest of the offered controls to change it. */
export function withAdvice({ message, remedies }: TraceNote, offered: readonly string[]): string {
  const remedy = remedies.find((key) => offered.includes(key));
  const advice = remedy && ADVICE[remedy];
  return advice ? `${message} ${advice}` : message;
}

import type { TraceNote } from '../../core/trace/notes';
import type { TraceSettings } from '../../core/trace/settings';

/** How each setting is changed in the preview. */
const GESTURES: Partial<Record<keyof TraceSettings, string>> = {
  crop: 'drag a box round the subject',
  keep: 'click what to keep with the Subject tool',
  join: 'move Joining',
  threshold: 'move Threshold',
  maxVertices: 'raise Detail',
  minWidth: 'raise Min. width',
  holes: 'check Open holes',
};

/** The note, and the likeliest of the offered controls that would change it. */
export function withAdvice({ message, remedies }: TraceNote, offered: readonly string[]): string {
  const gesture = remedies
    .filter((key) => offered.includes(key))
    .flatMap((key) => GESTURES[key] ?? [])
    .at(0);
  return gesture ? `${message} To change that, ${gesture}.` : message;
}

import { Refusal } from '../refusal';
import type { TextEdit } from './text-edit';

export type Attempt =
  | { readonly kind: 'edits'; readonly edits: readonly TextEdit[] }
  | { readonly kind: 'refused'; readonly reason: string };

export function attempt(makeEdits: () => readonly TextEdit[]): Attempt {
  try {
    return { kind: 'edits', edits: makeEdits() };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', reason: error.message };
    throw error;
  }
}

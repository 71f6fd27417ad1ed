import type { TextEdit } from './text-edit';

/** Why an edit or an import cannot be done, in words for the user. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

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

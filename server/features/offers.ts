/** What can be done at a place in the text, before it is put in the protocol's terms. */
import { CodeActionKind } from 'vscode-languageserver';
import { fixAll } from '../../core/check/fix';
import type { Fix } from '../../core/check/finding';
import type { Problem } from '../../core/check/problems';
import { editsFor } from '../../core/edit/edit';
import type { Intent } from '../../core/edit/intent';
import { attempt } from '../../core/edit/attempt';
import type { Attempt } from '../../core/edit/attempt';
import { CORNER_NAMES, CORNER_SLOTS } from '../../core/template/corners';
import type { Span } from '../../core/template/lines';
import { rowsTouching } from '../../core/template/template';
import type { Document } from '../document';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.jigwin`;
export const OFFER_KINDS = [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL];

export interface Offer {
  readonly title: string;
  readonly kind: string;
  readonly problems?: readonly Problem[];
  readonly preferred?: boolean;
  /** Its edits cost little even in the largest file. */
  readonly cheap?: boolean;
  readonly attempt: () => Attempt;
}

export function offersAt(document: Document, span: Span, isWanted: (kind: string) => boolean): Offer[] {
  const { template, problems } = document.report;
  const safeFixes = new Set(problems.flatMap(({ fixes }) => fixes().filter(({ safe }) => safe)));
  const everySafeFix = (): Attempt => ({ kind: 'edits', edits: fixAll(template, document.levels).edits });
  const offers: Offer[] = [];
  if (isWanted(CodeActionKind.QuickFix)) {
    offers.push(...quickFixes(problemsOnLines(document, span)));
    if (safeFixes.size > 1 && offers.some(({ preferred }) => preferred)) {
      offers.push({ title: 'Apply all safe fixes', kind: CodeActionKind.QuickFix, attempt: everySafeFix });
    }
  }
  if (isWanted(CodeActionKind.RefactorRewrite)) offers.push(...refactorings(document, span));
  const mayHaveSafeFix = safeFixes.size > 0 || problems.some(({ code }) => code === 'too-many-problems');
  if (isWanted(FIX_ALL) && mayHaveSafeFix)
    offers.push({ title: 'Fix all', kind: FIX_ALL, attempt: everySafeFix });
  return offers;
}

/** A row is one thing, so the cursor need not be on the very token. */
function problemsOnLines({ report: { template, problems } }: Document, span: Span): Problem[] {
  const { lines } = template;
  const [start, end] = [lines.startOf(lines.lineAt(span.start)), lines.endOf(lines.lineAt(span.end))];
  return problems.filter((problem) => problem.span.start <= end && problem.span.end >= start);
}

function quickFixes(problems: readonly Problem[]): Offer[] {
  const offers = new Map<Fix | string, Offer>();
  for (const problem of problems) {
    for (const fix of problem.fixes()) {
      // Several problems on the corners' line offer the same thing.
      const key = problem.code.includes('corner') ? fix.title : fix;
      offers.set(key, {
        title: fix.title,
        kind: CodeActionKind.QuickFix,
        problems: [...(offers.get(key)?.problems ?? []), problem],
        preferred: fix.safe,
        attempt: () => attempt(fix.edits),
      });
    }
  }
  return [...offers.values()];
}

function refactorings({ template }: Document, { start, end }: Span): Offer[] {
  const [first, past] = rowsTouching(template, start, end);
  if (first === past) return [];
  const offer = (title: string, intent: () => Intent, cheap = false): Offer => ({
    title,
    kind: CodeActionKind.RefactorRewrite,
    cheap,
    attempt: () => editsFor(template, intent()),
  });
  const vertices = (): number[] => Array.from({ length: past - first }, (_, index) => first + index);
  const name = past - first === 1 ? `vertex ${template.rows.ids[first]}` : `${past - first} vertices`;
  const slots = past - first === 1 ? CORNER_SLOTS.filter((slot) => template.corners?.[slot] !== first) : [];
  return [
    offer(`Insert a vertex after vertex ${template.rows.ids[past - 1]}`, () => ({
      kind: 'insert',
      after: past - 1,
    })),
    offer(`Delete ${name}`, () => ({ kind: 'delete', vertices: vertices() })),
    // Without a list to change, the other three would have to be searched for at every move of the cursor.
    ...(template.cornerList?.complete ? slots : []).map((slot) =>
      offer(
        `Make ${name} the ${CORNER_NAMES[slot]} corner`,
        () => ({ kind: 'makeCorner', vertex: first, slot }),
        true,
      ),
    ),
  ];
}

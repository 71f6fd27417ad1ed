/** What can be done at a place in the text, before it is put in the protocol's terms. */
import { CodeActionKind } from 'vscode-languageserver';
import { readyAnswers, unmetNeed } from '../../core/actions/action';
import type { ActionGroup, SelectedRows } from '../../core/actions/action';
import { ACTIONS } from '../../core/actions/actions';
import { problemsAt } from '../../core/check/check';
import { fixAll } from '../../core/check/fix';
import type { Fix } from '../../core/check/finding';
import type { Problem } from '../../core/check/problems';
import type { RuleCode } from '../../core/check/rules';
import { editsFor } from '../../core/actions/intent';
import { attempt } from '../../core/edit/attempt';
import type { Attempt } from '../../core/edit/attempt';
import { CORNER_SLOTS } from '../../core/template/corners';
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
  /** Of making its edits: little even in the largest file, or much even in a small one. Else it goes by the rows. */
  readonly cost?: 'low' | 'high';
  readonly attempt: () => Attempt;
}

const GROUP_COSTS: Partial<Record<ActionGroup, Offer['cost']>> = { corners: 'low', draw: 'high' };
const RULE_COSTS: Partial<Record<RuleCode, Offer['cost']>> = { 'thin-part': 'high' };

export function offersAt(document: Document, span: Span, isWanted: (kind: string) => boolean): Offer[] {
  const { template, problems } = document.report;
  const safeFixes = new Set(problems.flatMap(({ fixes }) => fixes().filter(({ safe }) => safe)));
  const everySafeFix = (): Attempt => ({ kind: 'edits', edits: fixAll(template, document.levels).edits });
  const offers: Offer[] = [];
  if (isWanted(CodeActionKind.QuickFix)) {
    offers.push(...quickFixes(problemsAt(document.report, span)));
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
        cost: RULE_COSTS[problem.code],
        attempt: () => attempt(fix.edits),
      });
    }
  }
  return [...offers.values()];
}

function refactorings({ template }: Document, { start, end }: Span): Offer[] {
  const [first, past] = rowsTouching(template, start, end);
  const count = past - first;
  if (count === 0) return [];
  const { rows, corners, cornerList } = template;
  const selected: SelectedRows = {
    name: count === 1 ? `vertex ${rows.ids[first]}` : `${count} vertices`,
    count,
    lastId: rows.ids[past - 1],
    // Without a list to change, the other three would have to be searched for at every move of the cursor.
    openSlots: cornerList?.complete ? CORNER_SLOTS.filter((slot) => corners?.[slot] !== first) : [],
  };
  const selection = (): number[] => Array.from({ length: count }, (_, index) => first + index);
  return ACTIONS.filter((action) => !unmetNeed(action, count)).flatMap((action) =>
    readyAnswers(action).flatMap((answer) => {
      const title = action.offer?.(selected, answer);
      if (title === undefined) return [];
      return {
        title,
        kind: CodeActionKind.RefactorRewrite,
        cost: GROUP_COSTS[action.group],
        attempt: () => editsFor(template, { kind: 'action', id: action.id, selection: selection(), answer }),
      };
    }),
  );
}

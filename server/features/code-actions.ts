import { CodeActionKind, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { CodeAction, CodeActionContext, CodeActionParams, WorkspaceEdit } from 'vscode-languageserver';
import type { TextEdit } from '../../core/edit/text-edit';
import type { Span } from '../../core/template/lines';
import type { ClientSupport } from '../client-support';
import type { Document } from '../document';
import { toDiagnostic } from './diagnostics';
import { FIX_ALL, offersAt } from './offers';
import type { Offer } from './offers';

/** Editors ask at every move of the cursor. Above this, edits wait until an action is picked. */
const MOST_ROWS_AT_ONCE = 1000;

/** Names an offer, so that it can be found again. */
export interface ActionReference {
  readonly uri: string;
  readonly version: number;
  readonly span: Span;
  readonly kind: string;
  /** Among the offers of its kind. */
  readonly index: number;
}

export function codeActions(
  document: Document,
  { range, context }: CodeActionParams,
  support: ClientSupport,
): CodeAction[] {
  const isWanted = (kind: string): boolean => !context.only || isAskedFor(kind, context);
  const { uri, version, report } = document;
  if (report.foreign) return isWanted(CodeActionKind.QuickFix) ? changeLanguage(document, support) : [];

  const span = document.spanOf(range);
  const isLarge = report.template.entries.count > MOST_ROWS_AT_ONCE;
  const mayDefer = mayDeferEdits(context, support);
  return offersAt(document, span, isWanted).flatMap((offer, _, offers): CodeAction[] => {
    const { kind, cost } = offer;
    const action = toAction(document, offer, support);
    if (mayDefer && (cost ? cost === 'high' : isLarge)) {
      const index = offers.filter((other) => other.kind === kind).indexOf(offer);
      return [{ ...action, data: { uri, version, span, kind, index } satisfies ActionReference }];
    }
    const outcome = offer.attempt();
    if (outcome.kind === 'refused')
      return support.disabledActions ? [{ ...action, disabled: { reason: outcome.reason } }] : [];
    if (outcome.edits.length === 0) return [];
    return [{ ...action, edit: toWorkspaceEdit(document, outcome.edits, support) }];
  });
}

/** Fix All on saving is applied at once, so there is nothing to gain by a second request. */
export function mayDeferEdits(context: CodeActionContext, { resolvesActions }: ClientSupport): boolean {
  return resolvesActions && !isAskedFor(FIX_ALL, context);
}

function isAskedFor(kind: string, { only = [] }: CodeActionContext): boolean {
  return only.some((wanted) => !wanted || `${kind}.`.startsWith(`${wanted}.`));
}

/** The edit of an offer made earlier. If it is refused, the error's message is the reason. */
export function resolveEdit(
  document: Document,
  reference: ActionReference,
  support: ClientSupport,
): WorkspaceEdit {
  const offer = offersAt(document, reference.span, (kind) => kind === reference.kind).at(reference.index);
  if (!offer) throw new ResponseError(LSPErrorCodes.ContentModified, 'This is no longer offered.');
  const outcome = offer.attempt();
  if (outcome.kind === 'refused') throw new ResponseError(LSPErrorCodes.RequestFailed, outcome.reason);
  return toWorkspaceEdit(document, outcome.edits, support);
}

function toAction(
  document: Document,
  { title, kind, problems, preferred }: Offer,
  support: ClientSupport,
): CodeAction {
  return {
    title,
    kind,
    diagnostics: problems?.map((problem) => toDiagnostic(document, problem, support)),
    isPreferred: support.preferredActions ? preferred : undefined,
  };
}

function toWorkspaceEdit(
  document: Document,
  changes: readonly TextEdit[],
  { versionedEdits }: ClientSupport,
): WorkspaceEdit {
  const { uri, version } = document;
  const edits = document.toTextEdits(changes);
  return versionedEdits
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

function changeLanguage(document: Document, support: ClientSupport): CodeAction[] {
  const command = support.changeLanguageCommand;
  if (!command) return [];
  const title = "Change this file's language…";
  const diagnostics = document.report.problems.map((problem) => toDiagnostic(document, problem, support));
  return [
    {
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics,
      command: { title, command, arguments: [document.uri] },
    },
  ];
}

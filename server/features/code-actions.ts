import { CodeActionKind, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { CodeAction, CodeActionParams, Command, WorkspaceEdit } from 'vscode-languageserver';
import type { TextEdit } from '../../core/edit/text-edit';
import type { Span } from '../../core/template/lines';
import type { Abilities } from '../abilities';
import type { Document } from '../document';
import { toDiagnostic } from './diagnostics';
import { FIX_ALL, offersAt } from './offers';
import type { Offer } from './offers';

/** For a client whose code actions can only be commands. */
export const APPLY_ACTION_COMMAND = 'jigwin.server.applyAction';

/** Editors ask at every move of the cursor. Above this, edits wait until an action is picked. */
const MOST_ROWS_AT_ONCE = 1000;

/** Names an offer, so that it can be found again. */
export interface Ticket {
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
  abilities: Abilities,
): (CodeAction | Command)[] {
  const isWanted = (kind: string): boolean =>
    context.only?.some((only) => !only || `${kind}.`.startsWith(`${only}.`)) ?? true;
  const { uri, version, report } = document;
  if (report.foreign) return isWanted(CodeActionKind.QuickFix) ? changeLanguage(document, abilities) : [];

  const span = document.spanOf(range);
  const isLarge = report.template.entries.count > MOST_ROWS_AT_ONCE;
  return offersAt(document, span, isWanted).flatMap((offer, _, offers): (CodeAction | Command)[] => {
    const { title, kind } = offer;
    const ticket: Ticket = {
      uri,
      version,
      span,
      kind,
      index: offers.filter((other) => other.kind === kind).indexOf(offer),
    };
    const action = toAction(document, offer, abilities);
    const askedFor = kind === FIX_ALL && context.only !== undefined;
    if (isLarge && abilities.resolvesActions && !offer.cheap && !askedFor)
      return [{ ...action, data: ticket }];

    const outcome = offer.attempt();
    if (outcome.kind === 'refused')
      return abilities.disabledActions ? [{ ...action, disabled: { reason: outcome.reason } }] : [];
    if (outcome.edits.length === 0) return [];
    if (abilities.needsActionCommands) return [{ title, command: APPLY_ACTION_COMMAND, arguments: [ticket] }];
    return [{ ...action, edit: toWorkspaceEdit(document, outcome.edits, abilities) }];
  });
}

/** The edit of an offer made earlier. An editor shows the error's message if there is none to be had. */
export function redeem(document: Document | undefined, ticket: Ticket, abilities: Abilities): WorkspaceEdit {
  const offer =
    document?.version === ticket.version &&
    offersAt(document, ticket.span, (kind) => kind === ticket.kind).at(ticket.index);
  if (!offer)
    throw new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed since this was offered.');
  const outcome = offer.attempt();
  if (outcome.kind === 'refused') throw new ResponseError(LSPErrorCodes.RequestFailed, outcome.reason);
  return toWorkspaceEdit(document, outcome.edits, abilities);
}

function toAction(
  document: Document,
  { title, kind, problems, preferred }: Offer,
  abilities: Abilities,
): CodeAction {
  return {
    title,
    kind,
    diagnostics: problems?.map((problem) => toDiagnostic(document, problem, abilities)),
    isPreferred: abilities.preferredActions ? preferred : undefined,
  };
}

function toWorkspaceEdit(
  document: Document,
  changes: readonly TextEdit[],
  { versionedEdits }: Abilities,
): WorkspaceEdit {
  const { uri, version } = document;
  const edits = document.toTextEdits(changes);
  return versionedEdits
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

function changeLanguage(document: Document, abilities: Abilities): CodeAction[] {
  const command = abilities.changeLanguageCommand;
  if (!command) return [];
  const title = "Change this file's language…";
  const diagnostics = document.report.problems.map((problem) => toDiagnostic(document, problem, abilities));
  return [
    {
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics,
      command: { title, command, arguments: [document.uri] },
    },
  ];
}

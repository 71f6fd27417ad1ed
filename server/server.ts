/** Wiring only: which request goes to which feature. */
import {
  DocumentDiagnosticReportKind,
  ErrorCodes,
  LSPErrorCodes,
  PositionEncodingKind,
  ResponseError,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import type {
  CancellationToken,
  Connection,
  ServerCapabilities,
  TextDocumentIdentifier,
} from 'vscode-languageserver';
import { takeSnapshot } from '../core/check/snapshot';
import { format } from '../core/edit/format';
import { version } from '../package.json';
import { abilitiesOf } from './abilities';
import type { Abilities } from './abilities';
import type { Document } from './document';
import { APPLY_ACTION_COMMAND, codeActions, redeem } from './features/code-actions';
import type { Ticket } from './features/code-actions';
import { COMPLETION_TRIGGERS, completion } from './features/completion';
import { definition, highlights, inlayHints } from './features/corner-links';
import { diagnosticsOf } from './features/diagnostics';
import { hover } from './features/hover';
import { OFFER_KINDS } from './features/offers';
import { edit, vertices } from './features/private-requests';
import { foldingRanges, symbols } from './features/structure';
import { EDIT_REQUEST, SNAPSHOT_REQUEST, VERTICES_REQUEST } from './protocol';
import type { EditParams, EditResult, SnapshotParams, SnapshotResult, VerticesParams } from './protocol';
import { Workspace } from './workspace';

export function startServer(connection: Connection): void {
  let initialized = false;
  connection.onRequest((method) =>
    initialized
      ? new ResponseError(ErrorCodes.MethodNotFound, `There is no request ${method}.`)
      : new ResponseError(ErrorCodes.ServerNotInitialized, 'The first request must be initialize.'),
  );
  connection.onInitialize((params) => {
    if (initialized) throw new ResponseError(ErrorCodes.InvalidRequest, 'The server is initialized already.');
    initialized = true;
    const abilities = abilitiesOf(params);
    serve(connection, new Workspace(connection, abilities), abilities);
    return { capabilities: capabilitiesFor(abilities), serverInfo: { name: 'jigwin', version } };
  });
  connection.listen();
}

function capabilitiesFor({ pullsDiagnostics, needsActionCommands }: Abilities): ServerCapabilities {
  return {
    positionEncoding: PositionEncodingKind.UTF16,
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    diagnosticProvider: pullsDiagnostics
      ? { identifier: 'jigwin', interFileDependencies: false, workspaceDiagnostics: false }
      : undefined,
    codeActionProvider: needsActionCommands || { codeActionKinds: OFFER_KINDS, resolveProvider: true },
    executeCommandProvider: needsActionCommands ? { commands: [APPLY_ACTION_COMMAND] } : undefined,
    completionProvider: { triggerCharacters: COMPLETION_TRIGGERS },
    hoverProvider: true,
    definitionProvider: true,
    documentHighlightProvider: true,
    inlayHintProvider: true,
    documentSymbolProvider: true,
    foldingRangeProvider: true,
    documentFormattingProvider: true,
  };
}

function serve(connection: Connection, workspace: Workspace, abilities: Abilities): void {
  let shutDown = false;
  connection.onShutdown((token) => {
    admit(token);
    shutDown = true;
  });

  /** All work is synchronous, so a request can be turned away only before it starts. */
  function admit(token: CancellationToken): void {
    if (shutDown) throw new ResponseError(ErrorCodes.InvalidRequest, 'The server has shut down.');
    if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
  }
  const onDocument =
    <P extends { textDocument: TextDocumentIdentifier }, R>(answer: (document: Document, params: P) => R) =>
    (params: P, token: CancellationToken): R | null => {
      admit(token);
      const document = workspace.get(params.textDocument.uri);
      return document ? answer(document, params) : null;
    };
  async function withLevels(uri: string, token: CancellationToken): Promise<Document | undefined> {
    const document = await workspace.settled(uri);
    admit(token);
    return document;
  }

  connection.languages.diagnostics.on(async ({ textDocument }, token) => {
    const document = await withLevels(textDocument.uri, token);
    return {
      kind: DocumentDiagnosticReportKind.Full,
      items: document ? diagnosticsOf(document, abilities) : [],
    };
  });
  connection.onCodeAction(async (params, token) => {
    const asked = workspace.get(params.textDocument.uri)?.version;
    const document = await withLevels(params.textDocument.uri, token);
    if (document?.version !== asked)
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed.');
    return document ? codeActions(document, params, abilities) : null;
  });
  connection.onCodeActionResolve((action, token) => {
    admit(token);
    const ticket = action.data as Ticket | undefined;
    return ticket ? { ...action, edit: redeem(workspace.get(ticket.uri), ticket, abilities) } : action;
  });
  connection.onExecuteCommand(async (params, token) => {
    admit(token);
    const ticket = params.arguments?.[0] as Ticket | undefined;
    if (params.command !== APPLY_ACTION_COMMAND || !ticket)
      throw new ResponseError(ErrorCodes.InvalidParams, 'There is no such command.');
    await connection.workspace.applyEdit(redeem(workspace.get(ticket.uri), ticket, abilities));
  });

  connection.onCompletion(onDocument((document, { position }) => completion(document, position, abilities)));
  connection.onHover(onDocument((document, { position }) => hover(document, position, abilities)));
  connection.onDefinition(onDocument((document, { position }) => definition(document, position)));
  connection.onDocumentHighlight(onDocument((document, { position }) => highlights(document, position)));
  connection.languages.inlayHint.on(onDocument((document, { range }) => inlayHints(document, range)));
  connection.onDocumentSymbol(onDocument((document) => symbols(document, abilities)));
  connection.onFoldingRanges(onDocument(foldingRanges));
  connection.onDocumentFormatting(onDocument((document) => document.toTextEdits(format(document.template))));

  connection.onRequest(
    SNAPSHOT_REQUEST,
    async ({ uri }: SnapshotParams, token: CancellationToken): Promise<SnapshotResult> => {
      const document = await withLevels(uri, token);
      return document ? takeSnapshot(document.report, document.version) : null;
    },
  );
  connection.onRequest<EditResult, never>(
    EDIT_REQUEST,
    (params: EditParams, token: CancellationToken): EditResult => {
      admit(token);
      const document = workspace.get(params.uri);
      return document ? edit(document, params) : { kind: 'stale' };
    },
  );
  connection.onRequest(VERTICES_REQUEST, (params: VerticesParams, token: CancellationToken) => {
    admit(token);
    const document = workspace.get(params.uri);
    return document ? vertices(document, params) : null;
  });
}

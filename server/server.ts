/** Wiring only: which request goes to which feature. */
import {
  DocumentDiagnosticReportKind,
  ErrorCodes,
  LSPErrorCodes,
  MessageType,
  PositionEncodingKind,
  ResponseError,
  ShowMessageNotification,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import type {
  CancellationToken,
  Connection,
  ServerCapabilities,
  TextDocumentIdentifier,
} from 'vscode-languageserver';
import { takeSnapshot } from '../core/check/snapshot';
import { version } from '../package.json';
import { clientSupportOf } from './client-support';
import type { ClientSupport } from './client-support';
import type { Document } from './document';
import type { ParamsOf, ResultOf } from './edit-handlers';
import { EditRunner, cancelled, outdated } from './edit-runner';
import { codeActions, mayDeferEdits } from './features/code-actions';
import type { ActionReference } from './features/code-actions';
import { COMPLETION_TRIGGERS, completion } from './features/completion';
import { definition, highlights, inlayHints } from './features/corner-references';
import { diagnosticsOf } from './features/diagnostics';
import { hover } from './features/hover';
import { OFFER_KINDS } from './features/offers';
import { vertices } from './features/private-requests';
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
    const support = clientSupportOf(params);
    serve(connection, new Workspace(connection, support), support);
    return { capabilities: capabilitiesFor(support), serverInfo: { name: 'jigwin', version } };
  });
  connection.listen();
}

function capabilitiesFor({ pullsDiagnostics }: ClientSupport): ServerCapabilities {
  return {
    positionEncoding: PositionEncodingKind.UTF16,
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    diagnosticProvider: pullsDiagnostics
      ? { identifier: 'jigwin', interFileDependencies: false, workspaceDiagnostics: false }
      : undefined,
    codeActionProvider: { codeActionKinds: OFFER_KINDS, resolveProvider: true },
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

function serve(connection: Connection, workspace: Workspace, support: ClientSupport): void {
  const runner = new EditRunner(support);
  let shutDown = false;
  connection.onShutdown((token) => {
    throwIfUnwanted(token);
    shutDown = true;
  });

  function throwIfUnwanted(token: CancellationToken): void {
    if (shutDown) throw new ResponseError(ErrorCodes.InvalidRequest, 'The server has shut down.');
    if (token.isCancellationRequested) throw cancelled();
  }
  function documentAt(uri: string, token: CancellationToken): Document | undefined {
    throwIfUnwanted(token);
    return workspace.get(uri);
  }
  async function withSettings(uri: string, token: CancellationToken): Promise<Document | undefined> {
    await workspace.withSettings(uri);
    return documentAt(uri, token);
  }
  /** For a request that names a place, which a change during the wait for the settings would make wrong. */
  async function withSettingsAsAsked(uri: string, token: CancellationToken): Promise<Document | undefined> {
    const version = workspace.get(uri)?.version;
    const document = await withSettings(uri, token);
    if (document?.version !== version) throw outdated();
    return document;
  }
  const onDocument =
    <P extends { textDocument: TextDocumentIdentifier }, R>(
      answer: (document: Document, params: P, token: CancellationToken) => R,
    ) =>
    (params: P, token: CancellationToken): R | null => {
      const document = documentAt(params.textDocument.uri, token);
      return document ? answer(document, params, token) : null;
    };
  /** Rejects as outdated unless the document stays at the version that the request names. */
  async function runOnVersion<Name extends 'edit' | 'resolveEdit'>(
    name: Name,
    params: ParamsOf<Name>,
    token: CancellationToken,
  ): Promise<ResultOf<Name>> {
    const document = documentAt(params.uri, token);
    if (!document || document.version !== params.version) throw outdated();
    return runner.run(name, document, params, token);
  }

  connection.languages.diagnostics.on(async ({ textDocument }, token) => {
    const document = await withSettings(textDocument.uri, token);
    return {
      kind: DocumentDiagnosticReportKind.Full,
      items: document ? diagnosticsOf(document, support) : [],
    };
  });
  connection.onCodeAction(async (params, token) => {
    const document = await withSettingsAsAsked(params.textDocument.uri, token);
    if (!document) return null;
    if (mayDeferEdits(params.context, support)) return codeActions(document, params, support);
    return runner.run('codeActions', document, params, token);
  });
  connection.onCodeActionResolve(async (action, token) => {
    const reference = action.data as ActionReference | undefined;
    if (!reference) return action;
    try {
      return { ...action, edit: await runOnVersion('resolveEdit', reference, token) };
    } catch (error) {
      // VS Code would say only that a request has failed.
      if (!hasCode(error, LSPErrorCodes.RequestFailed)) throw error;
      await connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Warning,
        message: error.message,
      });
      return action;
    }
  });
  connection.onCompletion(async (params, token) => {
    const document = await withSettingsAsAsked(params.textDocument.uri, token);
    return document ? completion(document, params, support) : null;
  });
  connection.onHover(onDocument((document, { position }) => hover(document, position, support)));
  connection.onDefinition(onDocument((document, { position }) => definition(document, position)));
  connection.onDocumentHighlight(onDocument((document, { position }) => highlights(document, position)));
  connection.languages.inlayHint.on(onDocument((document, { range }) => inlayHints(document, range)));
  connection.onDocumentSymbol(onDocument((document) => symbols(document, support)));
  connection.onFoldingRanges(onDocument(foldingRanges));
  connection.onDocumentFormatting(
    onDocument((document, _, token) => runner.run('format', document, undefined, token)),
  );

  connection.onRequest(
    SNAPSHOT_REQUEST,
    async ({ uri }: SnapshotParams, token: CancellationToken): Promise<SnapshotResult> => {
      const document = await withSettings(uri, token);
      return document ? takeSnapshot(document.report, document.version) : null;
    },
  );
  connection.onRequest<EditResult, never>(EDIT_REQUEST, (params: EditParams, token: CancellationToken) =>
    runOnVersion('edit', params, token).catch(staleIfOutdated),
  );
  connection.onRequest(VERTICES_REQUEST, (params: VerticesParams, token: CancellationToken) => {
    const document = documentAt(params.uri, token);
    return document ? vertices(document, params) : null;
  });
}

function staleIfOutdated(error: unknown): EditResult {
  if (hasCode(error, LSPErrorCodes.ContentModified)) return { kind: 'stale' };
  throw error;
}

function hasCode(error: unknown, code: number): error is ResponseError<unknown> {
  return error instanceof ResponseError && error.code === code;
}

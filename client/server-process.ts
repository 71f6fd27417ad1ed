import * as vscode from 'vscode';
import { CloseAction, ErrorAction, LanguageClient, TransportKind } from 'vscode-languageclient/node';
import type { InitializationOptions } from '../server/protocol';

/** One life of the server. Its owner replaces it when it ends, so it never restarts or alerts by itself. */
export class ServerProcess extends LanguageClient {
  constructor(
    module: string,
    outputChannel: vscode.LogOutputChannel,
    initializationOptions: InitializationOptions,
    onEnd: () => void,
  ) {
    super(
      'jigwin',
      'Jigwin',
      { module, args: ['lsp'], transport: TransportKind.stdio },
      {
        documentSelector: [{ language: 'jigwin' }],
        outputChannel,
        traceOutputChannel: tracingTo(outputChannel),
        initializationOptions,
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            onEnd();
            return { action: CloseAction.DoNotRestart, message: 'The server has ended.', handled: true };
          },
        },
      },
    );
  }

  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

/** The library traces only while the log's level is Trace. This leaves it to `jigwin.trace.server` alone. */
function tracingTo(log: vscode.LogOutputChannel): vscode.LogOutputChannel {
  const level = (): vscode.LogLevel =>
    vscode.workspace.getConfiguration('jigwin').get('trace.server') === 'off'
      ? vscode.LogLevel.Off
      : vscode.LogLevel.Trace;
  return {
    ...log,
    logLevel: level(),
    onDidChangeLogLevel: (listener) =>
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('jigwin.trace.server')) listener(level());
      }),
    trace: (message) => log.info(message),
  };
}

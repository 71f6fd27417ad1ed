import * as vscode from 'vscode';
import { ErrorAction, LanguageClient, TransportKind } from 'vscode-languageclient/node';
import type { ErrorHandler } from 'vscode-languageclient/node';
import type { InitializationOptions } from '../server/protocol';

/** The library restarts a server that dies, and gives up after this many deaths in three minutes. */
const MOST_RESTARTS = 20;

export function createLanguageClient(
  module: string,
  outputChannel: vscode.LogOutputChannel,
  initializationOptions: InitializationOptions,
): LanguageClient {
  const client = new LanguageClient(
    'jigwin',
    'Jigwin',
    { module, transport: TransportKind.stdio },
    {
      documentSelector: [{ language: 'jigwin' }],
      outputChannel,
      traceOutputChannel: tracingTo(outputChannel),
      initializationOptions: { ...initializationOptions, hasSquareSnippet: true },
      errorHandler: {
        // Each key typed as the server dies is a failed write, and by default the fourth stops it for good.
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => defaults.closed(),
      },
    },
  );
  const defaults: ErrorHandler = client.createDefaultErrorHandler(MOST_RESTARTS);
  return client;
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

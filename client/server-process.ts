import type * as vscode from 'vscode';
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

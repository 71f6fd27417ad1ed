import * as vscode from 'vscode';
import { LanguageClient, State, TransportKind } from 'vscode-languageclient/node';
import type { Snapshot } from '../core/check/snapshot';
import type { Intent } from '../core/edit/intent';
import { EDIT_REQUEST, SNAPSHOT_REQUEST } from '../server/protocol';
import type { EditParams, EditResult, SnapshotResult } from '../server/protocol';

export type Outcome =
  | { readonly kind: 'applied' }
  /** The text changed after the intent was formed, so nothing was done. */
  | { readonly kind: 'stale' }
  | { readonly kind: 'refused'; readonly reason: string };

/** The extension's line to the language server, which starts on first need. */
export class LanguageServer implements vscode.Disposable {
  private readonly client: LanguageClient;
  private readonly started = new vscode.EventEmitter<void>();
  private lastIntent: Promise<unknown> = Promise.resolve();

  /** Fires on each start, so also after a crash: earlier answers should be asked for again. */
  readonly onDidStart = this.started.event;

  constructor(context: vscode.ExtensionContext) {
    this.client = new LanguageClient(
      'jigwin',
      'Jigwin',
      { module: context.asAbsolutePath('dist/jigwin.js'), args: ['lsp'], transport: TransportKind.stdio },
      { documentSelector: [{ language: 'jigwin' }] },
    );
    this.client.onDidChangeState(({ newState }) => {
      if (newState === State.Running) this.started.fire();
    });
  }

  async start(): Promise<void> {
    await this.client.start();
  }

  /** Null if the document is not open as Jigwin. */
  async snapshot(document: vscode.TextDocument): Promise<Snapshot | null> {
    await this.start();
    return this.client.sendRequest<SnapshotResult>(SNAPSHOT_REQUEST, { uri: this.uriOf(document) });
  }

  /** Applies the intent as one undo step, after those already under way. */
  apply(document: vscode.TextDocument, version: number, intent: Intent): Promise<Outcome> {
    const outcome = this.lastIntent.then(() => this.applyNow(document, version, intent));
    this.lastIntent = outcome.catch(() => undefined);
    return outcome;
  }

  dispose(): void {
    this.started.dispose();
    void this.client.dispose();
  }

  private async applyNow(document: vscode.TextDocument, version: number, intent: Intent): Promise<Outcome> {
    await this.start();
    const params: EditParams = { uri: this.uriOf(document), version, intent };
    const result = await this.client.sendRequest<EditResult>(EDIT_REQUEST, params);
    if (result.kind !== 'edits') return result;
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, await this.client.protocol2CodeConverter.asTextEdits(result.edits));
    if (document.version !== version) return { kind: 'stale' };
    return (await vscode.workspace.applyEdit(edit))
      ? { kind: 'applied' }
      : { kind: 'refused', reason: 'This file cannot be edited. It may be read-only.' };
  }

  private uriOf(document: vscode.TextDocument): string {
    return this.client.code2ProtocolConverter.asUri(document.uri);
  }
}

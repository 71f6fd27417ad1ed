import * as vscode from 'vscode';
import { ErrorCodes, ResponseError, State } from 'vscode-languageclient/node';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Snapshot } from '../core/check/snapshot';
import type { Intent } from '../core/actions/intent';
import { EDIT_REQUEST, SNAPSHOT_REQUEST, VERTICES_REQUEST } from '../server/protocol';
import type { EditResult, InitializationOptions, SnapshotResult, VerticesResult } from '../server/protocol';
import { createLanguageClient } from './language-client';
import { applyUnlessLocked, isReadOnly, READ_ONLY } from './read-only';

export type Outcome =
  | { readonly kind: 'applied' }
  /** The text changed after the intent was formed, so nothing was done. */
  | { readonly kind: 'stale' }
  | { readonly kind: 'refused'; readonly reason: string };

/** Applies an intent that was formed on that version of the document, as one undo step. */
export type ApplyIntent = (
  document: vscode.TextDocument,
  version: number,
  intent: Intent,
) => Promise<Outcome>;

const LOST_CONNECTION: readonly number[] = [ErrorCodes.PendingResponseRejected, ErrorCodes.MessageWriteError];

/** A request may be what kills the server, so it is sent only this many times. */
const MOST_ATTEMPTS = 4;

/** The extension's requests to the language server, which starts on first need, and its one queue of edits. */
export class LanguageServer implements vscode.Disposable {
  private readonly started = new vscode.EventEmitter<void>();
  private created?: LanguageClient;
  /** Settles when the server that is starting or running now has ended. */
  private ended: Promise<void> = Promise.resolve();
  private lastTask: Promise<unknown> = Promise.resolve();

  /** Fires on each start, so also after a crash: earlier answers should be asked for again. */
  readonly onDidStart = this.started.event;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly options: InitializationOptions = {},
  ) {}

  /** Starts the server if it is not running. The library shows a failure to the user. */
  start(): void {
    this.client.start().catch(() => undefined);
  }

  /** Null if the document is not open as Jigwin. */
  snapshot(document: vscode.TextDocument): Promise<Snapshot | null> {
    return this.request<SnapshotResult>(SNAPSHOT_REQUEST, document);
  }

  /** The vertices whose rows the ranges touch. Null if the document is not open as Jigwin. */
  vertices(document: vscode.TextDocument, ranges: readonly vscode.Range[]): Promise<VerticesResult> {
    return this.request<VerticesResult>(VERTICES_REQUEST, document, {
      ranges: ranges.map((range) => this.client.code2ProtocolConverter.asRange(range)),
    });
  }

  /** Applies the intent as one undo step, after the edits already under way. */
  apply(document: vscode.TextDocument, version: number, intent: Intent): Promise<Outcome> {
    return this.enqueue((apply) => apply(document, version, intent));
  }

  /** For an edit that must see the result of those under way. Later edits wait, so it must not prompt. */
  enqueue<Result>(task: (apply: ApplyIntent) => Promise<Result>): Promise<Result> {
    const result = this.lastTask.then(() => task(this.applyNow));
    this.lastTask = result.catch(() => undefined);
    return result;
  }

  async stop(): Promise<void> {
    // It refuses if the server is still starting, and then ends the process itself.
    await this.created?.dispose().catch(() => undefined);
  }

  dispose(): void {
    this.started.dispose();
    void this.stop().then(() => this.created?.outputChannel.dispose());
  }

  private readonly applyNow: ApplyIntent = async (document, version, intent) => {
    const [readOnly, result] = await Promise.all([
      isReadOnly(document),
      this.request<EditResult>(EDIT_REQUEST, document, { version, intent }),
    ]);
    if (readOnly) return { kind: 'refused', reason: READ_ONLY };
    if (result.kind !== 'edits') return result;
    if (document.version !== version) return { kind: 'stale' };
    if (result.edits.length === 0) return { kind: 'applied' };
    const edit = new vscode.WorkspaceEdit();
    for (const { range, newText } of result.edits) {
      edit.replace(document.uri, this.client.protocol2CodeConverter.asRange(range), newText);
    }
    const outcome = await applyUnlessLocked(document, edit);
    if (outcome === 'applied') return { kind: 'applied' };
    if (outcome === 'locked') return { kind: 'refused', reason: READ_ONLY };
    return document.version === version
      ? { kind: 'refused', reason: 'This file cannot be edited. It may be read-only.' }
      : { kind: 'stale' };
  };

  /** If the server dies before it answers, the request goes to the one that the library starts in its place. */
  private async request<Result>(method: string, document: vscode.TextDocument, params = {}): Promise<Result> {
    const { client } = this;
    const uri = client.code2ProtocolConverter.asUri(document.uri);
    for (let attempt = 1; ; attempt++) {
      const { ended } = this;
      try {
        return await client.sendRequest<Result>(method, { uri, ...params });
      } catch (error) {
        const isLost = error instanceof ResponseError && LOST_CONNECTION.includes(error.code);
        if (!isLost || attempt === MOST_ATTEMPTS) throw error;
        // A write fails a moment before the library learns that the process has ended.
        await ended;
      }
    }
  }

  private get client(): LanguageClient {
    if (this.created) return this.created;
    const log = vscode.window.createOutputChannel('Jigwin', { log: true });
    const client = createLanguageClient(
      this.context.asAbsolutePath('dist/language-server.js'),
      log,
      this.options,
    );
    let markEnded: (() => void) | undefined;
    client.onDidChangeState(({ newState }) => {
      if (newState !== State.Running) markEnded?.();
      if (newState === State.Starting) this.ended = new Promise((resolve) => (markEnded = resolve));
      // The state changes before the documents are sent and the features registered.
      if (newState === State.Running)
        client.start().then(
          () => this.started.fire(),
          () => undefined,
        );
    });
    return (this.created = client);
  }
}

import * as vscode from 'vscode';
import { ErrorCodes, ResponseError } from 'vscode-languageclient/node';
import type { Snapshot } from '../core/check/snapshot';
import type { Intent } from '../core/edit/intent';
import { EDIT_REQUEST, SNAPSHOT_REQUEST, VERTICES_REQUEST } from '../server/protocol';
import type { EditResult, InitializationOptions, SnapshotResult, VerticesResult } from '../server/protocol';
import { applyUnlessLocked, READ_ONLY } from './read-only';
import { ServerProcess } from './server-process';

export type Outcome =
  | { readonly kind: 'applied' }
  /** The text changed after the intent was formed, so nothing was done. */
  | { readonly kind: 'stale' }
  | { readonly kind: 'refused'; readonly reason: string };

/** How often a start or a request is tried, while the server keeps dying under it. */
const ATTEMPTS = 4;
/** A server that lived this long is replaced at once; after a shorter life we wait out the rest. */
const SHORTEST_LIFE_MS = 1000;

const LOST_CONNECTION: readonly number[] = [
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.ConnectionInactive,
  ErrorCodes.MessageWriteError,
];

/** The extension's line to the language server, which starts on first need and again whenever it dies. */
export class LanguageServer implements vscode.Disposable {
  private readonly started = new vscode.EventEmitter<void>();
  private log?: vscode.LogOutputChannel;
  private running?: Promise<ServerProcess>;
  private lastLaunch = -Infinity;
  private stopped = false;
  private lastIntent: Promise<unknown> = Promise.resolve();

  /** Fires on each start, so also after a crash: earlier answers should be asked for again. */
  readonly onDidStart = this.started.event;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly options: InitializationOptions = {},
  ) {}

  /** Starts the server if it is not running. A failure is shown to the user. */
  wake(): void {
    this.connection().catch(() => undefined);
  }

  /** Null if the document is not open as Jigwin. */
  snapshot(document: vscode.TextDocument): Promise<Snapshot | null> {
    return this.request<SnapshotResult>(SNAPSHOT_REQUEST, document);
  }

  /** The vertices whose rows the ranges touch. Null if the document is not open as Jigwin. */
  vertices(document: vscode.TextDocument, ranges: readonly vscode.Range[]): Promise<VerticesResult> {
    const plain = ({ line, character }: vscode.Position): object => ({ line, character });
    return this.request<VerticesResult>(VERTICES_REQUEST, document, {
      ranges: ranges.map(({ start, end }) => ({ start: plain(start), end: plain(end) })),
    });
  }

  /** Applies the intent as one undo step, after those already under way. */
  apply(document: vscode.TextDocument, version: number, intent: Intent): Promise<Outcome> {
    const outcome = this.lastIntent.then(() => this.applyNow(document, version, intent));
    this.lastIntent = outcome.catch(() => undefined);
    return outcome;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    const running = this.running;
    this.running = undefined;
    // One that failed to start, or dies as we ask, is stopped already.
    await running?.then((server) => server.dispose()).catch(() => undefined);
  }

  dispose(): void {
    this.started.dispose();
    void this.stop().then(() => this.log?.dispose());
  }

  private async applyNow(document: vscode.TextDocument, version: number, intent: Intent): Promise<Outcome> {
    const result = await this.request<EditResult>(EDIT_REQUEST, document, { version, intent });
    if (result.kind !== 'edits') return result;
    if (document.version !== version) return { kind: 'stale' };
    if (result.edits.length === 0) return { kind: 'applied' };
    const edit = new vscode.WorkspaceEdit();
    for (const { range, newText } of result.edits) {
      const { start, end } = range;
      edit.replace(
        document.uri,
        new vscode.Range(start.line, start.character, end.line, end.character),
        newText,
      );
    }
    const fate = await applyUnlessLocked(document, edit);
    if (fate === 'applied') return { kind: 'applied' };
    if (fate === 'locked') return { kind: 'refused', reason: READ_ONLY };
    return document.version === version
      ? { kind: 'refused', reason: 'This file cannot be edited. It may be read-only.' }
      : { kind: 'stale' };
  }

  private async request<Result>(method: string, document: vscode.TextDocument, params = {}): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      const server = await this.connection();
      const uri = server.code2ProtocolConverter.asUri(document.uri);
      try {
        return await server.sendRequest<Result>(method, { uri, ...params });
      } catch (error) {
        const wasAnswered = error instanceof ResponseError && !LOST_CONNECTION.includes(error.code);
        if (wasAnswered || attempt === ATTEMPTS) throw error;
        // A broken pipe is felt a moment before the end of the process is reported.
        await pause(100);
      }
    }
  }

  private connection(): Promise<ServerProcess> {
    return (this.running ??= this.launch());
  }

  private async launch(): Promise<ServerProcess> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      await pause(this.lastLaunch + SHORTEST_LIFE_MS - performance.now());
      if (this.stopped) throw new Error('The language server has been stopped.');
      const server = await this.launchOnce();
      if (server) return server;
    }
    this.running = undefined;
    const message = 'The Jigwin language server does not start.';
    void vscode.window.showErrorMessage(message, 'Show Log').then((choice) => choice && this.log?.show());
    throw new Error(message);
  }

  private async launchOnce(): Promise<ServerProcess | undefined> {
    this.lastLaunch = performance.now();
    this.log ??= vscode.window.createOutputChannel('Jigwin', { log: true });
    let cameUp = false;
    const module = this.context.asAbsolutePath('dist/jigwin.js');
    const server = new ServerProcess(module, this.log, this.options, () => {
      if (!cameUp || this.stopped) return;
      this.running = undefined;
      this.wake();
    });
    await server.start().catch(() => undefined);
    cameUp = server.isRunning();
    if (!cameUp) return undefined;
    this.started.fire();
    return server;
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, milliseconds)));
}

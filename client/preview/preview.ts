import * as vscode from 'vscode';
import type { Snapshot } from '../../core/check/snapshot';
import type { Intent } from '../../core/edit/intent';
import type {
  HostMessage,
  PageMessage,
  PageSnapshot,
  TraceSettings,
  TracedDrawing,
  ViewSettings,
} from '../../pages/preview/messages';
import type { LanguageServer } from '../language-server';
import { isReadOnly, READ_ONLY } from '../read-only';
import { askForPicture, readPicture } from './picture-file';
import { spansOf, verticesOn } from './rows';
import { TextCursor } from './text-cursor';

/** An import that can still be adjusted. */
export interface Tracing {
  /** Shown behind the piece. Pass the same object again, and it is not sent to the page again. */
  readonly drawing: TracedDrawing;
  readonly settings: TraceSettings;
  /** The user let go of a control. The controls stay as left until the tracing is next set. */
  readonly onChange: (settings: TraceSettings) => void;
  /** Another document now holds the text. */
  readonly onMove: (successor: vscode.TextDocument) => void;
}

const NOT_JIGWIN = 'This file is not open as a Jigwin template. Change its language mode to see it here.';
const NO_SERVER = 'The Jigwin language server is not answering. The picture returns when it does.';
const STALE = 'The text changed meanwhile, so nothing was done.';

/** One open preview: it keeps its page up to date with the text, and carries out what the page asks. */
export class Preview implements vscode.Disposable {
  /** The vertices selected in the picture, and the version that they count in. */
  selection: { readonly version: number; readonly vertices: readonly number[] };
  /** Undefined until the page has loaded. */
  shown: { readonly settings: ViewSettings; readonly picture: vscode.Uri | undefined } | undefined;

  private readonly cursor: TextCursor;
  private readonly subscriptions: vscode.Disposable;
  private snapshot: Snapshot | undefined;
  private tracing: Tracing | undefined;
  private refreshing: Promise<void> | undefined;
  private refreshesAsked = 0;
  private disposed = false;

  constructor(
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    private readonly server: LanguageServer,
  ) {
    this.selection = { version: document.version, vertices: [] };
    this.cursor = new TextCursor(document, (cause) => {
      if (cause === 'user' || !panel.active) this.sendCursor();
    });
    this.subscriptions = vscode.Disposable.from(
      this.cursor,
      panel.webview.onDidReceiveMessage((message: PageMessage) => this.receive(message)),
      panel.onDidChangeViewState(() => this.catchUp()),
      server.onDidStart(() => this.refresh()),
      vscode.workspace.onDidChangeTextDocument(({ document: changed }) => {
        if (changed === document && panel.visible) void this.refreshIfBehind();
      }),
      // A change of language closes the document and opens it again.
      vscode.workspace.onDidOpenTextDocument((opened) => {
        if (opened === document) void this.refresh();
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('jigwin.rules', document)) void this.refresh();
        if (event.affectsConfiguration('files', document)) void this.checkReadOnly();
      }),
    );
  }

  setTracing(tracing: Tracing | undefined): void {
    if (tracing?.drawing !== this.tracing?.drawing) {
      // A Node buffer would reach the page as an object of numbers.
      const drawing = tracing ? { ...tracing.drawing, bytes: new Uint8Array(tracing.drawing.bytes) } : null;
      this.post({ type: 'drawing', drawing });
    }
    this.post({ type: 'traceSettings', settings: tracing?.settings ?? null });
    this.tracing = tracing;
  }

  dispose(): void {
    this.disposed = true;
    this.subscriptions.dispose();
  }

  private async receive(message: PageMessage): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.greet();
      case 'edit':
        return this.edit(message.version, message.intent);
      case 'selection':
        this.selection = message;
        if (message.reveal && message.version === this.current?.version) {
          this.cursor.show(spansOf(this.current.lines, message.vertices));
        }
        return;
      case 'goTo':
        return this.cursor.goTo(new vscode.Position(message.line, message.character));
      case 'view':
        this.shown = {
          settings: message.settings,
          picture: message.picture === null ? undefined : vscode.Uri.parse(message.picture),
        };
        return;
      case 'choosePicture': {
        const uri = await askForPicture(message.use, this.document);
        if (uri) this.post(await readPicture(message.use, uri));
        return;
      }
      case 'reloadPicture': {
        this.post(await readPicture(message.use, vscode.Uri.parse(message.uri)));
        return;
      }
      case 'retrace':
        return this.tracing?.onChange({ ...this.tracing.settings, ...message.settings });
      default:
        return;
    }
  }

  /** The page starts anew after a reload, or when it is moved to another window. */
  private async greet(): Promise<void> {
    const { tracing } = this;
    this.tracing = undefined;
    this.setTracing(tracing);
    await Promise.all([this.refresh(), this.checkReadOnly()]);
  }

  private async catchUp(): Promise<void> {
    if (this.panel.visible) await Promise.all([this.refreshIfBehind(), this.checkReadOnly()]);
  }

  /** The last snapshot, unless the text has changed since. */
  private get current(): Snapshot | undefined {
    return this.snapshot?.version === this.document.version ? this.snapshot : undefined;
  }

  private async refreshIfBehind(): Promise<void> {
    if (!this.current) await (this.refreshing ?? this.refresh());
  }

  /** One request is under way at a time, so that quick typing builds no queue. */
  private refresh(): Promise<void> {
    this.refreshesAsked++;
    return (this.refreshing ??= this.sendSnapshot());
  }

  private async sendSnapshot(): Promise<void> {
    let answer: Snapshot | string;
    let asked: number;
    let version: number;
    do {
      asked = this.refreshesAsked;
      version = this.document.version;
      answer = await this.server.snapshot(this.document).then(
        (snapshot) => snapshot ?? NOT_JIGWIN,
        () => NO_SERVER,
      );
    } while (!this.disposed && (asked !== this.refreshesAsked || version !== this.document.version));
    this.refreshing = undefined;
    if (this.disposed) return;
    if (typeof answer === 'string') {
      this.snapshot = undefined;
      this.post({ type: 'unavailable', reason: answer });
    } else {
      this.snapshot = answer;
      this.post({ type: 'snapshot', snapshot: forPage(answer) });
      if (!this.panel.active) this.sendCursor();
    }
  }

  private sendCursor(): void {
    const { current } = this;
    const { spans } = this.cursor;
    if (!current || !spans) return;
    this.post({ type: 'cursor', version: current.version, vertices: verticesOn(current.lines, spans) });
  }

  private async checkReadOnly(): Promise<boolean> {
    const readOnly = await isReadOnly(this.document);
    this.post({ type: 'readOnly', readOnly });
    return readOnly;
  }

  private async edit(version: number, intent: Intent): Promise<void> {
    const refusal = await this.apply(version, intent).catch(() => NO_SERVER);
    await this.refreshIfBehind();
    this.post({ type: 'edited', refusal });
  }

  private async apply(version: number, intent: Intent): Promise<string | null> {
    if (await this.checkReadOnly()) return READ_ONLY;
    const outcome = await this.server.apply(this.document, version, intent);
    if (outcome.kind === 'applied') return null;
    return outcome.kind === 'stale' ? STALE : outcome.reason;
  }

  private post(message: HostMessage): void {
    if (!this.disposed) void this.panel.webview.postMessage(message);
  }
}

function forPage(snapshot: Snapshot): PageSnapshot {
  const { version, title, author, blank, corners, problems, obstacle } = snapshot;
  const ids = Float64Array.from(snapshot.ids);
  const points = snapshot.points && Float64Array.from(snapshot.points);
  const crossings = Float64Array.from(snapshot.crossings);
  return { version, title, author, blank, ids, points, corners, crossings, problems, obstacle };
}

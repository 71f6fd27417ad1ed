import * as vscode from 'vscode';
import { ACTIONS } from '../../core/actions/actions';
import type { Snapshot } from '../../core/check/snapshot';
import type { Intent } from '../../core/actions/intent';
import type { MirrorAxis } from '../../core/geometry/symmetry';
import type { HostMessage, PageMessage, PageSnapshot, ViewSettings } from '../../pages/preview/messages';
import type { LanguageServer } from '../language-server';
import { isReadOnly } from '../read-only';
import { waitFor } from '../wait-for';
import { ChosenPictures } from './chosen-pictures';
import type { KeptPicture } from './chosen-pictures';
import { spansOf, verticesOn } from './rows';
import { TextCursor } from './text-cursor';

export interface ShownView {
  readonly settings: ViewSettings;
  /** The user's picture for the puzzle. */
  readonly picture: KeptPicture | undefined;
  /** What is on screen but in no exported board. */
  readonly omitted: readonly string[];
}

const NOT_JIGWIN = 'This file is not open as a Jigwin template. Change its language mode to see it here.';
const NO_SERVER = 'The Jigwin language server is not answering. The picture returns when it does.';
const STALE = 'The text changed meanwhile, so nothing was done.';

/** One open preview: it keeps its page up to date with the text, and carries out what the page asks. */
export class Preview implements vscode.Disposable {
  /** The vertices selected in the picture, and the version that they count in. */
  selection: { readonly version: number; readonly vertices: readonly number[] };
  /** Set while Mirror is on. */
  mirror: MirrorAxis | undefined;
  /** Undefined until the page has loaded. */
  shown: ShownView | undefined;

  private readonly cursor: TextCursor;
  private readonly pictures: ChosenPictures;
  private readonly snapshotTaken = new vscode.EventEmitter<Snapshot>();
  private readonly subscriptions: vscode.Disposable;
  private snapshot: Snapshot | undefined;
  private refreshing: Promise<void> | undefined;
  private refreshesAsked = 0;
  private disposed = false;

  /** Fires once the page has been sent it. */
  readonly onDidTakeSnapshot = this.snapshotTaken.event;

  constructor(
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
    private readonly server: LanguageServer,
  ) {
    this.selection = { version: document.version, vertices: [] };
    this.pictures = new ChosenPictures(document.uri, (message) => this.post(message));
    this.cursor = new TextCursor(document, (cause) => {
      if (cause === 'user' || !panel.active) this.sendCursor();
    });
    this.subscriptions = vscode.Disposable.from(
      this.cursor,
      this.snapshotTaken,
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

  post(message: HostMessage): void {
    if (!this.disposed) void this.panel.webview.postMessage(message);
  }

  async refreshIfBehind(): Promise<void> {
    if (!this.current) await (this.refreshing ?? this.refresh());
  }

  dispose(): void {
    this.disposed = true;
    this.subscriptions.dispose();
  }

  private async receive(message: PageMessage): Promise<void> {
    switch (message.type) {
      // The page also starts anew after a reload, and when it is moved to another window.
      case 'ready':
        await Promise.all([this.refresh(), this.checkReadOnly()]);
        return;
      case 'checkReadOnly':
        return this.checkReadOnly();
      case 'edit':
        return this.edit(message.version, message.intent);
      case 'selection':
        this.selection = message;
        if (message.reveal && message.version === this.current?.version) {
          this.cursor.show(spansOf(this.current.lines, message.vertices));
        }
        return;
      case 'runAction':
        return this.runAction(message.id);
      case 'goTo':
        return this.cursor.goTo(new vscode.Position(message.line, message.character));
      case 'view':
        this.mirror = message.mirror;
        this.shown = {
          settings: message.settings,
          picture: this.pictures.find('puzzle', message.picture),
          omitted: message.omitted ?? [],
        };
        return;
      case 'newPuzzle':
        return vscode.commands.executeCommand('jigwin.newPuzzle', this.document.uri, [this.document.uri]);
      case 'choosePicture':
        return this.pictures.choose(message.use);
      case 'reloadPicture':
        return this.pictures.reload(message.use, message.uri);
      default:
        // The rest are for those who listen through `Previews.onDidOpen`.
        return;
    }
  }

  /** A command acts on the active preview, and the workbench hears late of a click in one. */
  private async runAction(id: string): Promise<void> {
    const { panel } = this;
    if (!ACTIONS.some((action) => action.id === id)) return;
    if (!panel.active) panel.reveal();
    if (await waitFor(() => panel.active, panel.onDidChangeViewState))
      await vscode.commands.executeCommand(`jigwin.${id}`);
  }

  private async catchUp(): Promise<void> {
    if (this.panel.visible) await Promise.all([this.refreshIfBehind(), this.checkReadOnly()]);
  }

  /** The last snapshot, unless the text has changed since. */
  private get current(): Snapshot | undefined {
    return this.snapshot?.version === this.document.version ? this.snapshot : undefined;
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
      // If the preview opened before the server started, the request can overtake the change that caused it.
      if (typeof answer !== 'string') version = answer.version;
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
      this.snapshotTaken.fire(answer);
    }
  }

  private sendCursor(): void {
    const { current } = this;
    const { spans } = this.cursor;
    if (!current || !spans) return;
    this.post({ type: 'cursor', version: current.version, vertices: verticesOn(current.lines, spans) });
  }

  private async checkReadOnly(): Promise<void> {
    this.post({ type: 'readOnly', readOnly: await isReadOnly(this.document) });
  }

  private async edit(version: number, intent: Intent): Promise<void> {
    const refusal = await this.apply(version, intent).catch(() => NO_SERVER);
    await (refusal ? this.catchUp() : this.refreshIfBehind());
    this.post({ type: 'edited', refusal });
  }

  private async apply(version: number, intent: Intent): Promise<string | null> {
    const outcome = await this.server.apply(this.document, version, intent);
    if (outcome.kind === 'applied') return null;
    return outcome.kind === 'stale' ? STALE : outcome.reason;
  }
}

function forPage(snapshot: Snapshot): PageSnapshot {
  const page = {
    ...snapshot,
    lines: undefined,
    ids: Float64Array.from(snapshot.ids),
    points: snapshot.points && Float64Array.from(snapshot.points),
    crossings: Float64Array.from(snapshot.crossings),
  };
  return page;
}

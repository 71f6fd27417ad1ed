import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { PictureWorker } from '../../import/picture-worker';
import type { TemplateOrFault, ToPuzzlePage } from '../../pages/puzzle/messages';
import { folderOf, isAscFile } from '../file-names';
import { oneAtATime } from '../gallery/one-at-a-time';
import { linkedUri, readPicture, readTemplate, stampOf } from './linked-files';
import { puzzleIn } from './puzzle-documents';

/** Keeps a page up to date with the text of its puzzle, and with the files that the text names. */
export class PageSync implements vscode.Disposable {
  /** Sends what has changed. */
  readonly refresh = oneAtATime(() => this.send());
  /** Of the templates that the page has, by path. */
  private readonly stamps = new Map<string, string | undefined>();
  private picture:
    { readonly path?: string; readonly stamp?: string; readonly request: AbortController } | undefined;
  /** By folder. */
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly subscriptions: vscode.Disposable;
  /** A file may have changed. An edit of the puzzle alone asks the disk only about new paths. */
  private isOutdated = false;
  private isDisposed = false;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly post: (message: ToPuzzlePage) => void,
  ) {
    const follow = (changed: vscode.TextDocument): void => {
      if (changed === document) void this.refresh();
      else if (isAscFile(changed.uri)) void this.checkFiles();
    };
    this.subscriptions = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument((event) => follow(event.document)),
      vscode.workspace.onDidCloseTextDocument(follow),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('jigwin.rules')) void this.resend();
      }),
      // A folder that is moved or deleted takes its files along unreported.
      this.watch('**'),
    );
  }

  /** For a page that has started anew. */
  resend(): Promise<void> {
    this.stamps.clear();
    this.picture?.request.abort();
    this.picture = undefined;
    return this.refresh();
  }

  checkFiles(): Promise<void> {
    this.isOutdated = true;
    return this.refresh();
  }

  dispose(): void {
    this.isDisposed = true;
    this.picture?.request.abort();
    vscode.Disposable.from(this.subscriptions, ...this.watchers.values()).dispose();
  }

  private async send(): Promise<void> {
    const { isOutdated } = this;
    const text = this.document.getText();
    const puzzle = puzzleIn(text);
    if (puzzle) this.isOutdated = false;
    const templates: [string, TemplateOrFault][] = [];
    const paths = new Set(puzzle?.pieces.map(({ template }) => template));
    for (const path of paths) {
      if (this.stamps.has(path) && !isOutdated) continue;
      const uri = this.watched(path);
      const stamp = await stampOf(uri);
      if (this.stamps.has(path) && this.stamps.get(path) === stamp) continue;
      this.stamps.set(path, stamp);
      templates.push([path, await readTemplate(uri)]);
    }
    this.post({ type: 'text', text, templates });
    if (!puzzle) return;
    // A template that comes back by undo may have changed meanwhile.
    for (const path of this.stamps.keys()) if (!paths.has(path)) this.stamps.delete(path);
    const path = puzzle.picture;
    const isSamePath = this.picture !== undefined && this.picture.path === path;
    if (isSamePath && !isOutdated) return;
    const stamp = path && (await stampOf(this.watched(path)));
    if (isSamePath && stamp === this.picture?.stamp) return;
    this.picture?.request.abort();
    this.picture = { path, stamp, request: new AbortController() };
    if (path === undefined) this.post({ type: 'picture', picture: null });
    else void this.sendPicture(path, this.picture.request.signal);
  }

  private async sendPicture(path: string, signal: AbortSignal): Promise<void> {
    const worker = new PictureWorker();
    const picture = await readPicture(this.watched(path))
      .then((bytes) => worker.show(bytes, signal))
      .catch((error: unknown) => `${path}: ${messageOf(error)}`);
    worker.dispose();
    if (!signal.aborted) this.post({ type: 'picture', picture });
  }

  /** The file at a path. Its folder is watched from now on, since it may lie outside the workspace. */
  private watched(path: string): vscode.Uri {
    const uri = linkedUri(this.document.uri, path);
    const folder = folderOf(uri);
    if (!this.isDisposed && !this.watchers.has(folder.toString()))
      this.watchers.set(folder.toString(), this.watch(new vscode.RelativePattern(folder, '*')));
    return uri;
  }

  private watch(pattern: vscode.GlobPattern): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const events = [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete];
    return vscode.Disposable.from(watcher, ...events.map((event) => event(() => this.checkFiles())));
  }
}

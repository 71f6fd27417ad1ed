import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Card, IndexChange } from '../../pages/gallery/messages';
import { isAscFile } from '../file-names';
import { readCard } from './cards';
import { oneAtATime } from './one-at-a-time';

/** Files are read this many at a time, and each batch is shown as soon as it is ready. */
const BATCH = 24;

/** The templates in and below a folder, reported as they change. */
export class FolderIndex implements vscode.Disposable {
  /** Each known file's time and size, by path. */
  private stamps = new Map<string, string>();
  /** The paths that have a card. */
  private readonly templates = new Set<string>();
  private readonly refresh = oneAtATime(() => this.scan());
  private isClosed = false;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly folder: vscode.Uri,
    private readonly report: (message: IndexChange) => void,
    private readonly includesSubfolders = true,
  ) {
    // Not only templates are watched: a folder that is moved or deleted takes them along unreported.
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, includesSubfolders ? '**' : '*'),
    );
    const follow = ({ path }: vscode.Uri): void => {
      if (!path.slice(folder.path.length).split('/').some(isSkipped)) void this.refresh();
    };
    this.subscriptions = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(follow),
      watcher.onDidDelete(follow),
      watcher.onDidChange((uri) => isAscFile(uri) && follow(uri)),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('jigwin.rules')) void this.reread();
      }),
    );
  }

  /** Reads every file again, changed or not. */
  reread(): Promise<void> {
    this.stamps = new Map(Array.from(this.stamps.keys(), (path) => [path, '']));
    return this.refresh();
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.isClosed = true;
  }

  private async scan(): Promise<void> {
    const { stamps } = this;
    const paths = await this.list('').catch(() => undefined);
    const present = new Set(paths);
    const removed = [...stamps.keys()].filter((path) => !present.has(path));
    for (const path of removed) {
      stamps.delete(path);
      this.templates.delete(path);
    }
    if (removed.length > 0) this.report({ kind: 'cards', changed: [], removed });
    for (let start = 0; paths && start < paths.length && !this.isClosed; start += BATCH) {
      await this.update(paths.slice(start, start + BATCH), stamps);
    }
    this.report({ kind: 'done', failure: paths ? null : 'This folder is gone, or cannot be read.' });
  }

  private async update(paths: readonly string[], stamps: Map<string, string>): Promise<void> {
    const changed: Card[] = [];
    const removed: string[] = [];
    const uris = paths.map((path) => vscode.Uri.joinPath(this.folder, path));
    const stats = await Promise.all(
      uris.map((uri) => vscode.workspace.fs.stat(uri).then(undefined, () => undefined)),
    );
    for (const [index, path] of paths.entries()) {
      const stat: vscode.FileStat | undefined = stats[index];
      const stamp = stat ? `${stat.mtime} ${stat.size}` : 'unreadable';
      if (stamps.get(path) === stamp) continue;
      stamps.set(path, stamp);
      const card = await readCard(uris[index], path, this.templates.has(path));
      if (card) changed.push(card);
      if (card && stat) this.templates.add(path);
      if (!card) removed.push(path);
      // Other extensions share this thread.
      await yieldToEventLoop();
    }
    if (changed.length + removed.length > 0) this.report({ kind: 'cards', changed, removed });
  }

  private async list(below: string): Promise<string[]> {
    const entries = await vscode.workspace.fs.readDirectory(vscode.Uri.joinPath(this.folder, below));
    const found = entries.map(async ([name, type]) => {
      const path = below + name;
      if (this.isClosed || isSkipped(name)) return [];
      // A link to a folder has another type, so no loop of links is followed.
      if (type === vscode.FileType.Directory && this.includesSubfolders)
        return this.list(`${path}/`).catch(() => []);
      return type & vscode.FileType.File && isAscFile({ path }) ? [path] : [];
    });
    return (await Promise.all(found)).flat();
  }
}

function isSkipped(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

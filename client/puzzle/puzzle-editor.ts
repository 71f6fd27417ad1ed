import * as vscode from 'vscode';
import { messageOf, Refusal } from '../../core/refusal';
import type { FromPuzzlePage, ToPuzzlePage } from '../../pages/puzzle/messages';
import type { FolderIndex } from '../gallery/folder-index';
import { notify } from '../notify';
import { editPuzzle, editText, TEXT_CHANGED } from './puzzle-documents';
import { linkedUri } from './linked-files';
import { emptyPuzzleText } from './new-puzzle';
import { PageSync } from './page-sync';
import { addPieces, choosePicture, locateTemplate, thickenPiece } from './puzzle-actions';
import type { SavedGames } from './saved-games';
import { watchThumbnails } from './thumbnails';

/** One open puzzle editor. It carries out what its page asks, one thing after the other. */
export class PuzzleEditor implements vscode.Disposable {
  private readonly sync: PageSync;
  private readonly thumbnails: FolderIndex;
  private readonly subscriptions: vscode.Disposable;
  private lastTask = Promise.resolve();
  private isDisposed = false;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly panel: vscode.WebviewPanel,
    private readonly games: SavedGames,
  ) {
    this.sync = new PageSync(document, (message) => this.post(message));
    this.thumbnails = watchThumbnails(document.uri, (thumbnails) =>
      this.post({ type: 'thumbnails', thumbnails }),
    );
    this.subscriptions = vscode.Disposable.from(
      this.sync,
      this.thumbnails,
      panel.onDidChangeViewState(() => this.sync.checkFiles()),
      panel.webview.onDidReceiveMessage((message: FromPuzzlePage) => {
        this.lastTask = this.lastTask
          .then(() => this.receive(message))
          .catch((error: unknown) => void notify.error(messageOf(error)));
      }),
    );
  }

  dispose(): void {
    this.isDisposed = true;
    this.subscriptions.dispose();
  }

  private post(message: ToPuzzlePage): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  private async receive(message: FromPuzzlePage): Promise<void> {
    const { document } = this;
    const { executeCommand } = vscode.commands;
    switch (message.type) {
      case 'ready':
        await this.sync.resend();
        return void this.thumbnails.reread();
      case 'edit':
        return this.edit(message);
      case 'addPiece': {
        const index = await addPieces(document, message.source, message.at);
        await this.sync.refresh();
        if (index !== undefined) this.post({ type: 'select', index });
        return;
      }
      case 'choosePicture':
        return choosePicture(document);
      case 'locateTemplate':
        return locateTemplate(document, message.path);
      case 'thicken':
        return thickenPiece(document, message.index);
      case 'start':
        return editText(document, (text) => (text.trim() ? text : emptyPuzzleText()));
      case 'openTemplate':
        return executeCommand('vscode.open', linkedUri(document.uri, message.path), vscode.ViewColumn.Beside);
      case 'openAsText':
        return executeCommand('vscode.openWith', document.uri, 'default', vscode.ViewColumn.Beside);
      case 'export':
        return void executeCommand(`jigwin.${message.command}`, document.uri);
      case 'loadGame':
        this.post({ type: 'game', key: message.key, game: this.games.get(message.key) });
        return;
      case 'saveGame':
        return this.games.set(message.key, message.game);
    }
  }

  private async edit({ before, after }: Extract<FromPuzzlePage, { type: 'edit' }>): Promise<void> {
    try {
      await editPuzzle(this.document, (puzzle) => {
        if (JSON.stringify(puzzle) !== JSON.stringify(before)) throw new Refusal(TEXT_CHANGED);
        return after;
      });
    } finally {
      await this.sync.refresh();
      this.post({ type: 'edited' });
    }
  }
}

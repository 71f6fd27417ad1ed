/** A preview cannot object to being closed, so a half-drawn line is kept for the file's next preview. */
import * as vscode from 'vscode';
import type { PageMessage } from '../../pages/preview/messages';
import { uriAfter } from '../file-moves';
import type { FileMove, FileMoves } from '../file-moves';
import { baseName } from '../file-names';
import { notify } from '../notify';
import type { Preview } from './preview';
import type { Previews } from './previews';

/** Before a template's URI. The value is the page's whole state, which has a version and which the page validates. */
const KEY_PREFIX = 'unfinishedDrawing:';

export function keepUnfinishedDrawings(
  store: vscode.Memento,
  previews: Previews,
  moves: FileMoves,
): vscode.Disposable {
  const keyOf = (uri: vscode.Uri): string => KEY_PREFIX + uri.toString();

  function watch(preview: Preview): void {
    const { document, panel } = preview;
    const key = keyOf(document.uri);
    const listener = panel.webview.onDidReceiveMessage(async (message: PageMessage) => {
      if (message.type === 'unfinishedDrawing') await store.update(key, message.state);
      const state = message.type === 'ready' && !message.hasState ? store.get(key) : undefined;
      if (state) preview.post({ type: 'restore', state });
    });
    panel.onDidDispose(async () => {
      listener.dispose();
      if (!store.get(key) || previews.of(document)) return;
      const message = `Your unfinished drawing is kept for the next preview of ${baseName(document.uri)}.`;
      const answer = await notify.info(message, 'Carry On', 'Discard');
      if (answer === 'Carry On') await previews.showWithText(document.uri);
      if (answer === 'Discard') await store.update(key, undefined);
    });
  }

  function follow(move: FileMove): void {
    for (const key of store.keys().filter((other) => other.startsWith(KEY_PREFIX))) {
      const uri = uriAfter(move, vscode.Uri.parse(key.slice(KEY_PREFIX.length)));
      if (!uri) continue;
      void store.update(keyOf(uri), store.get(key));
      void store.update(key, undefined);
    }
  }

  return vscode.Disposable.from(previews.onDidOpen(watch), moves.onDidMove(follow));
}

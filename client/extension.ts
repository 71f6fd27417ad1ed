import * as vscode from 'vscode';
import { registerExport } from './export/export';
import { FileMoves } from './file-moves';
import { registerGallery } from './gallery/gallery';
import { withOrderedWrites } from './global-state';
import { registerImportCommands } from './import/import-commands';
import { Retracers } from './import/retracers';
import { TraceStore } from './import/trace-store';
import { registerInstall } from './install/install';
import { LanguageServer } from './language-server';
import { CHANGE_LANGUAGE_COMMAND } from './language/change-language';
import { registerLanguageSupport } from './language/language-support';
import { registerNewTemplate } from './new-template';
import { Previews } from './preview/previews';
import { keepUnfinishedDrawings } from './preview/unfinished-drawings';
import { registerPuzzles } from './puzzle/puzzles';
import { registerRefactorings } from './refactorings';

let stopServer: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new LanguageServer(context, { changeLanguageCommand: CHANGE_LANGUAGE_COMMAND });
  const moves = new FileMoves();
  const previews = new Previews(context, server, moves);
  const globalState = withOrderedWrites(context.globalState);
  const store = new TraceStore(globalState);
  const retracers = new Retracers({ server, store }, previews, moves);
  stopServer = () => server.stop();
  context.subscriptions.push(
    server,
    moves,
    previews,
    retracers,
    registerLanguageSupport(context, server),
    registerGallery(context),
    registerPuzzles(context, previews, globalState),
    keepUnfinishedDrawings(globalState, previews, moves),
    registerInstall(),
    registerNewTemplate(previews, store),
    registerImportCommands(retracers, store),
    registerExport(server, previews),
    registerRefactorings(server, previews),
  );
}

/** The editor waits for this, but not for its subscriptions, so the server can end in good order. */
export async function deactivate(): Promise<void> {
  await stopServer?.();
}

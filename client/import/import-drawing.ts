import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { stemOf } from '../../core/trace/title';
import { baseName, chosenInExplorer } from '../file-names';
import type { LanguageServer } from '../language-server';
import { notify } from '../notify';
import { readPictureBytes } from '../picture-bytes';
import type { Previews } from '../preview/previews';
import { refill } from '../preview/untitled';
import { Retracer, outlineOf } from './retracer';
import type { RetracerHost } from './retracer';
import { runImport, showNotes } from './run-import';

const FILTERS = {
  'Drawings and point lists': ['svg', 'png', 'jpg', 'jpeg', 'csv', 'tsv', 'txt'],
  'All files': ['*'],
};

export function registerImportDrawing(server: LanguageServer, previews: Previews): vscode.Disposable {
  const retracers = new Set<Retracer>();
  const retracersOf = (document: vscode.TextDocument): Retracer[] =>
    [...retracers].filter((retracer) => retracer.document === document);
  const end = (retracer: Retracer): void => retracer.dispose();

  return vscode.Disposable.from(
    vscode.commands.registerCommand('jigwin.importDrawing', async (clicked: unknown, selected: unknown) => {
      const given = chosenInExplorer(clicked, selected);
      for (const source of given.length > 0 ? given : await askForDrawing()) {
        await importDrawing(source, { server, previews, retracers });
      }
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      for (const retracer of retracersOf(document)) retracer.followText();
    }),
    vscode.workspace.onDidSaveTextDocument((saved) => {
      const isDraft = ({ document }: Retracer): boolean =>
        document.isUntitled && outlineOf(document.getText()) === outlineOf(saved.getText());
      if (saved.languageId === 'jigwin') [...retracers].find(isDraft)?.moveTo(saved);
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      // A change of language is announced as a close too.
      if (document.isClosed) retracersOf(document).forEach(end);
    }),
    new vscode.Disposable(() => retracers.forEach(end)),
  );
}

async function askForDrawing(): Promise<vscode.Uri[]> {
  const options = { title: 'Import Drawing', openLabel: 'Import', filters: FILTERS };
  return (await vscode.window.showOpenDialog(options)) ?? [];
}

async function importDrawing(source: vscode.Uri, host: RetracerHost): Promise<void> {
  const bytes = await readPictureBytes(source).catch((error: unknown) => {
    void notify.error(`Cannot import ${baseName(source)}. ${messageOf(error)}`);
  });
  if (!bytes) return;
  const author = vscode.workspace.getConfiguration('jigwin', source).get('author', '');
  const request = { bytes, fileName: baseName(source), author };
  const imported = await runImport(request);
  if (!imported) return;

  const { text, notes, picture } = imported;
  const draft = await openDraft(source, text);
  const selection = new vscode.Range(0, 0, 0, 0);
  await vscode.window.showTextDocument(draft, {
    viewColumn: vscode.ViewColumn.One,
    preview: false,
    selection,
  });
  const document = await host.previews.showToSide(draft);
  showNotes(request.fileName, notes);
  if (picture) new Retracer(host, document, { request, picture, notes }).moveTo(document);
}

/** An unsaved document that, where it can, is named for the drawing and will be saved beside it. */
async function openDraft(source: vscode.Uri, text: string): Promise<vscode.TextDocument> {
  const uri = source.scheme === 'file' && !source.authority ? await freeNameBeside(source) : undefined;
  if (!uri) return vscode.workspace.openTextDocument({ language: 'jigwin', content: text });
  const draft = await vscode.workspace.openTextDocument(uri);
  await refill(uri, text, vscode.EndOfLine.CRLF);
  return vscode.languages.setTextDocumentLanguage(draft, 'jigwin');
}

async function freeNameBeside(source: vscode.Uri): Promise<vscode.Uri | undefined> {
  const stem = stemOf(baseName(source));
  for (let copy = 1; copy < 100; copy++) {
    const file = vscode.Uri.joinPath(source, '..', copy > 1 ? `${stem}-${copy}.asc` : `${stem}.asc`);
    const isOpen = vscode.workspace.textDocuments.some(({ uri }) => uri.path === file.path);
    const exists = await vscode.workspace.fs.stat(file).then(Boolean, () => false);
    if (!isOpen && !exists) return file.with({ scheme: 'untitled' });
  }
  return undefined;
}

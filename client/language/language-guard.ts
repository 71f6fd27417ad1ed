import * as vscode from 'vscode';
import { SIGNATURE } from '../../core/template/write';
import { isAscFile } from '../file-names';
import { isAssociated } from './associations';
import { isSurelyTemplate, rightfulRival, rivalsAmong } from './rivals';

const PICKS = 'pickedLanguages';
/** Enough to tell a template by, where a rival's file may run to gigabytes. */
const HEAD = new vscode.Range(0, 0, 200, 0);

/**
 * Shares `.asc` with other extensions. The editor gives every such file to one of us, whatever is in
 * it, so this moves each to the language that its text calls for, unless the user has chosen one.
 */
export class LanguageGuard implements vscode.Disposable {
  /** The editor reports a change of language as the same document being opened again. */
  private readonly seen = new WeakSet<vscode.TextDocument>();
  private readonly correcting = new WeakSet<vscode.TextDocument>();
  private readonly listeners: vscode.Disposable;

  /** `onTemplate` is called for each document that ends up as Jigwin, and for no other. */
  constructor(
    private readonly state: vscode.Memento,
    private readonly onTemplate: (document: vscode.TextDocument) => void,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidOpenTextDocument((document) => this.opened(document)),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (document.isClosed) this.rememberPick(document, undefined);
      }),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        const isTheirs = document.languageId !== 'jigwin' && isAscFile(document.uri);
        if (isTheirs && document.lineAt(0).text.startsWith(SIGNATURE)) this.correct(document);
      }),
    );
    for (const document of vscode.workspace.textDocuments) this.opened(document);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private opened(document: vscode.TextDocument): void {
    if (!this.seen.has(document)) {
      this.seen.add(document);
      this.correct(document);
    } else if (!this.correcting.delete(document) && isAscFile(document.uri)) {
      this.rememberPick(document, document.languageId);
    }
    if (document.languageId === 'jigwin' && !this.correcting.has(document)) this.onTemplate(document);
  }

  private correct(document: vscode.TextDocument): void {
    if (this.correcting.has(document)) return;
    const language = this.rightfulLanguage(document);
    if (language === document.languageId) return;
    this.correcting.add(document);
    // It fails if the document has been closed in the meantime.
    vscode.languages.setTextDocumentLanguage(document, language).then(undefined, () => {
      this.correcting.delete(document);
    });
  }

  private rightfulLanguage(document: vscode.TextDocument): string {
    const current = document.languageId;
    if (!isAscFile(document.uri)) return current;
    const rivals = rivalsAmong(vscode.extensions.all);
    const rival = rightfulRival(rivals, document.lineAt(0).text);
    const isContested = current === 'jigwin' || rivals.some(({ id }) => id === current);
    const isChosen = this.picks()[document.uri.toString()] === current || isAssociated(document);
    if (!rival || !isContested || isChosen) return current;
    if (isSurelyTemplate(document.getText(HEAD))) return 'jigwin';
    return current === 'jigwin' ? rival.id : current;
  }

  /** A pick outlasts a reload of the window, after which it looks like the editor's own choice. */
  private rememberPick({ uri }: vscode.TextDocument, language: string | undefined): void {
    const picks = this.picks();
    const key = uri.toString();
    if (picks[key] !== language) void this.state.update(PICKS, { ...picks, [key]: language });
  }

  private picks(): Partial<Record<string, string>> {
    return this.state.get(PICKS, {});
  }
}

import * as vscode from 'vscode';
import { SIGNATURE } from '../../core/template/write';
import { isAscFile } from '../file-names';
import { isAssociated } from './associations';
import { isSurelyTemplate, languageByFirstLine, otherLanguagesIn } from './other-languages';

const PICKS = 'pickedLanguages';
/** Enough to tell a template by, where a file of another kind may run to gigabytes. */
const HEAD = new vscode.Range(0, 0, 200, 0);

/**
 * Shares `.asc` with other extensions. Our manifest's pattern outranks their suffix, so each such file
 * opens as Jigwin and activates us. This moves it to the language that its text calls for, unless the
 * user has chosen one.
 */
export class LanguageDetector implements vscode.Disposable {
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
    const language = this.detectLanguage(document);
    if (language === document.languageId) return;
    this.correcting.add(document);
    // It fails if the document has been closed in the meantime.
    vscode.languages.setTextDocumentLanguage(document, language).then(undefined, () => {
      this.correcting.delete(document);
    });
  }

  private detectLanguage(document: vscode.TextDocument): string {
    const current = document.languageId;
    if (!isAscFile(document.uri)) return current;
    const others = otherLanguagesIn(vscode.extensions.all);
    const other = languageByFirstLine(others, document.lineAt(0).text);
    const claimsSuffix = current === 'jigwin' || others.some(({ id }) => id === current);
    const isChosen = this.picks()[document.uri.toString()] === current || isAssociated(document);
    if (!other || !claimsSuffix || isChosen) return current;
    if (isSurelyTemplate(document.getText(HEAD))) return 'jigwin';
    return current === 'jigwin' ? other.id : current;
  }

  /** The user's choice is stored, since after a reload it cannot be told from the editor's own. */
  private rememberPick({ uri }: vscode.TextDocument, language: string | undefined): void {
    const picks = this.picks();
    const key = uri.toString();
    if (picks[key] !== language) void this.state.update(PICKS, { ...picks, [key]: language });
  }

  private picks(): Partial<Record<string, string>> {
    return this.state.get(PICKS, {});
  }
}

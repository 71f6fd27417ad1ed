import * as vscode from 'vscode';
import type { LanguageServer } from '../language-server';
import { loadPage } from '../webview-page';
import { Preview } from './preview';
import type { Tracing } from './preview';
import { followRenames, followSaveAs } from './succession';
import { UntitledTexts, keepingUntitledText } from './untitled';

export type { Tracing };

const VIEW_TYPE = 'jigwin.preview';

export interface FocusedPreview {
  readonly document: vscode.TextDocument;
  /** The version that the selection counts in. */
  readonly version: number;
  readonly selection: number[];
}

/** The custom editor that shows a template as a picture, and all its open instances. */
export class Previews implements vscode.CustomTextEditorProvider, vscode.Disposable {
  private readonly open = new Set<Preview>();
  private readonly tracings = new WeakMap<vscode.TextDocument, Tracing | undefined>();
  private readonly untitledTexts = new UntitledTexts();
  private readonly registrations: vscode.Disposable;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: LanguageServer,
  ) {
    this.registrations = vscode.Disposable.from(
      vscode.window.registerCustomEditorProvider(VIEW_TYPE, this, {
        supportsMultipleEditorsPerDocument: true,
        // A half-drawn outline or a game under way is in no file, and must outlast a look at another tab.
        webviewOptions: { retainContextWhenHidden: true },
      }),
      this.untitledTexts,
      followRenames(VIEW_TYPE),
      followSaveAs(
        () => [...this.open].map(({ document }) => document).filter(({ isUntitled }) => isUntitled),
        (source, file) => {
          for (const { document, panel } of this.open) if (document === source) panel.dispose();
          return this.showToSide(file);
        },
      ),
      vscode.commands.registerCommand('jigwin.showPreviewToSide', async (uri?: unknown) => {
        const document =
          uri instanceof vscode.Uri
            ? await vscode.workspace.openTextDocument(uri)
            : vscode.window.activeTextEditor?.document;
        if (document) await this.showToSide(document);
        else void vscode.window.showInformationMessage('Open a template first, then its preview.');
      }),
    );
  }

  /** The preview that has the focus, if one has. */
  get focused(): FocusedPreview | undefined {
    const preview = [...this.open].find(({ panel }) => panel.active);
    if (!preview) return undefined;
    const { version, vertices } = preview.selection;
    return { document: preview.document, version, selection: [...vertices] };
  }

  /** The document's foremost preview. */
  of(document: vscode.TextDocument): Preview | undefined {
    const previews = [...this.open].filter((preview) => preview.document === document);
    return (
      previews.find(({ panel }) => panel.active) ??
      previews.find(({ panel }) => panel.visible) ??
      previews.at(0)
    );
  }

  /** The focus stays in the text. Gives the document to go on with: an untitled one may have been replaced. */
  async showToSide(document: vscode.TextDocument): Promise<vscode.TextDocument> {
    const panel = this.of(document)?.panel;
    const column = panel?.viewColumn;
    const isAside = column !== undefined && column !== vscode.window.tabGroups.activeTabGroup.viewColumn;
    const viewColumn = isAside ? column : vscode.ViewColumn.Beside;
    const options = { viewColumn, preserveFocus: true, preview: false };
    const open = (): Thenable<unknown> =>
      vscode.commands.executeCommand('vscode.openWith', document.uri, VIEW_TYPE, options);
    if (!document.isUntitled) await open();
    else if (panel) panel.reveal(viewColumn, true);
    else {
      const successor = await keepingUntitledText(document, open);
      if (successor !== document) this.tracings.get(document)?.onMove(successor);
      return successor;
    }
    return document;
  }

  /** Holds for the document's previews, open now or later. */
  setTracing(document: vscode.TextDocument, tracing: Tracing | undefined): void {
    this.tracings.set(document, tracing);
    for (const preview of this.open) if (preview.document === document) preview.setTracing(tracing);
  }

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    void this.untitledTexts.guard(document);
    const preview = new Preview(document, panel, this.server);
    this.open.add(preview);
    panel.onDidDispose(() => {
      this.open.delete(preview);
      preview.dispose();
    });
    loadPage(panel.webview, this.context.extensionUri, 'preview', 'Jigwin Preview');
    preview.setTracing(this.tracings.get(document));
  }

  dispose(): void {
    this.registrations.dispose();
    for (const preview of this.open) preview.dispose();
  }
}

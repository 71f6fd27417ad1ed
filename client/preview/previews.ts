import * as vscode from 'vscode';
import { messageOf } from '../../core/refusal';
import { limitUndo } from '../drafts/undo-limit';
import { replaceByDraft } from '../drafts/untitled';
import { trackRemovedFiles } from '../drafts/write-drafts';
import type { FileMoves } from '../file-moves';
import { baseName } from '../file-names';
import type { LanguageServer } from '../language-server';
import { notify } from '../notify';
import { PREVIEW_VIEW_TYPE, openTab } from '../tabs';
import { loadPage } from '../webview-page';
import { followMove } from './follow-move';
import { Preview } from './preview';

export interface FocusedPreview {
  readonly document: vscode.TextDocument;
  /** The version that the selection counts in. */
  readonly version: number;
  readonly selection: number[];
}

/** The custom editor that shows a template as a picture, and all its open instances. */
export class Previews implements vscode.CustomTextEditorProvider, vscode.Disposable {
  private readonly open = new Set<Preview>();
  private readonly opened = new vscode.EventEmitter<Preview>();
  private readonly registrations: vscode.Disposable;

  /** Fires before the page has loaded. */
  readonly onDidOpen = this.opened.event;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: LanguageServer,
    moves: FileMoves,
  ) {
    this.registrations = vscode.Disposable.from(
      this.opened,
      vscode.window.registerCustomEditorProvider(PREVIEW_VIEW_TYPE, this, {
        supportsMultipleEditorsPerDocument: true,
        // A half-drawn outline or a game under way is in no file, and must outlast a look at another tab.
        webviewOptions: { retainContextWhenHidden: true },
      }),
      moves.onDidMove(followMove),
      trackRemovedFiles(),
      limitUndo(),
      vscode.commands.registerCommand('jigwin.showPreviewToSide', async (uri?: unknown) => {
        const document =
          uri instanceof vscode.Uri
            ? await vscode.workspace.openTextDocument(uri)
            : vscode.window.activeTextEditor?.document;
        if (document && (!document.isUntitled || document.languageId === 'jigwin')) {
          await this.showToSide(document);
        } else void notify.info('Open a template first, then its preview.');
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

  /** Opens a file as text in the first group, with its preview beside it. */
  async showWithText(uri: vscode.Uri): Promise<vscode.TextDocument> {
    const options = { viewColumn: vscode.ViewColumn.One, preview: false };
    const { document } = await vscode.window.showTextDocument(uri, options);
    await this.showToSide(document);
    return document;
  }

  /** Gives a file's preview the whole editor area and the focus. Its text is in the tab behind. */
  async showAlone(uri: vscode.Uri): Promise<void> {
    const { executeCommand } = vscode.commands;
    await executeCommand('vscode.openWith', uri, PREVIEW_VIEW_TYPE, { preview: false });
    await openTab({ uri, kind: 'text', column: vscode.ViewColumn.Active, isVisible: false });
    if (vscode.window.tabGroups.all.length === 1) return;
    // The editor can only toggle this, so the first command undoes it if it is on.
    await executeCommand('workbench.action.evenEditorWidths');
    await executeCommand('workbench.action.toggleMaximizeEditorGroup');
  }

  /** The focus stays in the text. */
  async showToSide(given: vscode.TextDocument): Promise<void> {
    try {
      const document = given.isUntitled ? await replaceByDraft(given) : given;
      const column = this.of(document)?.panel.viewColumn;
      const isAside = column !== undefined && column !== vscode.window.tabGroups.activeTabGroup.viewColumn;
      const { uri } = document;
      await openTab({
        uri,
        kind: 'preview',
        column: isAside ? column : vscode.ViewColumn.Beside,
        isVisible: true,
      });
    } catch (error) {
      void notify.error(`The preview cannot be opened. ${messageOf(error)}`);
    }
  }

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const { extensionUri } = this.context;
    const preview = new Preview(document, panel, this.server);
    this.open.add(preview);
    panel.onDidDispose(() => {
      this.open.delete(preview);
      preview.dispose();
    });
    panel.title = `Preview ${baseName(document.uri)}`;
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icons', 'preview.svg');
    this.opened.fire(preview);
    loadPage(panel.webview, extensionUri, 'preview', 'Jigwin Preview');
  }

  dispose(): void {
    this.registrations.dispose();
    for (const preview of this.open) preview.dispose();
  }
}

import * as vscode from 'vscode';
import type { PagePicture } from '../../import/jobs';

/** If the outline comes sooner than this, the picture would only flash. */
const DELAY_MS = 400;

/**
 * Shows a picture in a tab of its own while it is traced. The preview cannot do this, because it needs a
 * template, and an import that is refused or cancelled must leave no file.
 */
export class WaitingPicture implements vscode.Disposable {
  private timer: NodeJS.Timeout | undefined;
  private shown: vscode.Disposable | undefined;

  /** `onClose` is called if the user closes the tab. */
  constructor(
    private readonly name: string,
    private readonly onClose: () => void,
  ) {}

  /** An SVG is not shown, because one that is too much work to trace would hang the page too. */
  showSoon(picture: PagePicture | undefined): void {
    if (picture && picture.kind !== 'svg') this.timer = setTimeout(() => this.show(picture), DELAY_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.shown?.dispose();
  }

  private show({ kind, bytes }: PagePicture): void {
    const panel = vscode.window.createWebviewPanel('jigwin.importing', `Tracing ${this.name}…`, {
      viewColumn: vscode.ViewColumn.Active,
      preserveFocus: true,
    });
    panel.webview.html = `<!doctype html>
<html lang="en">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
  <img alt="The picture that is being traced" src="data:image/${kind};base64,${Buffer.from(bytes).toString('base64')}"
    style="position: fixed; inset: 10%; width: 80%; height: 80%; object-fit: contain">
</html>`;
    this.shown = vscode.Disposable.from(panel.onDidDispose(this.onClose), panel);
  }
}

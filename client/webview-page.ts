import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';

/** Shows the page that dist/NAME.js builds and dist/NAME.css styles. It can load nothing else. */
export function loadPage(webview: vscode.Webview, extension: vscode.Uri, name: string, title: string): void {
  const root = vscode.Uri.joinPath(extension, 'dist');
  const nonce = randomUUID();
  const link = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(root, file)).toString();
  const policy = `default-src 'none'; img-src blob:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, localResourceRoots: [root] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="${link(`${name}.css`)}">
  </head>
  <body data-vscode-context='{"preventDefaultContextMenuItems": true}'>
    <script nonce="${nonce}" src="${link(`${name}.js`)}"></script>
  </body>
</html>`;
}

import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { FrameLocator, Page } from 'playwright-core';
import { globSync } from 'tinyglobby';
import { ROOT, VSIX } from '../../../scripts/vsix';
import type { InEditor } from './probe';
import { becomes } from './until';
import { startWorkbench, write, type Workbench, type WorkbenchOptions } from './workbench';

/** The editor shows at most three notifications in so many milliseconds. */
const NOTIFICATION_INTERVAL = 800;

/** A real VS Code with the packaged extension installed, driven as a user would. */
export class Editor {
  private workbench!: Workbench;

  get page(): Page {
    return this.workbench.page;
  }

  get folder(): string {
    return this.workbench.folder;
  }

  get home(): string {
    return this.workbench.home;
  }

  async start(options: WorkbenchOptions = {}) {
    const extensions = ['probe', ...(options.extensions ?? [])];
    this.workbench = await startWorkbench({ ...options, extensions }, VSIX);
    await this.load(() => this.page.goto(this.workbench.address()));
  }

  async stop() {
    await this.workbench?.stop();
  }

  /** Unlike the browser's own reload, the command waits until the open tabs have been stored. */
  async reload() {
    await this.backedUp();
    await this.load(() => this.runCommand('Developer: Reload Window'));
  }

  /** Runs a function in the extension host. It sees only its two arguments; values travel as JSON. */
  evaluate<Argument, Result>(code: InEditor<Argument, Result>, argument?: Argument) {
    return this.workbench.probe.evaluate(code, argument);
  }

  /** Opens a file of the folder as text in the first group, after writing it if content is given. */
  async open(name: string, content?: string | Uint8Array) {
    if (content !== undefined) write(join(this.folder, name), content);
    await this.evaluate(async (vscode, name) => {
      const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
      await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
    }, name);
  }

  /** Runs a command from the palette, by its full title. */
  async runCommand(title: string) {
    await this.page.keyboard.press('F1');
    await this.page.locator('.quick-input-box input').fill(`>${title}`);
    await this.pick(title);
  }

  /** Runs a command by its id, and waits for it to end. */
  async execute(command: string, ...args: unknown[]) {
    await this.evaluate(
      async (vscode, call) => void (await vscode.commands.executeCommand(call.command, ...call.args)),
      { command, args },
    );
  }

  /** Clicks the item with this label in the open quick pick. */
  async pick(label: string) {
    await this.page.locator('.quick-input-list').getByText(label, { exact: true }).first().click();
  }

  /** Types an answer in the open input box or file dialog, and accepts it. */
  async answer(text: string) {
    await this.page.locator('.quick-input-box input').fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Answers the open file dialog with a path below the home folder. A folder's path ends in a slash. */
  async answerFileDialog(path: string) {
    const input = this.page.locator('.quick-input-box input');
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    await this.page.locator('.quick-input-list').getByText('..', { exact: true }).waitFor();
    // The dialog takes an answer only in a folder that it has listed. It spells out a `~` once it has.
    await input.fill(join('~', relative(this.home, folder), '/'));
    await becomes(() => input.inputValue(), folder);
    await this.answer(path);
    await this.page
      .locator('.quick-input-list')
      .getByText('..', { exact: true })
      .waitFor({ state: 'hidden' });
  }

  /** Chooses an item on the menu of a file in the Explorer. */
  async chooseInExplorer(name: string, item: string) {
    await this.page.getByRole('treeitem', { name, exact: true }).click({ button: 'right' });
    // The menu ignores a click that comes at once, but not a key.
    await this.page.getByRole('menuitem', { name: item }).hover();
    await this.page.keyboard.press('Enter');
  }

  dialogButton(name: string) {
    return this.page.locator('.monaco-dialog-box').getByRole('button', { name, exact: true });
  }

  /** The names of the files that the tabs show, sorted, with "preview of" before a preview's. */
  tabs(): Promise<string[]> {
    return this.evaluate(({ window }) =>
      window.tabGroups.all
        .flatMap((group) => group.tabs)
        .map(({ label, input }) => {
          const { uri, viewType } = (input ?? {}) as { uri?: { path: string }; viewType?: string };
          return uri ? `${viewType ? 'preview of ' : ''}${uri.path.split('/').at(-1)}` : label;
        })
        .sort(),
    );
  }

  /** Deletes files of the folder as the Explorer does, so that the editor forgets them too. */
  async deleteFiles(names: string[]) {
    await this.evaluate(({ workspace, Uri, WorkspaceEdit }, names) => {
      const edit = new WorkspaceEdit();
      for (const name of names) edit.deleteFile(Uri.joinPath(workspace.workspaceFolders![0].uri, name));
      return workspace.applyEdit(edit);
    }, names);
  }

  type(text: string) {
    return this.page.keyboard.type(text);
  }

  /** The text, saved or not, of the open document with this name; by default, of the active tab. */
  text(name?: string): Promise<string> {
    return this.evaluate((vscode, name) => {
      const tab = vscode.window.tabGroups.activeTabGroup.activeTab?.input as { uri?: object } | undefined;
      const document = vscode.workspace.textDocuments.find(({ uri }) =>
        name ? uri.path.split('/').at(-1) === name : String(uri) === String(tab?.uri),
      );
      if (!document) throw new Error(`${name ?? 'The active tab'} is not an open document.`);
      return document.getText();
    }, name);
  }

  /** The page of a webview, such as the preview. With several, they count in the order they opened. */
  preview(index = 0): FrameLocator {
    return this.page.locator('iframe.webview').nth(index).contentFrame().frameLocator('#active-frame');
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-list-item').filter({ hasText: text });
  }

  /** Closes every editor, dropping unsaved changes. */
  async closeAll() {
    await this.page.mouse.up();
    await this.page.keyboard.press('Escape');
    const closing = this.evaluate(async (vscode) => {
      const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
      // A text may be dirty before its tab is said to be, and closing it then would ask about saving.
      const mayBeDirty = (tab) => tab.isDirty || tab.input instanceof vscode.TabInputText;
      for (let left = 2 * tabs().length; left > 0 && tabs().some(mayBeDirty); left--) {
        await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
      }
      await vscode.commands.executeCommand('workbench.action.closeAllEditors');
      await vscode.commands.executeCommand('notifications.clearAll');
    });
    // An edit that was still on its way makes the editor ask about saving after all.
    const discard = this.dialogButton("Don't Save");
    while (await Promise.race([closing.then(() => false), pause(100, true)]))
      if (await discard.isVisible()) await discard.click();
    // The page's clock is put forward, so that this test's notifications do not count against the next one's.
    await this.page.evaluate((interval) => {
      const { now } = Date;
      Date.now = () => now() + interval + 1;
    }, NOTIFICATION_INTERVAL);
  }

  /** The path is relative to the project's root. */
  async screenshot(path: string) {
    await this.page.screenshot({ path: resolve(ROOT, path) });
  }

  /** The desktop editor backs up unsaved changes as it closes. In a browser it can only do so beforehand. */
  private async backedUp() {
    const unsaved = await this.evaluate(({ workspace }) =>
      workspace.textDocuments.filter(({ isDirty }) => isDirty).map((document) => document.getText()),
    );
    const isBackedUp = (text: string) =>
      globSync('data/User/Backups/**', { cwd: this.home, absolute: true }).some((backup) =>
        readFileSync(backup, 'utf8').endsWith(text),
      );
    await becomes(() => unsaved.filter((text) => !isBackedUp(text)), []);
  }

  private async load(navigate: () => Promise<unknown>) {
    await Promise.all([this.workbench.probe.nextWindow(), navigate()]);
    await this.page.locator('.monaco-workbench').waitFor();
  }
}

/**
 * One editor for the enclosing `describe`. Each test starts with no tab open, and one that fails leaves
 * a screenshot in out/failures.
 */
export function useEditor(options: WorkbenchOptions = {}): Editor {
  const editor = new Editor();
  before(() => editor.start(options));
  afterEach(async function () {
    const { state, title } = this.currentTest!;
    if (state !== 'passed') await editor.screenshot(`out/failures/${title.replace(/\W+/g, '-')}.png`);
    await editor.closeAll();
  });
  after(() => editor.stop());
  return editor;
}

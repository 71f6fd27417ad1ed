import type { Editor } from './editor';

/** Opens the menu of fixes for the active text's last problem. */
export async function showQuickFixes(editor: Editor) {
  await editor.evaluate(({ languages, window, Selection }) => {
    const active = window.activeTextEditor!;
    const { end } = languages.getDiagnostics(active.document.uri).at(-1)!.range;
    active.selection = new Selection(end, end);
  });
  await showFixesAtCursor(editor);
}

export async function showFixesAtCursor(editor: Editor) {
  await editor.evaluate(async ({ commands, languages }) => {
    // Once this is answered, the workbench has the selection and the problems.
    await commands.getCommands();
    // Either starts a timer, on which the editor asks for fixes by itself and drops the user's request.
    // A change of providers makes it ask at once instead.
    languages.registerCodeActionsProvider('*', { provideCodeActions: () => [] }).dispose();
    await commands.getCommands();
  });
  await editor.page.keyboard.press('Control+.');
  await editor.page.locator('.action-widget').first().waitFor();
}

/**
 * Half a second after a fix is applied, its text editor cancels whatever request for fixes is then under way,
 * even in another file. A group keeps its text editor, so the empty group is replaced by a new one.
 */
export async function replaceTextEditor(editor: Editor) {
  await editor.evaluate(async ({ commands }) => {
    await commands.executeCommand('workbench.action.newGroupRight');
    await commands.executeCommand('workbench.action.focusFirstEditorGroup');
    await commands.executeCommand('workbench.action.closeGroup');
  });
}

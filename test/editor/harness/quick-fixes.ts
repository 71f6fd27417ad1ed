import assert from 'node:assert/strict';
import type { Editor } from './editor';
import { eventually } from './until';

/** Opens the menu of fixes for the active text's last problem. */
export async function showQuickFixes(editor: Editor) {
  const { page } = editor;
  await editor.evaluate(async ({ commands, languages, window, Selection }) => {
    const active = window.activeTextEditor!;
    const { end } = languages.getDiagnostics(active.document.uri).at(-1)!.range;
    active.selection = new Selection(end, end);
    // Once this is answered, the workbench has the selection and the problems.
    await commands.getCommands();
  });
  const menu = page.locator('.action-widget').first();
  const none = page.getByText('No code actions available').first();
  // After a move or a new problem the editor asks for fixes by itself, which drops our request: it then says that
  // there are none. A user would press the key again.
  await eventually(async () => {
    if (await none.isVisible()) await page.keyboard.press('Escape');
    await none.waitFor({ state: 'hidden' });
    await page.keyboard.press('Control+.');
    await menu.or(none).first().waitFor();
    assert.ok(await menu.isVisible(), 'The editor has no fixes to show.');
  });
}

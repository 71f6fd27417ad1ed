import type { Editor } from './editor';

const LIGHT_BULB =
  '.monaco-editor [class*="codicon-"][class*="lightbulb" i]:visible, .lightBulbWidget:visible';

/**
 * Opens the menu of fixes for the last problem of a text that ends in a line break. The editor asks for fixes by
 * itself soon after each move, which drops a request under way. A light bulb that is new shows that it has done so.
 */
export async function showQuickFixes(editor: Editor) {
  const { page } = editor;
  await page.keyboard.press('Control+End');
  await page.locator(LIGHT_BULB).first().waitFor({ state: 'hidden' });
  await editor.evaluate(({ languages, window, Selection }) => {
    const active = window.activeTextEditor!;
    const { end } = languages.getDiagnostics(active.document.uri).at(-1)!.range;
    active.selection = new Selection(end, end);
  });
  await page.locator(LIGHT_BULB).first().waitFor();
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget').first().waitFor();
}

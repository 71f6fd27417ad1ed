import type { Editor } from './editor';

/**
 * Opens the menu of fixes at the cursor. The editor asks for them by itself soon after new problems,
 * and that drops a request under way, so this first waits for the light bulb that is its answer.
 */
export async function showQuickFixes({ page }: Editor) {
  await page
    .locator('.monaco-editor [class*="codicon-"][class*="lightbulb" i]:visible, .lightBulbWidget:visible')
    .first()
    .waitFor();
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget').first().waitFor();
}

import type { Editor } from './editor';

/** So many milliseconds after a move or a new problem, the editor asks for fixes by itself. */
const EDITORS_OWN_DELAY = 250;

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
  // The editor's own request would drop ours. Timers fire in order, so this one follows its timer at any speed.
  await page.evaluate(
    (delay) => new Promise((resolve) => setTimeout(() => setTimeout(resolve, delay))),
    EDITORS_OWN_DELAY,
  );
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget').first().waitFor();
}

import type { Editor } from './editor';
import { becomes } from './until';

/** This built-in extension activates on `onStartupFinished`, the last event of a window's start. */
const LAST_TO_START = 'vscode.merge-conflict';

export function startUpFinished(editor: Editor): Promise<void> {
  return becomes(
    () => editor.evaluate((vscode, id) => vscode.extensions.getExtension(id)?.isActive, LAST_TO_START),
    true,
  );
}

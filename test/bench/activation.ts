/** What the extension adds to the start of a window, as the editor itself reports it. */
import assert from 'node:assert/strict';
import { packageVsix } from '../../scripts/vsix';
import { Editor } from '../editor/harness/editor';
import { startUpFinished } from '../editor/harness/start-up';
import { SQUARE } from '../editor/harness/templates';
import { becomes } from '../editor/harness/until';
import { median } from './measure';
import type { Row } from './measure';

const WINDOWS = 5;

function isActive(editor: Editor): Promise<boolean> {
  return editor.evaluate((vscode) => vscode.extensions.getExtension('jigwin.jigwin')!.isActive);
}

/** Loading the code, and the call to `activate`. Zero if there was neither. */
async function activationTime(editor: Editor): Promise<number> {
  if (!(await isActive(editor))) return 0;
  await editor.execute('workbench.action.showRuntimeExtensions');
  const entry = editor.page.locator('.runtime-extensions-editor .monaco-list-row', {
    hasText: /^Jigwin\s*\d/,
  });
  const reading = await entry.locator('.activation-time', { hasText: /\d+ms/ }).textContent();
  const time = Number(/(\d+)ms/.exec(reading ?? '')?.[1]);
  assert.ok(Number.isFinite(time));
  return time;
}

export async function run(): Promise<Row[]> {
  await packageVsix();
  const editor = new Editor();
  const times = { without: [] as number[], with: [] as number[] };
  try {
    await editor.start({ files: { 'notes.txt': 'No template', 'square.asc': SQUARE } });
    for (let window = 0; window < WINDOWS; window++) {
      await editor.open('notes.txt');
      await editor.reload();
      await startUpFinished(editor);
      times.without.push(await activationTime(editor));
      await editor.open('square.asc');
      await becomes(() => isActive(editor), true);
      times.with.push(await activationTime(editor));
      await editor.closeAll();
    }
  } finally {
    await editor.stop();
  }
  return [
    {
      work: 'Activation in a window with no template open',
      unit: 'ms',
      ours: Math.max(...times.without),
      peer: { name: 'On opening a template', value: median(times.with) },
      reach: { ratio: 1 / 5, words: 'none, or a fifth' },
    },
  ];
}

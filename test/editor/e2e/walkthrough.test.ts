import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { svg } from '../../import/samples';
import { useEditor } from '../harness/editor';
import { ImportDriver } from '../harness/importing';
import { SQUARE } from '../harness/templates';
import { write } from '../harness/workbench';

const GAME = '.wine/drive_c/Program Files (x86)/Jigsaws Galore';

describe('the walkthrough', () => {
  const editor = useEditor({ files: { 'disc.svg': svg('<circle cx="10" cy="10" r="8"/>') } });
  const preview = new ImportDriver(editor);
  const pieces = () => join(editor.home, GAME, 'Pieces');
  const button = (name: string) =>
    editor.page.locator('.getting-started-step.expanded').getByRole('button', { name, exact: true });

  before(() => {
    write(join(editor.home, GAME, 'JIGWIN.EXE'), '');
    write(join(pieces(), 'theirs.asc'), SQUARE);
  });

  async function showWalkthrough() {
    await editor.runCommand('Welcome: Open Walkthrough...');
    await editor.pick('Get Started with Jigwin');
  }

  async function showStep(title: string) {
    await editor.page.locator('.getting-started-step').getByText(title, { exact: true }).click();
  }

  it('leads from a drawing to a file in Pieces, by its own buttons', async () => {
    await editor.open('other.asc', SQUARE);
    await showWalkthrough();
    await button('Import Drawing').click();
    await editor.pick('disc.svg');
    await preview.slider('Detail').fill('9');
    await preview.describes(/a piece of 9/);
    await editor.page.getByRole('tab', { name: /Welcome|Walkthrough/ }).click();
    await showStep('Install it in the game');
    await button('Install in Game').click();
    await editor.pick('disc.asc');
    await editor.pick(pieces());
    await editor.notification('Installed disc.asc').waitFor();
    assert.deepEqual(readdirSync(pieces()), ['disc.asc', 'theirs.asc']);
    assert.equal(readFileSync(join(pieces(), 'disc.asc'), 'utf8'), await editor.text('disc.asc'));
  });

  it('asks which piece to install when no preview shows one', async () => {
    await editor.open('first.asc', SQUARE);
    await editor.open('second.asc', SQUARE);
    await editor.execute('workbench.action.moveEditorToRightGroup');
    await editor.execute('workbench.action.focusFirstEditorGroup');
    await showWalkthrough();
    await showStep('Install it in the game');
    await button('Install in Game').click();
    await editor.page.getByPlaceholder('Install which piece?').waitFor();
    await editor.pick('first.asc');
    await editor.notification('Installed first.asc').waitFor();
  });
});

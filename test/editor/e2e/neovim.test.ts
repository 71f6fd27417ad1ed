import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findOnPath, fromCondaForge } from '../../../scripts/programs';
import { ROOT } from '../../../scripts/vsix';
import { JIGWIN, folderWith } from '../../cli/jigwin';
import { MISNUMBERED, PGP, SQUARE, template } from '../harness/templates';

describe('Neovim, set up as docs/editors.md says', () => {
  let nvim: string;

  before(function () {
    this.timeout(600_000);
    nvim = fromCondaForge('nvim') ?? findOnPath('nvim') ?? assert.fail('Install Neovim 0.11, or micromamba.');
  });

  function edit(name: string, text: string, action = 'quickfix') {
    const home = folderWith({
      [name]: text,
      'init.lua': /```lua\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'editors.md'), 'utf8'))![1],
      'bin/jigwin': `#!/bin/sh\nexec "${process.execPath}" "${JIGWIN}" "$@"\n`,
      'session.lua': readFileSync(join(__dirname, '..', 'neovim', 'session.lua')),
    });
    chmodSync(join(home, 'bin', 'jigwin'), 0o755);
    const args = ['--headless', '-n', '-i', 'NONE', '-u', 'init.lua', name, '-S', 'session.lua'];
    const env = { HOME: home, PATH: join(home, 'bin') + delimiter + process.env.PATH, ACTION: action };
    const output = execFileSync(nvim, args, {
      cwd: home,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 90_000,
    });
    return { seen: JSON.parse(output), saved: readFileSync(join(home, name), 'utf8') };
  }

  it('shows a problem and applies its fix', () => {
    const { seen, saved } = edit('cat.asc', MISNUMBERED);
    assert.deepEqual(seen, { filetype: 'jigwin', before: ['id-sequence'], line: 5 });
    assert.equal(saved, SQUARE);
  });

  it('fixes all, keeps CRLF, and follows the settings', () => {
    const anticlockwise = template('1,4,3,2', '1, 0, 0 | 2, 0, 4 | 3, 4, 4 | 4, 4, 0').replaceAll(
      '\n',
      '\r\n',
    );
    const { seen, saved } = edit('CAT.ASC', anticlockwise.replace('2, 0, 4', '2; 0; 4'), 'source.fixAll');
    assert.deepEqual(seen, { filetype: 'jigwin', before: ['bad-separator'], line: 5 });
    assert.equal(saved, anticlockwise);
  });

  it('leaves another kind of .asc alone', () => {
    assert.notEqual(edit('key.asc', PGP).seen.filetype, 'jigwin');
  });
});

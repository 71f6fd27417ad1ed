import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { findCodeServer } from '../../../scripts/code-server';
import { ROOT, VSIX } from '../../../scripts/vsix';
import { folderWith } from '../../cli/jigwin';
import { launchChromium } from '../harness/browser';
import { eventually } from '../harness/until';

const START = ['--require', 'tsx/cjs', join('scripts', 'start.ts')];

describe('npm start', () => {
  const startWith = (home: string) =>
    spawnSync(process.execPath, START, { cwd: ROOT, env: { HOME: home, PATH: home }, encoding: 'utf8' });

  it('with no editor renders the example, and says how to install the VSIX', () => {
    const { status, stdout } = startWith(folderWith());
    assert.equal(status, 0);
    assert.ok(existsSync(/The picture is at (.*)/.exec(stdout)![1]));
    assert.ok(stdout.includes(`"Extensions: Install from VSIX" in VS Code and choose ${VSIX}`));
  });

  it('hands the VSIX and the example to a `code` on the PATH', () => {
    const home = folderWith({ code: '#!/bin/sh\necho "$@" >> "$HOME/calls"\n' });
    chmodSync(join(home, 'code'), 0o755);
    assert.equal(startWith(home).status, 0);
    assert.match(
      readFileSync(join(home, 'calls'), 'utf8'),
      /^--install-extension .*jigwin.vsix.*\n.*cat.asc\n$/,
    );
  });

  it('serves the example in code-server behind the password that it prints, until Ctrl+C', async () => {
    const PATH = [dirname(findCodeServer(process.env.CODE_SERVER_VERSION)!), '/usr/bin', '/bin'].join(
      delimiter,
    );
    const start = spawn(process.execPath, START, { cwd: ROOT, env: { HOME: folderWith(), PATH } });
    const ended = once(start, 'exit');
    let output = '';
    start.stdout.on('data', (chunk) => (output += chunk));
    const browser = await launchChromium();
    let address: string;
    try {
      const printed = await eventually(
        () => /Address: +(\S+)\s+Password: (\S+)/.exec(output) ?? assert.fail(output),
      );
      address = printed[1];
      assert.match(address, /^http:\/\/127\.0\.0\.1:/);
      const page = await browser.newPage();
      page.setDefaultTimeout(60_000);
      await page.goto(address);
      await page.locator('input[type=password]').fill(printed[2]);
      await page.keyboard.press('Enter');
      await page.locator('.view-line').filter({ hasText: 'top-left' }).first().waitFor();
    } finally {
      await browser.close();
      start.kill('SIGINT');
      await ended;
    }
    await eventually(() => assert.rejects(fetch(address)));
  });
});

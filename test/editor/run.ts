/**
 * npm run test:editor -- [--code-server VERSION | --desktop | --browser] [--grep TITLE] [PART-OF-A-PATH]...
 *
 * suite/ runs inside the editor's extension host. e2e/ drives the installed VSIX from outside.
 * ../browser/ plays exported puzzles in Chromium. It needs no editor, so naming an editor leaves it out,
 * and --browser runs it alone.
 */
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findCodeServer } from '../../scripts/code-server';
import { ROOT, packageVsix } from '../../scripts/vsix';
import { buildSuite, runSuiteInCodeServer, runSuiteOnDesktop } from './harness/suite-runner';

const TIMEOUT = 120_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'code-server': { type: 'string' },
    desktop: { type: 'boolean' },
    browser: { type: 'boolean' },
    grep: { type: 'string' },
  },
});

function testsIn(folder: string): string[] {
  return readdirSync(join(ROOT, 'test', folder))
    .map((name) => `test/${folder}/${name}`)
    .filter((path) => path.endsWith('.test.ts'))
    .filter((path) => positionals.length === 0 || positionals.some((part) => path.includes(part)))
    .map((path) => join(ROOT, path));
}

async function runSuite(files: string[]): Promise<boolean> {
  const strict = { failZero: !values.grep, forbidOnly: true, forbidPending: true };
  await buildSuite(files, { ...strict, timeout: TIMEOUT, grep: values.grep, color: process.stdout.isTTY });
  const onDesktop = values.desktop ?? (!process.env.CODE_SERVER_VERSION && !findCodeServer());
  return onDesktop ? runSuiteOnDesktop() : runSuiteInCodeServer();
}

function runMocha(files: string[]): boolean {
  const args = [
    join(ROOT, 'node_modules', 'mocha', 'bin', 'mocha.js'),
    ...['--no-config', '--require', 'tsx/cjs', '--forbid-only', '--forbid-pending', '--exit'],
    ...['--timeout', String(TIMEOUT), ...(values.grep ? ['--grep', values.grep] : [])],
  ];
  return spawnSync(process.execPath, [...args, ...files], { stdio: 'inherit' }).status === 0;
}

async function main() {
  if (values['code-server']) process.env.CODE_SERVER_VERSION = values['code-server'];
  const suite = values.browser ? [] : testsIn('editor/suite');
  const endToEnd = values.desktop || values.browser ? [] : testsIn('editor/e2e');
  const inBrowser = values.desktop || values['code-server'] ? [] : testsIn('browser');
  if (suite.length + endToEnd.length + inBrowser.length === 0)
    throw new Error(`No test's path has ${positionals.join(' or ')}.`);
  const suitePassed = suite.length === 0 || (await runSuite(suite));
  if (endToEnd.length > 0) await packageVsix();
  const fromOutside = [...endToEnd, ...inBrowser];
  const othersPassed = fromOutside.length === 0 || runMocha(fromOutside);
  process.exit(suitePassed && othersPassed ? 0 : 1);
}

void main();

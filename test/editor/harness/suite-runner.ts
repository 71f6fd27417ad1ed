import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { ROOT } from '../../../scripts/vsix';
import { TEST_SETTINGS, startWorkbench, write } from './workbench';

const OUT = join(ROOT, 'out', 'suite');
const MAIN = join(OUT, 'suite-main.js');
const LONGEST_RUN = 15 * 60_000;
const CHATTER = /connection token|Creating a socket|builtin extensions|^\[(reconnection|Service Worker)/;

/** The extension host cannot load TypeScript, so each test file is bundled first. */
export async function buildSuite(sources: string[], options: object) {
  await build({
    entryPoints: [join(__dirname, 'suite-main.ts'), ...sources],
    entryNames: '[name]',
    outdir: OUT,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
    loader: { '.asc': 'text' },
    logLevel: 'error',
  });
  const files = sources.map((source) => join(OUT, `${basename(source, '.ts')}.js`));
  write(join(OUT, 'plan.json'), JSON.stringify({ files, options }));
}

export async function runSuiteInCodeServer(): Promise<boolean> {
  const workbench = await startWorkbench({});
  try {
    const { page } = workbench;
    // The workbench calls these two, where a test runner has put them on the page.
    await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => {
      if (!CHATTER.test(String(args[0]))) console.log(...args);
    });
    await page.addInitScript('globalThis.codeAutomationExit = (code) => (globalThis.exit = { code })');
    await page.goto(workbench.address({ extensionDevelopmentPath: ROOT, extensionTestsPath: MAIN }));
    const exit = await page.waitForFunction('globalThis.exit', null, { polling: 100, timeout: LONGEST_RUN });
    return ((await exit.jsonValue()) as { code: number }).code === 0;
  } finally {
    await workbench.stop();
  }
}

export async function runSuiteOnDesktop(): Promise<boolean> {
  const home = mkdtempSync(join(tmpdir(), 'jigwin-'));
  write(join(home, 'data', 'User', 'settings.json'), JSON.stringify(TEST_SETTINGS));
  write(join(home, 'pieces', '.keep'), '');
  try {
    await runTests({
      extensionDevelopmentPath: ROOT,
      extensionTestsPath: MAIN,
      launchArgs: [join(home, 'pieces'), '--disable-extensions', `--user-data-dir=${join(home, 'data')}`],
    });
    return true;
  } catch (error) {
    console.error(String(error));
    return false;
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/**
 * npm run test:windows -- [--grep TITLE]
 *
 * Runs the tests of this folder in Windows' own Node, on the command as `npm pack` packs it. Off Windows,
 * Wine runs that Node.
 */
import { buildSync } from 'esbuild';
import { execSync, spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, findOnPath, windowsNode } from '../../scripts/programs';
import { ROOT } from '../../scripts/vsix';

/** Its name has a blank, as a Windows user's folders do. */
const WORK = join('out', 'on windows');

function unpackCommand(): string {
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${WORK}"`, { stdio: 'pipe' });
  execSync(`tar -xzf ${readdirSync(WORK)[0]}`, { cwd: WORK });
  return join(WORK, 'package', 'dist', 'jigwin.js');
}

function bundleTests(): string[] {
  const names = readdirSync(__dirname).filter((name) => name.endsWith('.test.ts'));
  const entryPoints = names.map((name) => join(__dirname, name));
  const loader = { '.asc': 'text' } as const;
  buildSync({
    entryPoints,
    outdir: WORK,
    bundle: true,
    platform: 'node',
    loader,
    outExtension: { '.js': '.cjs' },
  });
  return names.map((name) => join(WORK, name.replace(/ts$/, 'cjs')));
}

function runUnderWine(args: string[], command: string): number {
  const [wine, node] = [findOnPath('wine'), windowsNode()];
  if (!wine || !node) throw new Error('These tests need Windows, or else Wine and micromamba.');
  const env = {
    ...process.env,
    JIGWIN_COMMAND: `Z:${join(ROOT, command).replaceAll('/', '\\')}`,
    WINEPREFIX: join(CACHE, 'wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  };
  spawnSync(wine, ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  // Windows' Node cannot write to a pipe from Linux.
  const log = join(WORK, 'log.txt');
  const file = openSync(log, 'w');
  const { status } = spawnSync(wine, [node, ...args], { env, stdio: ['ignore', file, file] });
  closeSync(file);
  process.stdout.write(readFileSync(log));
  return status ?? 1;
}

process.chdir(ROOT);
rmSync(WORK, { recursive: true, force: true });
mkdirSync(WORK, { recursive: true });
const command = unpackCommand();
const args = [
  join('node_modules', 'mocha', 'bin', 'mocha.js'),
  ...['--no-config', '--forbid-only', '--forbid-pending', '--fail-zero', '--exit', '--timeout', '120000'],
  ...process.argv.slice(2),
  ...bundleTests(),
];
process.exitCode =
  process.platform === 'win32'
    ? (spawnSync(process.execPath, args, {
        stdio: 'inherit',
        env: { ...process.env, JIGWIN_COMMAND: join(ROOT, command) },
      }).status ?? 1)
    : runUnderWine(args, command);

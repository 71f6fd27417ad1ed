/** npm start: checks and renders an example, then opens it in an editor that has the extension. */
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CodeServer, QUIET_SETTINGS, findCodeServer, windowAddress } from './code-server';
import { CACHE, findOnPath } from './programs';
import { ROOT, VSIX, packageVsix } from './vsix';

/** Copies of the examples, so that trying things out leaves the checkout clean. */
const PIECES = join(ROOT, 'out', 'pieces');
const EXAMPLE = join(PIECES, 'cat.asc');
const PICTURE = join(ROOT, 'out', 'cat.png');

function run(program: string, ...args: string[]): void {
  // On Windows `code` is a batch file, which only a shell can run.
  const { status, error } = /\.(cmd|bat)$/i.test(program)
    ? spawnSync([program, ...args].map((word) => `"${word}"`).join(' '), { stdio: 'inherit', shell: true })
    : spawnSync(program, args, { stdio: 'inherit' });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed.`);
}

function tryTheCommand(): void {
  const jigwin = join(ROOT, 'dist', 'jigwin.js');
  const original = join('examples', 'cat.asc');
  mkdirSync(dirname(PICTURE), { recursive: true });
  console.log(`> jigwin check ${original}`);
  run(process.execPath, jigwin, 'check', original);
  console.log(`> jigwin render ${original}`);
  run(process.execPath, jigwin, 'render', original, '-o', PICTURE);
  console.log(`The picture is at ${PICTURE}\n`);
}

function openOnDesktop(code: string): void {
  run(code, '--install-extension', VSIX, '--force');
  run(code, '--new-window', PIECES, EXAMPLE);
  console.log('\nThe example is open in VS Code. Press Ctrl+K V there for the preview.');
}

async function serveInBrowser(program: string): Promise<void> {
  const codeServer = new CodeServer(program, join(CACHE, 'profile'));
  if (!existsSync(codeServer.settingsFile)) {
    mkdirSync(dirname(codeServer.settingsFile), { recursive: true });
    writeFileSync(codeServer.settingsFile, JSON.stringify(QUIET_SETTINGS, null, 2));
  }
  await codeServer.install(VSIX);
  const password = randomBytes(12).toString('hex');
  const args = ['--auth', 'password', '--disable-workspace-trust'];
  const server = await codeServer.start(args, { PASSWORD: password, HASHED_PASSWORD: undefined });
  console.log(`
Open this in a browser, then press Ctrl+K V for the preview. Ctrl+C here stops the editor.

  Address:  ${windowAddress(server.origin, PIECES, { openFile: EXAMPLE })}
  Password: ${password}`);
  await server.ended;
}

async function main(): Promise<void> {
  tryTheCommand();
  await packageVsix();
  cpSync(join(ROOT, 'examples'), PIECES, {
    recursive: true,
    force: false,
    filter: (path) => !path.endsWith('.ts'),
  });
  const code = findOnPath('code');
  const codeServer = code ? undefined : findCodeServer();
  if (code) openOnDesktop(code);
  else if (codeServer) await serveInBrowser(codeServer);
  else explainInstalling();
}

function explainInstalling(): void {
  console.log(`
Neither code nor code-server is on the PATH. To install the extension, run
"Extensions: Install from VSIX" in VS Code and choose ${VSIX}
Then open ${EXAMPLE}`);
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});

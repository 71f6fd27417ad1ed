/** Runs the built command, as a user would. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { mock } from 'node:test';

/** The Windows tests name the packaged command instead. */
export const JIGWIN = process.env.JIGWIN_COMMAND ?? join(__dirname, '../../dist/jigwin.js');

export function jigwin(args, { env = {}, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [JIGWIN, ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    ...options,
  });
  return { status, stdout, stderr };
}

/** The same without a process of its own, for tests in which input, environment and exit are not the point. */
export async function runJigwin(args, { cwd = process.cwd() } = {}) {
  const { main } = createRequire(__filename)(JIGWIN);
  const output = { stdout: '', stderr: '' };
  const home = process.cwd();
  const mocks = Object.keys(output).map((name) =>
    mock.method(process[name], 'write', (data) => Boolean((output[name] += Buffer.from(data).toString()))),
  );
  const { FORCE_COLOR } = process.env;
  process.env.FORCE_COLOR = '0';
  process.chdir(cwd);
  try {
    return { status: await main(args), ...output };
  } finally {
    process.chdir(home);
    if (FORCE_COLOR === undefined) delete process.env.FORCE_COLOR;
    else process.env.FORCE_COLOR = FORCE_COLOR;
    for (const one of mocks) one.mock.restore();
  }
}

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder with the given files, by relative path. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'jigwin-'));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

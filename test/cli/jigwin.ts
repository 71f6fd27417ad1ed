/** Runs the built command, as a user would. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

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

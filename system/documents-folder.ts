import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const SHELL_FOLDERS = String.raw`HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\Shell Folders`;

/** The user's Documents. On Windows it may have a translated name, or be in OneDrive or on another drive. */
export async function documentsFolder(): Promise<string> {
  const known = process.platform === 'win32' ? await askWindows().catch(() => undefined) : undefined;
  return known ?? join(homedir(), 'Documents');
}

/** `reg export` writes UTF-16, where `reg query` would lose the letters that the console's code page lacks. */
async function askWindows(): Promise<string | undefined> {
  const scratch = await mkdtemp(join(tmpdir(), 'jigwin-'));
  try {
    const file = join(scratch, 'folders.reg');
    const reg = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe');
    await promisify(execFile)(reg, ['export', SHELL_FOLDERS, file], { windowsHide: true });
    return /^"Personal"="(.+)"/m.exec(await readFile(file, 'utf16le'))?.[1].replaceAll('\\\\', '\\');
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

import type { Stats } from 'node:fs';
import { access, constants, open, readFile, realpath, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { DEVICE_NAME } from '../core/install/installing';

/** A virus scanner holds a new file for a moment. A program that holds one for longer is reported. */
const RETRY = { timeout: 3000, interval: 100 };

const ON_WINDOWS = process.platform === 'win32';

/**
 * Writes a file so that a failure leaves the old one whole. It keeps its owner, group and permissions,
 * and a symbolic link stays a link. The error's `code` is `EBUSY` if another program holds the file open.
 */
export async function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  // Node would make such a file, and File Explorer could then neither open nor delete it.
  if (ON_WINDOWS && DEVICE_NAME.test(basename(path))) throw new Error('Windows keeps that name for a device');
  const old = await stat(path).catch(() => undefined);
  // A device or a pipe cannot be swapped for another.
  if (old && !old.isFile()) return writeFile(path, data);
  // A rename would replace even a read-only file.
  if (old) await access(path, constants.W_OK);
  const target = old ? await realpath(path) : path;
  // The crypto module would slow every command's start. The name need not be secret, as "wx" refuses a taken one.
  const temporary = join(dirname(target), `jigwin-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    if (await writeLike(old, temporary, data)) await rename(temporary, target);
    else await overwrite(target, data);
  } finally {
    await rm(temporary, { force: true }).catch(() => undefined);
  }
}

/** False if the new file cannot be given the old one's owner and group, which only root may give away. */
async function writeLike(old: Stats | undefined, path: string, data: string | Uint8Array): Promise<boolean> {
  const file = await open(path, 'wx', old?.mode);
  try {
    if (old && !ON_WINDOWS) {
      try {
        await file.chown(old.uid, old.gid);
        await file.chmod(old.mode);
      } catch {
        return false;
      }
    }
    await file.writeFile(data);
    await file.sync();
    return true;
  } finally {
    await file.close();
  }
}

async function rename(from: string, to: string): Promise<void> {
  try {
    await stubborn.retry.rename(RETRY)(from, to);
  } catch (error) {
    // Windows says "not permitted" of a file that is open elsewhere.
    const isHeld = ON_WINDOWS && (error as NodeJS.ErrnoException).code === 'EPERM';
    throw isHeld ? Object.assign(new Error('another program has it open'), { code: 'EBUSY' }) : error;
  }
}

/** The file is not emptied first, so on a full disk there is still room to put its old bytes back. */
async function overwrite(path: string, data: string | Uint8Array): Promise<void> {
  const put = async (content: string | Uint8Array): Promise<void> => {
    await writeFile(path, content, { flag: 'r+' });
    await truncate(path, Buffer.byteLength(content));
  };
  const old = await readFile(path);
  try {
    await put(data);
  } catch (error) {
    await put(old);
    throw error;
  }
}

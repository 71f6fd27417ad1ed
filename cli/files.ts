import * as fs from 'node:fs';
import { basename, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { isDeviceName } from '../core/install/device-names';
import { Failure } from './command';
import { describeSystemError, systemCode } from './terminal';

/** The path that means standard input. */
export const STDIN = '-';

const ON_WINDOWS = process.platform === 'win32';

/** A file that could not be read or written. `code` is the system's, such as `EACCES`. */
export class FileFailure extends Failure {
  readonly code: string;

  constructor(action: 'read' | 'write', path: string, cause: unknown) {
    super(`cannot ${action} ${path}: ${describeSystemError(cause)}`);
    this.code = systemCode(cause);
  }
}

/** Reads a file or standard input, but at most one byte past the limit: enough to tell that it is too large. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  try {
    const stats = path === STDIN ? undefined : fs.statSync(path);
    if (stats?.isFile() && stats.size <= limit) return fs.readFileSync(path);
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of (stats ? fs.createReadStream(path) : process.stdin) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) break;
    }
    return Buffer.concat(chunks, Math.min(length, limit + 1));
  } catch (error) {
    throw new FileFailure('read', path, error);
  }
}

/** The same for two paths to one file, as through a link or, on Windows, in another letter case. */
export function identityOf(path: string): string {
  try {
    const { dev, ino } = fs.statSync(path, { bigint: true });
    // Some file systems number no files.
    return ino ? `${dev}:${ino}` : fs.realpathSync.native(path);
  } catch {
    return ON_WINDOWS ? resolve(path).toLowerCase() : resolve(path);
  }
}

/** Like `replaceFile`, but an existing file is refused unless `force` is set. */
export function createFile(path: string, data: string | Uint8Array, { force }: { force: boolean }): void {
  const exists = fs.existsSync(path) && fs.statSync(path).isFile();
  if (exists && !force) throw new Failure(`${path} already exists. Add --force to overwrite it.`);
  replaceFile(path, data);
}

/**
 * Writes a file so that, whatever happens, it is the old one or the new one. It keeps its permissions,
 * and a symbolic link stays a link.
 */
export function replaceFile(path: string, data: string | Uint8Array): void {
  // Node would make such a file, and File Explorer could then neither open nor delete it.
  if (ON_WINDOWS && isDeviceName(basename(path)))
    throw new Failure(`cannot write ${path}: Windows keeps that name for a device`);
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be swapped for another.
    if (old && !old.isFile()) {
      fs.writeFileSync(path, data);
      return;
    }
    // Renaming over a file would pass by its being read-only.
    if (old) fs.closeSync(fs.openSync(path, 'r+'));
    // The library's own write takes part of the data for all of it when the disk fills up.
    writeFileAtomic.sync(path, '', { tmpfileCreated: (draft) => fs.writeFileSync(draft, data) });
  } catch (error) {
    throw new FileFailure('write', path, error);
  }
}

import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Failure } from './command';
import { describeSystemError, systemCode } from './terminal';

/** The path that means standard input. */
export const STDIN = '-';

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
    return resolve(path);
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
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be swapped for another.
    if (old && !old.isFile()) fs.writeFileSync(path, data);
    else if (old) {
      fs.accessSync(path, fs.constants.W_OK);
      swapIn(fs.realpathSync(path), data, old);
    } else swapIn(followDanglingLinks(path), data);
  } catch (error) {
    throw new FileFailure('write', path, error);
  }
}

function followDanglingLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followDanglingLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function swapIn(target: string, data: string | Uint8Array, old?: fs.Stats): void {
  const unique = Math.random().toString(36).slice(2);
  const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${unique}.tmp`);
  const descriptor = fs.openSync(draft, 'wx', old?.mode);
  try {
    try {
      if (old) copyOwnerAndMode(descriptor, old);
      fs.writeFileSync(descriptor, data);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

function copyOwnerAndMode(descriptor: number, { uid, gid, mode }: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, uid, gid);
  } catch {
    // Only an administrator may give a file away; for anyone else it becomes their own.
  }
  fs.fchmodSync(descriptor, mode);
}

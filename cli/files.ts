import * as fs from 'node:fs';
import { resolve } from 'node:path';
import { replaceFile } from '../system/replace-file';
import { Failure } from './command';
import { describeSystemError } from './terminal';

/** The path that means standard input. */
export const STDIN = '-';

export const ON_WINDOWS = process.platform === 'win32';

/** A file that could not be read or written. `code` is the system's, such as `EACCES`. */
export class FileFailure extends Failure {
  readonly code: string | undefined;

  constructor(action: 'read' | 'write', path: string, cause: unknown) {
    super(`cannot ${action} ${path}: ${describeSystemError(cause)}`);
    this.code = (cause as NodeJS.ErrnoException).code;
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

/** A file that exists is refused without `force`. With it, a failure leaves the old file whole. */
export async function writeFile(
  path: string,
  data: string | Uint8Array,
  { force }: { force: boolean },
): Promise<void> {
  if (!force && fs.existsSync(path) && fs.statSync(path).isFile())
    throw new Failure(`${path} already exists. Add --force to overwrite it.`);
  try {
    await replaceFile(path, data);
  } catch (error) {
    throw new FileFailure('write', path, error);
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

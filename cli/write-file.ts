import * as fs from 'node:fs';
import { basename } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { isDeviceName } from '../core/install/device-names';
import { Failure } from './command';
import { FileFailure, ON_WINDOWS } from './files';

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

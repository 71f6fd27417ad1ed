import { existsSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import * as vscode from 'vscode';
import writeFileAtomic from 'write-file-atomic';

/**
 * A write that fails half-way leaves the old file whole. A local file does not go through the editor,
 * which on Windows keeps trying for a minute when another program holds it open.
 */
export async function replaceFile(uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  if (uri.scheme !== 'file') return vscode.workspace.fs.writeFile(uri, bytes);
  const path = uri.fsPath;
  // Renaming over a file would pass by its being read-only.
  if (existsSync(path)) await (await open(path, 'r+')).close();
  // The library's own write takes part of the data for all of it when the disk fills up.
  await writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, bytes) });
}

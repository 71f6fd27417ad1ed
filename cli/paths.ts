import { readdirSync, realpathSync, statSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { Exit, WrongCall, worst } from './command';
import { FileFailure, STDIN } from './files';
import { complain } from './terminal';

/**
 * Does the work for each file, and for every `.asc` below each folder. A file that fails gets one line
 * on standard error and does not stop the rest.
 */
export async function forEachTemplate(
  paths: readonly string[],
  work: (path: string) => Promise<Exit>,
): Promise<Exit> {
  if (paths.length === 0) throw new WrongCall('Name a file, a folder, or - for standard input.');
  const walked = new Set<string>();
  let exit: Exit = Exit.fine;
  const visit = async (path: string): Promise<void> => {
    try {
      if (path === STDIN || !statOf(path)?.isDirectory()) exit = worst(exit, await work(path));
      else for (const child of childrenOf(path, walked)) await visit(child);
    } catch (error) {
      exit = worst(exit, complain(error));
    }
  };
  for (const path of paths) await visit(path);
  return exit;
}

/** A folder's templates and folders. One that a link leads back to has none the second time. */
function childrenOf(folder: string, walked: Set<string>): string[] {
  try {
    const real = realpathSync(folder);
    if (walked.has(real)) return [];
    walked.add(real);
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
      .filter((path) => {
        const stats = statOf(path);
        // A broken link is kept, to be reported. A pipe or a device would never end.
        return stats?.isDirectory() === true || (/\.asc$/i.test(path) && (stats?.isFile() ?? true));
      });
  } catch (error) {
    throw new FileFailure('read', folder, error);
  }
}

/** Undefined if there is nothing to tell: reading the path will say why. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

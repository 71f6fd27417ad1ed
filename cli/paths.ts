import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { join, normalize, parse, sep } from 'node:path';
import { Exit, Failure, WrongCall, worst } from './command';
import { FileFailure, STDIN } from './files';
import { complain } from './terminal';

export interface FoundFiles {
  readonly files: readonly string[];
  /** Not fine if a folder could not be read or a pattern matched nothing. The user has been told. */
  readonly exit: Exit;
}

export const PATH_HELP = 'A PATH is a file, a folder (every .asc below it), or a pattern with * or ?.';

const WILDCARD = /[*?]/;

export function isTemplateName(name: string): boolean {
  return /\.asc$/i.test(name);
}

/** The files named or matched by a wildcard, and the wanted ones below each folder. `-` is passed on. */
export async function findFiles(
  paths: readonly string[],
  isWanted: (name: string) => boolean,
): Promise<FoundFiles> {
  const files: string[] = [];
  const walked = new Set<string>();
  let exit: Exit = Exit.fine;
  const visit = async (path: string): Promise<void> => {
    try {
      if (path === STDIN) files.push(path);
      else if (isPattern(path)) for (const match of await matchesOf(path)) await visit(match);
      else if (!statOf(path)?.isDirectory()) files.push(path);
      else for (const child of childrenOf(path, isWanted, walked)) await visit(child);
    } catch (error) {
      exit = worst(exit, complain(error));
    }
  };
  for (const path of paths) await visit(path);
  return { files, exit };
}

/** Does the work for each template. One that fails gets one line on standard error and does not stop the rest. */
export async function forEachTemplate(
  paths: readonly string[],
  work: (path: string) => Promise<Exit>,
): Promise<Exit> {
  if (paths.length === 0) throw new WrongCall('Name a file, a folder, or - for standard input.');
  const found = await findFiles(paths, isTemplateName);
  let { exit } = found;
  for (const path of found.files) exit = worst(exit, await work(path).catch(complain));
  return exit;
}

/** No Windows shell expands wildcards. Elsewhere they may be part of a name. */
function isPattern(path: string): boolean {
  return WILDCARD.test(path.slice(parse(path).root.length)) && !existsSync(path);
}

/** As in Windows, only `*` and `?` are special, and letter case is ignored. */
async function matchesOf(pattern: string): Promise<string[]> {
  const { escapePath, glob } = await import('tinyglobby');
  const normal = normalize(pattern);
  const { root } = parse(normal);
  const names = normal.slice(root.length).split(sep);
  const fixed = names.findIndex((name) => WILDCARD.test(name));
  const cwd = join(root, ...names.slice(0, fixed));
  const rest = names.slice(fixed).map((name) => name.replace(/[^*?]+/g, escapePath));
  const options = { cwd, onlyFiles: false, expandDirectories: false, caseSensitiveMatch: false };
  const matches = (await glob(rest.join('/'), options))
    .map((match) => join(cwd, match))
    .filter((path) => existsSync(path));
  if (matches.length === 0) throw new Failure(`no file matches ${pattern}`);
  return matches.sort();
}

/** A folder's wanted files and its subfolders. A folder that a link leads back to is listed only once. */
function childrenOf(folder: string, isWanted: (name: string) => boolean, walked: Set<string>): string[] {
  try {
    const real = realpathSync(folder);
    if (walked.has(real)) return [];
    walked.add(real);
    return readdirSync(folder)
      .sort()
      .filter((name) => {
        const stats = statOf(join(folder, name));
        // A broken link is kept, to be reported. A pipe or a device would never end.
        return stats?.isDirectory() === true || (isWanted(name) && (stats?.isFile() ?? true));
      })
      .map((name) => join(folder, name));
  } catch (error) {
    throw new FileFailure('read', folder, error);
  }
}

/** Undefined on any error, which is reported when the path is read. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

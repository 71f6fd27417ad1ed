import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export const CACHE = join(homedir(), '.cache', 'jigwin');

/** The full path of the first of these programs that is on the PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? (process.env.PATHEXT ?? '.EXE;.CMD').split(';') : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(isProgram);
}

/**
 * A program from conda-forge, kept in the cache and installed there with micromamba on first use.
 * Undefined if it cannot be had.
 */
export function fromCondaForge(name: string, version?: string): string | undefined {
  const prefix = join(CACHE, version ? `${name}-${version}` : name);
  return install(prefix, join('bin', name), version ? `${name}=${version}` : name);
}

/** Node 20 for Windows, to run under Wine. */
export function windowsNode(): string | undefined {
  return install(join(CACHE, 'nodejs-20-win-64'), 'node.exe', 'nodejs=20', '--platform', 'win-64');
}

function install(prefix: string, path: string, wanted: string, ...options: string[]): string | undefined {
  const program = join(prefix, path);
  if (existsSync(program)) return program;
  const micromamba = findOnPath('micromamba');
  if (!micromamba) return undefined;
  console.log(`Installing ${wanted} from conda-forge in ${prefix}`);
  const args = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    ...options,
    wanted,
  ];
  spawnSync(micromamba, args, { stdio: ['ignore', 'inherit', 'inherit'] });
  return existsSync(program) ? program : undefined;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

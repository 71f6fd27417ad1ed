import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** The full path of the first of these programs that is on the PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? (process.env.PATHEXT ?? '.EXE;.CMD').split(';') : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(isProgram);
}

/**
 * A program from conda-forge, kept under ~/.cache/jigwin and installed there with micromamba on first
 * use. Undefined if it cannot be had.
 */
export function fromCondaForge(name: string, version?: string): string | undefined {
  const prefix = join(homedir(), '.cache', 'jigwin', version ? `${name}-${version}` : name);
  const program = join(prefix, 'bin', name);
  if (existsSync(program)) return program;
  const micromamba = findOnPath('micromamba');
  if (!micromamba) return undefined;
  console.log(`Installing ${name} from conda-forge in ${prefix}`);
  const wanted = version ? `${name}=${version}` : name;
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', wanted];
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

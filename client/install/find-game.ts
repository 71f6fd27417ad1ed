import { homedir } from 'node:os';
import { dirname, join, normalize } from 'node:path';
import { glob } from 'tinyglobby';

/** Each `Pieces` folder that stands beside a `jigwin.exe`, where Windows programs are usually put. */
export async function findPiecesFolders(environment = process.env): Promise<string[]> {
  const found = await Promise.all(usualPlaces(environment).map(([place, depth]) => findBelow(place, depth)));
  return [...new Set(found.flat())];
}

/** Each comes with a depth to search to, which is 2 where the game may be inside its maker's folder. */
function usualPlaces(environment: NodeJS.ProcessEnv): [place: string, depth: 1 | 2][] {
  const { ProgramFiles, 'ProgramFiles(x86)': programFiles32, LOCALAPPDATA, SystemDrive } = environment;
  const drive = SystemDrive ? join(SystemDrive, '/') : join(homedir(), '.wine', 'drive_c');
  return [
    [programFiles32 ?? join(drive, 'Program Files (x86)'), 2],
    [ProgramFiles ?? join(drive, 'Program Files'), 2],
    [join(LOCALAPPDATA ?? drive, 'Programs'), 2],
    [join(drive, 'Games'), 2],
    [drive, 1],
  ];
}

async function findBelow(cwd: string, depth: 1 | 2): Promise<string[]> {
  const options = { absolute: true, caseSensitiveMatch: false, expandDirectories: false };
  const programs = await glob(['*/jigwin.exe', '*/*/jigwin.exe'].slice(0, depth), {
    ...options,
    cwd,
    deep: depth,
  });
  const folders = await Promise.all(
    programs
      .sort()
      .map((program) => glob('pieces*', { ...options, cwd: dirname(program), onlyDirectories: true })),
  );
  return folders
    .flat()
    .filter((folder) => /\/pieces\/$/i.test(folder))
    .map((folder) => normalize(folder.slice(0, -1)));
}

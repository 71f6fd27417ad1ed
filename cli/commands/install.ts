import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hasErrors } from '../../core/check/check';
import {
  PROTECTED_FOLDER_ADVICE,
  installedName,
  namesakeIn,
  piecesSubfolder,
  unfitReason,
} from '../../core/install/installing';
import { Exit, Failure, WrongCall, parseArguments } from '../command';
import { FileFailure, STDIN, identityOf, writeFile } from '../files';
import { PATH_HELP, forEachTemplate } from '../paths';
import { printProblems, readReport } from '../report';
import { printable, stderr, stdout } from '../terminal';

export const help = `Usage: jigwin install PATH... --to FOLDER [--force] [--allow-errors]

Checks each template and copies it, byte for byte, to the game's Pieces folder.
${PATH_HELP}

  --to FOLDER     The game's Pieces folder, or the game's own folder, which holds it
  --force         Overwrite a piece of the same name
  --allow-errors  Install a template even if it has errors, or a row that can be read in more than one way`;

interface InstallOptions {
  readonly force: boolean;
  readonly 'allow-errors': boolean;
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: paths } = parseArguments(args, {
    to: { type: 'string' },
    force: { type: 'boolean', default: false },
    'allow-errors': { type: 'boolean', default: false },
  });
  if (paths.length === 0) throw new WrongCall('Name a template to install.');
  if (paths.includes(STDIN))
    throw new WrongCall('A piece needs a name, so it cannot come from standard input.');
  if (!values.to) throw new WrongCall("Name the game's Pieces folder with --to.");
  const folder = join(values.to, piecesSubfolder(list(values.to)) ?? '');
  const entries = list(folder);

  const installed = new Map<string, string>();
  const exit = await forEachTemplate(paths, async (path) => {
    const name = installedName(basename(path));
    const namesake = installed.get(name.toLowerCase());
    if (namesake && identityOf(namesake) === identityOf(path)) return Exit.fine;
    if (namesake) throw new Failure(`${path} was not installed: it has the same name as ${namesake}.`);
    await install(path, join(folder, namesakeIn(entries, name) ?? name), values);
    installed.set(name.toLowerCase(), path);
    return Exit.fine;
  });
  if (exit === Exit.fine && installed.size === 0)
    throw new Failure(`there is no template in ${paths.join(' or ')}`);
  return exit;
}

function list(folder: string): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Failure(`there is no folder ${folder}`);
  try {
    return readdirSync(folder);
  } catch (error) {
    throw new FileFailure('read', folder, error);
  }
}

async function install(path: string, target: string, options: InstallOptions): Promise<void> {
  const { bytes, report } = await readReport(path);
  const unfit = unfitReason(report);
  if (unfit) throw new Failure(`${path} was not installed: ${unfit}.`, Exit.faulty);
  printProblems(stderr, path, report);
  if (hasErrors(report) && !options['allow-errors']) {
    throw new Failure(`${path} was not installed: it has errors. "jigwin fix" may fix them.`, Exit.faulty);
  }
  if (report.guess && !options['allow-errors']) {
    throw new Failure(`${path} was not installed: a row can be read in more than one way.`, Exit.faulty);
  }
  try {
    await writeFile(target, bytes, options);
  } catch (error) {
    const isForbidden = error instanceof FileFailure && (error.code === 'EACCES' || error.code === 'EPERM');
    throw isForbidden ? new Failure(`${error.message}. ${PROTECTED_FOLDER_ADVICE}`) : error;
  }
  stdout.line(`Installed ${printable(target)}`);
}

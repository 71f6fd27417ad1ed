import { checkFile, hasErrors } from '../../core/check/check';
import { fixFile } from '../../core/check/fix';
import type { Change } from '../../core/check/fix';
import { plural } from '../../core/check/words';
import { mayRewrite } from '../../core/template/recognize';
import { MAX_BYTES } from '../../core/template/template';
import { Exit, parseArguments } from '../command';
import { printDiff } from '../diff';
import { STDIN, readBytes, writeFile } from '../files';
import { PATH_HELP, forEachTemplate } from '../paths';
import { printProblems } from '../report';
import { printable, stderr, stdout } from '../terminal';

export const help = `Usage: jigwin fix [--dry-run] PATH...

Applies every safe fix in place, and lists what is left for you. Exits 1 if errors remain.
${PATH_HELP}
A PATH of - fixes standard input to standard output.

  --dry-run  Show the changes as a diff, and write nothing`;

export function run(args: string[]): Promise<Exit> {
  const { values, positionals } = parseArguments(args, { 'dry-run': { type: 'boolean', default: false } });
  return forEachTemplate(positionals, (path) => fixOne(path, values['dry-run']));
}

async function fixOne(path: string, dryRun: boolean): Promise<Exit> {
  const old = await readBytes(path, MAX_BYTES);
  const { bytes, changes, edits, before } = fixFile(old);
  const report = checkFile(bytes);
  const piped = path === STDIN && !dryRun;
  if (dryRun) printDiff(stdout, path, before, edits);
  else if (piped && old.length <= MAX_BYTES) stdout.write(bytes);
  else if (changes.length) await writeFile(path, bytes, { force: true });

  const output = piped ? stderr : stdout;
  const say = (text: string): void => output.line(`${printable(path)}: ${printable(text)}`);
  for (const change of changes) say(`${dryRun ? 'would fix' : 'fixed'} ${describe(change)}`);
  const { problems, template, foreign } = report;
  if (!foreign && !template.tooLarge && !mayRewrite(template)) {
    say('left alone, since it has neither a signature nor a "Corners:" line that names its rows.');
  } else if (problems.length) {
    if (!foreign) say(`${plural(problems.length, 'problem is', 'problems are')} left for you.`);
    printProblems(output, path, report);
  } else if (changes.length === 0) say('nothing to fix.');
  return hasErrors(report) ? Exit.faulty : Exit.fine;
}

function describe({ code, title, count }: Change): string {
  return `${code}${count > 1 ? ` in ${count} places` : ''}: ${title}`;
}

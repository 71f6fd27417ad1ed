import { format } from '../../core/edit/format';
import { applyEdits } from '../../core/edit/text-edit';
import { decode, encode, isLossless } from '../../core/template/encoding';
import { parse } from '../../core/template/parse';
import { MAX_BYTES } from '../../core/template/template';
import { checkFile, hasErrors } from '../../core/check/check';
import { Exit, parseArguments } from '../command';
import { STDIN, readBytes, writeFile } from '../files';
import { PATH_HELP, forEachTemplate } from '../paths';
import { printProblems } from '../report';
import { printable, stderr, stdout } from '../terminal';

export const help = `Usage: jigwin format [--check] PATH...

Lines up the columns in place. No value changes, and a faulty line stays as it is.
${PATH_HELP}
A PATH of - formats standard input to standard output.

  --check  Write nothing; exit 1 if a file is not formatted`;

export function run(args: string[]): Promise<Exit> {
  const { values, positionals } = parseArguments(args, { check: { type: 'boolean', default: false } });
  return forEachTemplate(positionals, (path) => formatOne(path, values.check));
}

async function formatOne(path: string, onlyCheck: boolean): Promise<Exit> {
  const old = await readBytes(path, MAX_BYTES);
  const decoded = old.length > MAX_BYTES ? undefined : decode(old);
  const template = decoded && parse(decoded.text);
  if (!template || template.tooLarge) {
    const report = checkFile(old);
    printProblems(stderr, path, report);
    return hasErrors(report) ? Exit.faulty : Exit.fine;
  }

  const edits = isLossless(old, decoded) ? format(template) : [];
  if (onlyCheck) {
    if (edits.length) stdout.line(`${printable(path)}: not formatted.`);
    return edits.length ? Exit.faulty : Exit.fine;
  }
  const bytes = edits.length ? encode(applyEdits(template.text, edits), decoded.encoding) : old;
  if (path === STDIN) stdout.write(bytes);
  else if (edits.length) {
    await writeFile(path, bytes, { force: true });
    stdout.line(`${printable(path)}: formatted.`);
  }
  return Exit.fine;
}

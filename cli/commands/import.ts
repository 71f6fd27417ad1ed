import { basename, dirname, extname, join } from 'node:path';
import { vertexCount } from '../../core/geometry/polygon';
import { installedName } from '../../core/install/installing';
import { Refusal } from '../../core/refusal';
import { DRAWING_SUFFIXES, FORMAT_NAMES } from '../../import/importers';
import type { ImportInput, ImportResult } from '../../import/jobs';
import { MAX_PICTURE_BYTES } from '../../import/limits';
import type { TraceNote } from '../../import/notes';
import { remediesOf } from '../../import/refusal-with-remedy';
import { SETTING_NAMES, flagName } from '../../import/settings';
import type { TraceSettings } from '../../import/settings';
import { stemOf } from '../../import/title';
import { Exit, Failure, worst } from '../command';
import { STDIN, readBytes } from '../files';
import { findFiles } from '../paths';
import { complain, printable, stderr, stdout } from '../terminal';
import { describeSetting, parseCall, usageOf } from './import/flags';
import { Outputs, STDOUT } from './import/outputs';
import { mapOnWorkers } from './import/worker-pool';

export const help = `Usage: jigwin import FILE|FOLDER... [-o OUT.asc|FOLDER] [OPTIONS]
       jigwin import --text WORDS [--font FILE] [-o OUT.asc|FOLDER] [OPTIONS]

Makes a clean template from words, or from each drawing: ${FORMAT_NAMES},
or a list of points as CSV or text. Places are in the drawing's units, which for a picture are its pixels.

  -o, --output OUT     A file if it has an extension, else a folder; - for standard output. Default: beside the drawing
  --force              Overwrites a template that exists
  --title T            Default: from the file's name
  --author A
  --text WORDS         Joins the letters into one piece
${SETTING_NAMES.map((name) => `  ${usageOf(name).padEnd(20)} ${describeSetting(name)}`).join('\n')}`;

const CLEAR_LINE = '\r\x1b[K';

/** A drawing, or the words of `--text`. */
interface ImportTask {
  /** What messages call it. */
  readonly name: string;
  /** Where its template goes without `-o`. */
  readonly output: string;
  read(): Promise<ImportInput>;
}

export async function run(args: string[]): Promise<Exit> {
  const call = parseCall(args);
  const { settings, title, author } = call;
  const found = await findFiles(call.paths, isDrawingName);
  const tasks = call.text === undefined ? found.files.map(fileTask) : [textTask(call.text, settings.font)];
  let { exit } = found;
  if (tasks.length === 0 && exit === Exit.fine)
    throw new Failure(`no drawing is in ${call.paths.join(', ')}`);
  const outputs = new Outputs(call, found.files);
  const results = mapOnWorkers(tasks, async (task, worker) =>
    worker.open(await task.read()).trace({ ...settings, title, author }),
  );

  let imported = 0;
  const tally = (): string => `Imported ${imported} of ${tasks.length}.`;
  let writing: Promise<unknown> | undefined;
  // Ctrl+C waits for the files that are being written, so that it leaves no temporary ones.
  const stop = (): void =>
    void Promise.allSettled([writing]).then(() => {
      stderr.line(`${stderr.isTerminal ? CLEAR_LINE : ''}Stopped. ${tally()}`);
      process.kill(process.pid, 'SIGINT');
    });
  process.once('SIGINT', stop);
  for (const [index, task] of tasks.entries()) {
    const count = tasks.length > 1 ? `[${index + 1}/${tasks.length}] ` : '';
    try {
      const status = `${count}Importing ${printable(basename(task.name)).slice(0, 50)}…`;
      const result = await withStatus(status, results[index]);
      const paths = await (writing = outputs.write(task.name, task.output, result.pieces));
      for (const [piece, path] of paths.entries()) {
        const vertices = vertexCount(result.pieces[piece].shape.points);
        if (path !== STDOUT) stdout.line(printable(`${count}${task.name} -> ${path} (${vertices} vertices)`));
      }
      report(task.name, result, settings);
      if (result.warnings.length > 0) exit = worst(exit, Exit.faulty);
      imported++;
    } catch (error) {
      exit = worst(exit, complain(error instanceof Refusal ? asFailure(task.name, error) : error));
    }
  }
  process.off('SIGINT', stop);
  if (tasks.length > 1) stdout.line(tally());
  return exit;
}

function isDrawingName(name: string): boolean {
  return DRAWING_SUFFIXES.includes(extname(name).slice(1).toLowerCase());
}

function fileTask(path: string): ImportTask {
  const fileName = path === STDIN ? '' : basename(path);
  return {
    name: path,
    output: join(dirname(path), installedName(`${stemOf(fileName)}.asc`)),
    read: async () => ({ bytes: await readBytes(path, MAX_PICTURE_BYTES), fileName }),
  };
}

function textTask(text: string, font: string | undefined): ImportTask {
  return {
    name: `"${text}"`,
    output: installedName(`${text.replace(/\s+/g, ' ')}.asc`),
    read: async () => ({ text, font: font ? await readBytes(font, MAX_PICTURE_BYTES) : undefined }),
  };
}

function report(name: string, { notes, warnings, offered }: ImportResult, settings: TraceSettings): void {
  const say = (level: 'note' | 'warning', text: string): void =>
    stderr.line(`${printable(name)}: ${stderr.styled('yellow', level)}: ${printable(text)}`);
  for (const setting of SETTING_NAMES.filter((each) => each in settings && !offered.includes(each)))
    say('note', `--${flagName(setting)} does not apply here, and was ignored.`);
  for (const note of notes) say('note', withFlags(note));
  for (const warning of warnings) say('warning', withFlags(warning));
}

function asFailure(name: string, refusal: Refusal): Failure {
  const message = withFlags({ message: refusal.message, remedies: remediesOf(refusal) });
  return new Failure(`${name}: ${message}`, Exit.faulty);
}

function withFlags({ message, remedies }: TraceNote): string {
  return remedies.length > 0 ? `${message} Try ${remedies.map(usageOf).join(' or ')}.` : message;
}

/** On a terminal, shows the status for as long as the work takes. */
function withStatus<Result>(status: string, work: Promise<Result>): Promise<Result> {
  if (!stderr.isTerminal) return work;
  stderr.write(status);
  return work.finally(() => stderr.write(CLEAR_LINE));
}

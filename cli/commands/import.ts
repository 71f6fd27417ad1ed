import { basename, dirname, extname, join } from 'node:path';
import { vertexCount } from '../../core/geometry/polygon';
import { installedName } from '../../core/install/installing';
import { Refusal } from '../../core/refusal';
import type { TraceNote } from '../../import/notes';
import { DEFAULT_JOIN, DEFAULT_MAX_VERTICES } from '../../import/settings';
import { stemOf } from '../../import/title';
import { BITMAP_FORMATS } from '../../import/file-format';
import { DRAWING_SUFFIXES } from '../../import/importers';
import type { ImportSetting } from '../../import/importers';
import type { ImportInput, ImportResult } from '../../import/jobs';
import { MAX_PICTURE_BYTES } from '../../import/limits';
import { PictureWorker } from '../../import/picture-worker';
import { Exit, Failure, worst } from '../command';
import { STDIN, readBytes } from '../files';
import { findFiles } from '../paths';
import { complain, printable, stderr, stdout } from '../terminal';
import { SETTING_FLAGS, parseCall } from './import/flags';
import type { ImportCall } from './import/flags';
import { Outputs, STDOUT } from './import/outputs';

export const help = `Usage: jigwin import FILE|FOLDER... [-o OUT.asc|FOLDER] [OPTIONS]
       jigwin import --text WORDS [--font FILE] [-o OUT.asc|FOLDER] [OPTIONS]

Makes a clean template from words, or from each drawing: SVG, DXF, ${BITMAP_FORMATS.join(', ')},
or a list of points as CSV or text. Places are in the drawing's units, which for a picture are its pixels.

  -o, --output OUT     A file, a folder, or - for standard output. Default: beside the drawing
  --force              Overwrites a template that exists
  --title T            Default: from the file's name
  --author A
  --text WORDS         Joins the letters into one piece
  --font FILE          A TTF, OTF or WOFF font for --text. Default: a bold one
  --candidate N        Takes another of the outlines that were found
  --crop X,Y,W,H       The subject lies in this box
  --keep X,Y           A point on the subject. Repeatable
  --drop X,Y           A point on something else. Repeatable
  --split              Writes NAME-1.asc, NAME-2.asc... for the drawings on a sheet, or the rings of a list
  --holes fill|open    Open reaches each sizeable hole by a slit. Default: fill, but open for --text
  --min-width PERCENT  Thickens parts that are thinner than this share of a cell. Default: none, but 3 for --text
  --max-vertices N     Default: ${DEFAULT_MAX_VERTICES} for a picture, more for a long text, and every point of a list
  --join PERCENT       Closes gaps up to this share of the ink's longer side. Default: ${DEFAULT_JOIN}
  --threshold PERCENT  How opaque, or how unlike the paper, ink is at least. Default: to suit the picture
  --y-up               In this point list, y grows upward`;

const CLEAR_LINE = '\r\x1b[K';

/** A drawing, or the words of `--text`. */
interface ImportTask {
  /** As messages call it. */
  readonly name: string;
  /** Where its template goes without `-o`. */
  readonly output: string;
  read(): Promise<ImportInput>;
}

interface Batch {
  readonly call: ImportCall;
  readonly worker: PictureWorker;
  readonly outputs: Outputs;
}

export async function run(args: string[]): Promise<Exit> {
  const call = parseCall(args);
  const found = await findFiles(call.paths, isDrawingName);
  const tasks = call.text === undefined ? found.files.map(fileTask) : [textTask(call.text, call.font)];
  let { exit } = found;
  if (tasks.length === 0 && exit === Exit.fine)
    throw new Failure(`no drawing is in ${call.paths.join(', ')}`);
  const batch = { call, worker: new PictureWorker(), outputs: new Outputs(call, found.files) };

  let imported = 0;
  const tally = (): string => `Imported ${imported} of ${tasks.length}.`;
  // Ctrl+C is heard between steps only, so it never leaves half a file.
  process.once('SIGINT', () => {
    stderr.line(`${stderr.isTerminal ? CLEAR_LINE : ''}Stopped. ${tally()}`);
    process.kill(process.pid, 'SIGINT');
  });
  for (const [index, task] of tasks.entries()) {
    const count = tasks.length > 1 ? `[${index + 1}/${tasks.length}] ` : '';
    try {
      exit = worst(exit, await importOne(task, count, batch));
      imported++;
    } catch (error) {
      const failure =
        error instanceof Refusal ? new Failure(`${task.name}: ${error.message}`, Exit.faulty) : error;
      exit = worst(exit, complain(failure));
    }
  }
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
    read: async () => ({
      text,
      font: font === undefined ? undefined : await readBytes(font, MAX_PICTURE_BYTES),
    }),
  };
}

async function importOne(task: ImportTask, count: string, { call, worker, outputs }: Batch): Promise<Exit> {
  const { settings, title, author } = call;
  const result = await showing(
    `${count}Importing ${printable(basename(task.name)).slice(0, 50)}…`,
    worker.open(await task.read()).trace({ ...settings, title, author }),
  );
  const { pieces } = result;
  const paths = outputs.pathsFor(task.output, pieces.length);
  outputs.write(
    task.name,
    paths,
    pieces.map(({ text }) => text),
  );
  for (const [index, path] of paths.entries()) {
    const vertices = vertexCount(pieces[index].shape.points);
    if (path !== STDOUT) stdout.line(printable(`${count}${task.name} -> ${path} (${vertices} vertices)`));
  }
  report(task.name, result, call);
  return result.doubt ? Exit.faulty : Exit.fine;
}

function report(name: string, { notes, doubt, offered }: ImportResult, { settings }: ImportCall): void {
  const say = (level: 'note' | 'warning', { message, remedies }: TraceNote): void => {
    const flags = remedies.map((setting) => SETTING_FLAGS[setting]);
    const advice = flags.length > 0 ? ` Try ${flags.join(' or ')}.` : '';
    stderr.line(`${printable(name)}: ${stderr.styled('yellow', level)}: ${printable(message)}${advice}`);
  };
  for (const setting of Object.keys(SETTING_FLAGS) as ImportSetting[]) {
    if (settings[setting] === undefined || offered.includes(setting)) continue;
    const [flag] = SETTING_FLAGS[setting].split(' ');
    say('note', { message: `${flag} does not apply here, and was ignored.`, remedies: [] });
  }
  for (const note of notes) say('note', note);
  if (doubt) say('warning', doubt);
}

/** On a terminal, the status stands for as long as the work takes. */
async function showing<Result>(status: string, work: Promise<Result>): Promise<Result> {
  if (!stderr.isTerminal) return work;
  stderr.write(status);
  try {
    return await work;
  } finally {
    stderr.write(CLEAR_LINE);
  }
}

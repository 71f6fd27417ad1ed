import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { vertexCount } from '../../core/geometry/polygon';
import { encode, safestEncoding } from '../../core/template/encoding';
import { MAX_ROWS, MIN_ROWS } from '../../core/template/template';
import { Refusal } from '../../core/refusal';
import { DEFAULT_JOIN, DEFAULT_MAX_VERTICES } from '../../core/trace/settings';
import { stemOf } from '../../core/trace/title';
import { MAX_PICTURE_BYTES } from '../../pictures/header';
import type { ImportRequest } from '../../pictures/jobs';
import { PictureWorker } from '../../pictures/picture-worker';
import { Exit, Failure, WrongCall, numberOption, parseArguments, worst } from '../command';
import { FileFailure, STDIN, createFile, identityOf, readBytes } from '../files';
import { complain, printable, stderr, stdout } from '../terminal';

export const help = `Usage: jigwin import FILE... [-o OUT.asc|FOLDER] [--title T] [--author A] [--max-vertices N]
                     [--join PERCENT] [--threshold PERCENT] [--force]

Makes a clean template from each drawing: SVG, PNG, JPEG, or a list of points as CSV or text.

  -o, --output OUT     A file, a folder, or - for standard output. Default: beside the drawing
  --title T            Default: from the file's name
  --author A
  --max-vertices N     Default: ${DEFAULT_MAX_VERTICES} for a picture, and every point of a list
  --join PERCENT       Closes gaps up to this share of the ink's longer side. Default: ${DEFAULT_JOIN}
  --threshold PERCENT  How opaque, or how unlike the paper, ink is at least. Default: to suit the picture
  --force              Overwrites a template that exists`;

const OPTIONS = {
  output: { type: 'string', short: 'o' },
  title: { type: 'string' },
  author: { type: 'string' },
  'max-vertices': { type: 'string' },
  join: { type: 'string' },
  threshold: { type: 'string' },
  force: { type: 'boolean' },
} as const;

const STDOUT = '-';
const CLEAR_LINE = '\r\x1b[K';

interface Batch {
  readonly worker: PictureWorker;
  readonly settings: Omit<ImportRequest, 'bytes' | 'fileName'>;
  readonly force: boolean;
  /** The drawing that each template of this run was made from. */
  readonly written: Map<string, string>;
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: sources } = parseArguments(args, OPTIONS);
  if (sources.length === 0) throw new WrongCall('A drawing is needed.');
  const number = (
    name: 'max-vertices' | 'join' | 'threshold',
    least: number,
    most: number,
  ): number | undefined =>
    values[name] === undefined
      ? undefined
      : numberOption(`--${name}`, values[name].replace(/%$/, ''), {
          least,
          most,
          whole: name === 'max-vertices',
        });
  const settings = {
    title: values.title,
    author: values.author,
    maxVertices: number('max-vertices', MIN_ROWS, MAX_ROWS),
    join: number('join', 0, 100),
    threshold: number('threshold', 0, 100),
  };
  const targetOf = chooseTargets(sources, values.output);
  const batch: Batch = {
    worker: new PictureWorker(),
    settings,
    force: values.force ?? false,
    written: new Map(),
  };

  // Ctrl+C is heard between steps only, so it never leaves half a file.
  process.once('SIGINT', () => {
    stderr.line(
      `${stderr.isTerminal ? CLEAR_LINE : ''}Stopped. Imported ${batch.written.size} of ${sources.length}.`,
    );
    process.kill(process.pid, 'SIGINT');
  });
  let exit: Exit = Exit.fine;
  for (const [index, source] of sources.entries()) {
    const count = sources.length > 1 ? `[${index + 1}/${sources.length}] ` : '';
    try {
      await importOne(source, targetOf(source), count, batch);
    } catch (error) {
      exit = worst(
        exit,
        complain(error instanceof Refusal ? new Failure(`${source}: ${error.message}`, Exit.faulty) : error),
      );
    }
  }
  if (sources.length > 1) stdout.line(`Imported ${batch.written.size} of ${sources.length}.`);
  return exit;
}

function chooseTargets(sources: readonly string[], output: string | undefined): (source: string) => string {
  const nameFor = (source: string): string => `${source === STDIN ? 'piece' : stemOf(basename(source))}.asc`;
  if (output === '') throw new WrongCall('-o needs a file or a folder.');
  if (output === undefined) {
    return (source) =>
      source === STDIN && sources.length === 1 ? STDOUT : join(dirname(source), nameFor(source));
  }
  const isFile =
    output === STDOUT || (existsSync(output) ? !statSync(output).isDirectory() : /\.[a-z]{3}$/i.test(output));
  if (!isFile) return (source) => join(output, nameFor(source));
  if (sources.length > 1) throw new WrongCall(`Several drawings need a folder after -o, not "${output}".`);
  return () => output;
}

async function importOne(source: string, target: string, count: string, batch: Batch): Promise<void> {
  const earlier = batch.written.get(identityOf(target));
  if (earlier !== undefined) throw new Failure(`${source}: ${target} was just made from ${earlier}.`);
  if (source !== STDIN && identityOf(source) === identityOf(target)) {
    throw new Failure(`${source}: the template would replace its own drawing. Name another file with -o.`);
  }
  const bytes = await readBytes(source, MAX_PICTURE_BYTES);
  const fileName = source === STDIN ? '' : basename(source);
  const { text, shape, notes } = await showing(
    `${count}Importing ${printable(basename(source)).slice(0, 50)}…`,
    batch.worker.import({ ...batch.settings, bytes, fileName }),
  );
  const template = encode(text, safestEncoding(text));
  if (target === STDOUT) stdout.write(template);
  else {
    makeFolder(dirname(target));
    createFile(target, template, batch);
    stdout.line(printable(`${count}${source} -> ${target} (${vertexCount(shape.points)} vertices)`));
  }
  batch.written.set(identityOf(target), source);
  for (const note of notes)
    stderr.line(`${printable(source)}: ${stderr.styled('yellow', 'note')}: ${printable(note)}`);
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

function makeFolder(folder: string): void {
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new FileFailure('write', folder, error);
  }
}

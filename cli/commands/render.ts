import { hasErrors } from '../../core/check/check';
import type { Grid } from '../../core/puzzle/cut';
import { DEFAULT_WIDTH, sheetFor } from '../../core/puzzle/paint';
import { buildScene, DEFAULT_VIEW, GRID_LIMITS, isGrid, isView } from '../../core/puzzle/scene';
import type { View } from '../../core/puzzle/scene';
import { Refusal } from '../../core/refusal';
import { MAX_PICTURE_BYTES, requireRaster } from '../../pictures/header';
import { formatOf, sceneToFile } from '../../pictures/scene-file';
import type { SceneFormat } from '../../pictures/scene-file';
import { Exit, Failure, numberOption, parseArguments, WrongCall } from '../command';
import { identityOf, readBytes, replaceFile, STDIN } from '../files';
import { printProblems, readReport } from '../report';
import { printable, stderr, stdout } from '../terminal';

/** The most pixels along either side of a picture. */
const LONGEST_SIDE = 6000;

export const help = `Usage: jigwin render FILE -o OUT.png|svg|json [--view piece|neighbours|puzzle]
                     [--size PX] [--grid COLSxROWS] [--picture IMAGE]

Draws a template. How it joins its neighbours is an approximation of what the game does.

  -o, --output FILE  A PNG, an SVG, or JSON with each piece's polygon, by the name's ending
  --view VIEW        The piece alone, among its eight neighbours (default), or in a puzzle
  --size PX          The width, up to ${LONGEST_SIDE} (default ${DEFAULT_WIDTH}); cells are square
  --grid COLSxROWS   The puzzle's pieces, from 3x3 to 30x30 (default 6x6)
  --picture IMAGE    A PNG or JPEG to cut the puzzle from, cropped to fill the board

--grid and --picture imply --view puzzle.`;

interface Request {
  readonly file: string;
  readonly output: string;
  readonly format: SceneFormat;
  readonly view: View;
  readonly width: number;
  readonly grid: Grid | undefined;
  readonly picture: string | undefined;
}

export async function run(args: string[]): Promise<Exit> {
  const request = readRequest(args);
  const { file, output, format, width } = request;
  const { report } = await readReport(file);
  if (hasErrors(report) || !report.outline) {
    printProblems(stderr, file, report);
    const cause = report.foreign ? 'is not a piece template' : 'has errors';
    throw new Failure(`${file} ${cause}, so nothing was drawn.`, Exit.faulty);
  }
  // A warning is about something that will look wrong in the picture.
  const warnings = report.problems.filter(({ severity }) => severity === 'warning');
  printProblems(stderr, file, { template: report.template, problems: warnings });

  const scene = buildScene(report.outline, request);
  try {
    const picture = request.picture === undefined ? undefined : await readPicture(request.picture);
    const title = report.template.keys.Title?.text ?? null;
    replaceFile(output, await sceneToFile(scene, { format, width, title, picture }));
  } catch (error) {
    throw error instanceof Refusal
      ? new Failure(`${request.picture ?? file}: ${error.message}`, Exit.faulty)
      : error;
  }
  stdout.line(`Wrote ${printable(output)} (${width}×${sheetFor(scene, width).height})`);
  return Exit.fine;
}

function readRequest(args: string[]): Request {
  const { values, positionals } = parseArguments(args, {
    output: { type: 'string', short: 'o' },
    view: { type: 'string' },
    size: { type: 'string', default: String(DEFAULT_WIDTH) },
    grid: { type: 'string' },
    picture: { type: 'string' },
  });
  if (positionals.length !== 1) throw new WrongCall('Name one template to draw.');
  const [file] = positionals;
  const { output, picture } = values;
  const format = formatOf(output ?? '');
  if (output === undefined || !format) {
    throw new WrongCall('-o must name the file to write, ending in .png, .svg or .json.');
  }

  const needsPuzzle = values.grid !== undefined || picture !== undefined;
  const view = values.view?.replace('neighbors', 'neighbours') ?? (needsPuzzle ? 'puzzle' : DEFAULT_VIEW);
  if (!isView(view)) throw new WrongCall(`--view takes piece, neighbours or puzzle, not "${view}".`);
  if (needsPuzzle && view !== 'puzzle') throw new WrongCall('--grid and --picture are for --view puzzle.');
  if (picture !== undefined && format === 'json') throw new WrongCall('--picture is for a PNG or an SVG.');
  if (picture === STDIN && file === STDIN) throw new WrongCall('Only one file can be standard input.');
  if ([file, picture].some((input) => input !== undefined && identityOf(input) === identityOf(output))) {
    throw new WrongCall(`${output} is an input. Name another file to write.`);
  }

  const width = numberOption('--size', values.size, { least: 1, most: LONGEST_SIDE, whole: true });
  const grid = values.grid === undefined ? undefined : readGrid(values.grid, width);
  return { file, output, format, view, width, grid, picture };
}

function readGrid(text: string, width: number): Grid {
  const [columns, rows] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  const { least, most } = GRID_LIMITS;
  if (!isGrid({ columns, rows })) {
    throw new WrongCall(
      `--grid takes columns and rows from ${least}x${least} to ${most}x${most}, not "${text}".`,
    );
  }
  const widest = Math.floor((LONGEST_SIDE * columns) / rows);
  if (width > widest) {
    throw new WrongCall(
      `With --grid ${text}, a --size over ${widest} is more than ${LONGEST_SIDE} pixels high.`,
    );
  }
  return { columns, rows };
}

async function readPicture(path: string): Promise<Uint8Array> {
  const bytes = await readBytes(path, MAX_PICTURE_BYTES);
  requireRaster(bytes);
  return bytes;
}

import { hasErrors } from '../../core/check/check';
import { middleCell } from '../../core/puzzle/cut';
import { DEFAULT_WIDTH } from '../../core/puzzle/paint';
import { funCapacity, smallestGridFor, spreadFunPieces } from '../../core/puzzle/placements';
import type { FunPlacement } from '../../core/puzzle/placements';
import { buildScene, isGrid } from '../../core/puzzle/scene';
import type { FunTemplate } from '../../core/puzzle/scene';
import { Refusal } from '../../core/refusal';
import { PictureRefusal } from '../../export/puzzle-picture';
import { MAX_PICTURE_BYTES } from '../../import/limits';
import { Exit, Failure, WrongCall } from '../command';
import { identityOf, readBytes, STDIN } from '../files';
import { findFiles, isTemplateName } from '../paths';
import { printProblems, readReport } from '../report';
import { printable, stderr, stdout } from '../terminal';
import { replaceFile } from '../write-file';
import { chooseView, DEFAULT_SEED, LONGEST_SIDE, readRenderOptions } from './render-options';
import type { RenderOptions } from './render-options';

export const help = `Usage: jigwin render PATH... -o OUT.png|svg|json|html|dxf [--view piece|neighbours|puzzle]
                     [--size PX] [--grid COLSxROWS] [--picture IMAGE] [--fun N] [--seed N] [--cut MM]

Draws templates, or a folder of them. How they join their neighbours is an approximation of what
the game does.

  -o, --output FILE  By its ending: a PNG or SVG picture, JSON with each piece's polygon, an HTML
                     puzzle to play in any browser, or with --cut an SVG or DXF cut file
  --view VIEW        The piece alone, among its eight neighbours (default), or in a puzzle
  --size PX          The width, up to ${LONGEST_SIDE} (default ${DEFAULT_WIDTH}); cells are square
  --grid COLSxROWS   The puzzle's pieces, from 3x3 to 30x30 (default 6x6)
  --picture IMAGE    A picture to cut the puzzle from, cropped to fill the board
  --fun N            How many fun pieces to place, using the templates in turn (default one of each)
  --seed N           Another number spreads them another way (default ${DEFAULT_SEED})
  --cut MM           Write the cuts of a board so many millimetres wide, for a laser or a plotter

Several templates, an HTML file, --grid, --picture, --fun, --seed and --cut imply --view puzzle.`;

export async function run(args: string[]): Promise<Exit> {
  const options = readRenderOptions(args);
  const { output, exporter, grid } = options;
  const files = await findTemplates(options);
  const [own, ...otherTemplates] = await readTemplates(files, options.paths);
  const templates = otherTemplates.length + 1;
  const view = chooseView(options, templates);
  const placements = place(options, templates);
  const picture =
    options.picture === undefined ? undefined : await readBytes(options.picture, MAX_PICTURE_BYTES);
  try {
    const scene = buildScene(own, { view, grid, otherTemplates, placements });
    const { bytes, summary, note } = await exporter.write(scene, {
      size: options.size,
      cut: options.cut,
      picture,
    });
    replaceFile(output, bytes);
    stdout.line(`Wrote ${printable(output)} (${summary})`);
    if (note) stdout.line(printable(note));
    if (placements.length < templates) {
      stdout.line(
        `--fun ${placements.length} leaves out ${templates - placements.length} of the ${templates} templates.`,
      );
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const culprit = error instanceof PictureRefusal ? `${options.picture ?? ''}: ` : '';
    throw new Failure(culprit + error.message, Exit.faulty);
  }
  return Exit.fine;
}

async function findTemplates({ paths, picture, output }: RenderOptions): Promise<readonly string[]> {
  const { files, exit } = await findFiles(paths, isTemplateName);
  if (exit !== Exit.fine) throw new Failure('Nothing was drawn.', exit);
  const inputs = picture === undefined ? files : [...files, picture];
  if (inputs.filter((input) => input === STDIN).length > 1) {
    throw new WrongCall('Only one file can be standard input.');
  }
  if (inputs.some((input) => identityOf(input) === identityOf(output))) {
    throw new WrongCall(`${output} is an input. Name another file to write.`);
  }
  return files;
}

/** Names every faulty template before it gives up. Gives one at least. */
async function readTemplates(files: readonly string[], named: readonly string[]): Promise<FunTemplate[]> {
  const templates: FunTemplate[] = [];
  const faults: string[] = [];
  for (const name of files) {
    const { report } = await readReport(name);
    const { template, outline, problems, foreign, guess } = report;
    if (foreign && !named.includes(name)) {
      stderr.line(`${printable(name)} is not a piece template, and was left out.`);
    } else if (hasErrors(report) || guess || !outline) {
      printProblems(stderr, name, report);
      const doubt = guess && !hasErrors(report) ? 'can be read in more than one way' : 'has errors';
      faults.push(`${name} ${foreign ? 'is not a piece template' : doubt}`);
    } else {
      // A warning is about something that will look wrong in the picture.
      const warnings = problems.filter(({ severity }) => severity === 'warning');
      printProblems(stderr, name, { template, problems: warnings });
      const { Title, Author } = template.keys;
      templates.push({ ...outline, name, title: Title?.text, author: Author?.text });
    }
  }
  if (faults.length > 0) throw new Failure(`${faults.join(', ')}, so nothing was drawn.`, Exit.faulty);
  if (templates.length === 0) throw new Failure(`There is no template in ${named.join(', ')}.`);
  return templates;
}

function place({ grid, fun, seed }: RenderOptions, templates: number): FunPlacement[] {
  const count = fun ?? templates;
  if (count === 1 && seed === undefined) return [{ template: 0, ...middleCell(grid) }];
  try {
    return spreadFunPieces(grid, { count, templates, seed: seed ?? DEFAULT_SEED });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const larger = smallestGridFor(count, grid);
    const orLarger = isGrid(larger) ? `, or --grid ${larger.columns}x${larger.rows}` : '';
    throw new Failure(`${error.message} Try --fun ${funCapacity(grid)}${orLarger}.`);
  }
}

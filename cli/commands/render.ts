import { readFileSync, statSync } from 'node:fs';
import { requireNoFaults } from '../../core/jigsaw/faults';
import { cutJigsaw } from '../../core/jigsaw/jigsaw';
import type { Jigsaw } from '../../core/jigsaw/jigsaw';
import { findWeakParts } from '../../core/jigsaw/weak-parts';
import { DEFAULT_WIDTH } from '../../core/puzzle/paint';
import { buildScene, DEFAULT_GRID, GRID_LIMITS } from '../../core/puzzle/scene';
import { Refusal } from '../../core/refusal';
import type { ExportedBoard, ExportedFile, Exporter } from '../../export/exporter';
import { isOwnOutput } from '../../export/exporters';
import { PictureRefusal } from '../../export/puzzle-picture';
import { MAX_PICTURE_BYTES } from '../../import/limits';
import { Exit, Failure, WrongCall } from '../command';
import { FileFailure, identityOf, readBytes, STDIN, writeFile } from '../files';
import { findFiles, isTemplateName } from '../paths';
import { printable, stdout } from '../terminal';
import {
  checkSizes,
  chooseView,
  isPuzzleName,
  LONGEST_SIDE,
  readGrid,
  readRenderOptions,
} from './render/options';
import type { RenderOptions } from './render/options';
import { loadPuzzle, puzzleTextFor } from './render/puzzle-files';
import type { LoadedPuzzle } from './render/puzzle-files';
import { puzzleOfTemplates, readTemplates } from './render/templates';

export const help = `Usage: jigwin render PATH... -o OUT [--view piece|neighbours|puzzle] [--size PX] [--grid COLSxROWS]
                     [--picture IMAGE] [--fun N] [--seed N] [--cut MM] [--force]

Draws a template, makes a puzzle of templates or a folder of them, or exports a .jigsaw puzzle.

  -o, --output FILE  .png, .svg   A picture; with --cut, the print (.png) or the cut file (.svg)
                     .dxf         The cut file
                     .html        A puzzle to play in any browser
                     .json        Each piece's polygon
                     .jigsaw      The puzzle itself, to change in the editor
  --view VIEW        The piece alone, among its eight neighbours (default), or in a puzzle
  --size PX          The picture's width, up to ${LONGEST_SIDE} (default ${DEFAULT_WIDTH})
  --grid COLSxROWS   The puzzle's cells (default 6x6)
  --picture IMAGE    A picture to cut the puzzle from, cropped to fill the board
  --fun N            How many fun pieces to place, using the templates in turn (default one of each)
  --seed N           Another number gives another cut (default 1)
  --cut MM           The board's width in millimetres, for a laser or a plotter
  --force            Replace OUT even if it is not Jigwin's own unedited output

A picture of one template approximates how the game fits it, on a grid from 3x3 to 30x30. Several
templates, --fun, --seed, --cut, .html and .jigsaw give a puzzle of Jigwin's own, from 2x2 to 60x60.`;

const MOST_WEAK_PARTS = 20;

export async function run(args: string[]): Promise<Exit> {
  const options = readRenderOptions(args);
  const { files, exit } = await findFiles(options.paths, isTemplateName);
  if (exit !== Exit.fine) throw new Failure('Nothing was drawn.', exit);
  const inputs = [...files, ...(options.picture === undefined ? [] : [options.picture])];
  if (inputs.filter((input) => input === STDIN).length > 1)
    throw new WrongCall('Only one file can be standard input.');
  if (!options.exporter && inputs.includes(STDIN))
    throw new WrongCall('A puzzle file cannot refer to standard input.');
  requireNotInput(options.output, inputs);
  try {
    const puzzleFile = files.find(isPuzzleName);
    if (puzzleFile === undefined) {
      await renderTemplates(files, options);
    } else {
      chooseView(options, 'Puzzle files');
      await renderPuzzle(await loadPuzzle(puzzleFile, { ...options, paths: files }), options);
    }
  } catch (error) {
    throw error instanceof Refusal ? new Failure(error.message, Exit.faulty) : error;
  }
  return Exit.fine;
}

async function renderTemplates(files: readonly string[], options: RenderOptions): Promise<void> {
  const { exporter, fun, seed } = options;
  const templates = await readTemplates(files, options.paths);
  const view = chooseView(options, templates.length > 1 ? 'Several templates' : undefined);
  const isPreview =
    templates.length === 1 && fun === undefined && seed === undefined && exporter?.purpose === 'picture';
  if (exporter && (isPreview || view !== 'puzzle')) {
    const grid = options.grid === undefined ? DEFAULT_GRID : readGrid(options.grid, GRID_LIMITS);
    checkSizes(options, grid);
    const scene = buildScene(templates[0], { view, grid });
    return save(await exportBoard(exporter, scene, options.picture, options), options);
  }
  await renderPuzzle({ ...puzzleOfTemplates(templates, options), locate: (path) => path }, options);
  if (fun !== undefined && fun < templates.length) {
    stdout.line(`--fun ${fun} leaves out ${templates.length - fun} of the ${templates.length} templates.`);
  }
}

async function renderPuzzle(loaded: LoadedPuzzle, options: RenderOptions): Promise<void> {
  const { puzzle, templates, locate } = loaded;
  const { exporter, output } = options;
  const picture = options.picture ?? (puzzle.picture && locate(puzzle.picture));
  requireNotInput(output, [...[...templates.keys()].map(locate), ...(picture ? [picture] : [])]);
  checkSizes(options, puzzle.grid, puzzle.cut.width);
  const jigsaw = cutJigsaw(puzzle, templates);
  requireNoFaults(jigsaw.faults);
  if (exporter) {
    await save(await exportBoard(exporter, jigsaw, picture, options), options);
  } else {
    const bytes = Buffer.from(puzzleTextFor(output, loaded));
    await save({ bytes, summary: `${jigsaw.pieces.length} pieces` }, options);
  }
  printWeakParts(jigsaw);
}

async function exportBoard(
  exporter: Exporter,
  board: ExportedBoard,
  path: string | undefined,
  options: RenderOptions,
): Promise<ExportedFile> {
  try {
    const picture =
      path !== undefined && exporter.settings.includes('picture')
        ? await readBytes(path, MAX_PICTURE_BYTES)
        : undefined;
    return await exporter.write(board, { size: options.size, cut: options.cut, picture });
  } catch (error) {
    if (error instanceof PictureRefusal) throw new Refusal(`${path ?? ''}: ${error.message}`);
    const isPuzzlesOwn = error instanceof FileFailure && options.picture === undefined;
    throw isPuzzlesOwn ? new Refusal(`"picture": ${error.message}`) : error;
  }
}

async function save(
  { bytes, summary, note }: ExportedFile,
  { output, exporter, force }: RenderOptions,
): Promise<void> {
  const old = force ? undefined : readOld(output);
  // A puzzle file is a document, so any difference may be the user's work.
  if (old && !old.equals(bytes) && !(exporter && isOwnOutput(old, exporter))) {
    throw new Failure(`${output} already exists, and may hold your own work. Add --force to overwrite it.`);
  }
  await writeFile(output, bytes, { force: true });
  stdout.line(`Wrote ${printable(output)} (${summary})`);
  if (note) stdout.line(printable(note));
}

function readOld(path: string): Buffer | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
  } catch (error) {
    throw new FileFailure('write', path, error);
  }
}

function requireNotInput(output: string, inputs: readonly string[]): void {
  if (inputs.some((input) => identityOf(input) === identityOf(output))) {
    throw new WrongCall(`${output} is an input. Name another file to write.`);
  }
}

/** The narrowest of each kind for each piece. */
function printWeakParts(jigsaw: Jigsaw): void {
  const parts = findWeakParts(jigsaw);
  const keys = parts.map(({ kind, pieces }) => kind + pieces.join());
  const named = parts.filter((_, index) => keys.indexOf(keys[index]) === index);
  if (named.length === 0) return;
  stdout.line(`Parts under ${jigsaw.puzzle.cut.narrowest} mm may break. Enlarge or thicken their pieces:`);
  for (const { message } of named.slice(0, MOST_WEAK_PARTS)) stdout.line(`  ${printable(message)}`);
  if (named.length > MOST_WEAK_PARTS) stdout.line(`  There are ${named.length - MOST_WEAK_PARTS} more.`);
}

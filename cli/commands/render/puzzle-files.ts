/** Reads and writes `.jigsaw` files, whose paths are relative to their own folder. */
import { isUtf8 } from 'node:buffer';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { WHOLE_PICTURE } from '../../../core/jigsaw/crop';
import { nameOfPiece } from '../../../core/jigsaw/faults';
import type { JigsawTemplates } from '../../../core/jigsaw/jigsaw';
import { readPuzzleFile, writePuzzleFile } from '../../../core/jigsaw/puzzle-file';
import type { PuzzleFile } from '../../../core/jigsaw/puzzle-file';
import type { FunTemplate } from '../../../core/puzzle/scene';
import { Refusal } from '../../../core/refusal';
import { Exit, Failure, WrongCall } from '../../command';
import { FileFailure, readBytes, STDIN } from '../../files';
import { readReport } from '../../report';
import type { RenderOptions } from './options';
import { reportedTemplate, requireUsable } from './templates';

const MOST_BYTES = 1_000_000;

export interface LoadedPuzzle {
  readonly puzzle: PuzzleFile;
  readonly templates: JigsawTemplates;
  /** From a path in the puzzle to one that can be opened. */
  readonly locate: (path: string) => string;
}

/** `--picture`, `--seed` and `--cut` take the place of its own. */
export async function loadPuzzle(file: string, options: RenderOptions): Promise<LoadedPuzzle> {
  if (options.paths.length > 1) throw new WrongCall(`${file} names its own templates. Give it alone.`);
  for (const flag of ['grid', 'fun'] as const) {
    if (options[flag] !== undefined)
      throw new WrongCall(`--${flag} is for a new puzzle. Change ${file} instead.`);
  }
  const own = await readPuzzle(file);
  const puzzle: PuzzleFile = {
    ...own,
    picture: options.picture === undefined ? own.picture : resolve(options.picture),
    // A crop is made for one picture.
    crop: options.picture === undefined ? own.crop : WHOLE_PICTURE,
    seed: options.seed ?? own.seed,
    cut: { ...own.cut, width: options.cut ?? own.cut.width },
  };
  const locate = (path: string): string => {
    const located = isAbsolute(path) ? path : join(dirname(file), path.replaceAll('\\', '/'));
    return located === STDIN ? resolve(located) : located;
  };

  const templates = new Map<string, FunTemplate>();
  const faults: string[] = [];
  const paths = puzzle.pieces.map(({ template }) => template);
  for (const path of new Set(paths)) {
    const template = await readReport(locate(path)).then(
      ({ report }) => reportedTemplate(report, locate(path), path),
      (error: unknown) => {
        if (!(error instanceof FileFailure)) throw error;
        return error.code === 'ENOENT' ? 'is missing' : 'cannot be read';
      },
    );
    if (typeof template === 'string')
      faults.push(`The template ${nameOfPiece(puzzle, paths.indexOf(path))} ${template}`);
    else templates.set(path, template);
  }
  requireUsable(faults);
  return { puzzle, templates, locate };
}

async function readPuzzle(file: string): Promise<PuzzleFile> {
  const bytes = await readBytes(file, MOST_BYTES);
  try {
    if (bytes.length > MOST_BYTES) throw new Refusal('A puzzle file has at most 1 MB.');
    if (!isUtf8(bytes)) throw new Refusal('It is not in UTF-8. Save it with that encoding.');
    return readPuzzleFile(new TextDecoder().decode(bytes));
  } catch (error) {
    throw error instanceof Refusal ? new Failure(`${file}: ${error.message}`, Exit.faulty) : error;
  }
}

/** The text of a puzzle that is to be saved as `file`. */
export function puzzleTextFor(file: string, { puzzle, locate }: LoadedPuzzle): string {
  const fromFile = (path: string): string => relative(dirname(file), locate(path)).replaceAll(sep, '/');
  return writePuzzleFile({
    ...puzzle,
    picture: puzzle.picture && fromFile(puzzle.picture),
    pieces: puzzle.pieces.map((piece) => ({ ...piece, template: fromFile(piece.template) })),
  });
}

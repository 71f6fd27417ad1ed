/** `NAME.jigsaw`, the only state of a puzzle. */
import { parse, printParseErrorCode } from 'jsonc-parser';
import type { ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { Refusal } from '../refusal';

export const PUZZLE_SUFFIX = '.jigsaw';

export interface Limits {
  readonly least: number;
  readonly most: number;
}

export const PUZZLE_LIMITS = {
  side: { least: 2, most: 60 },
  seed: { least: 0, most: 2 ** 32 - 1 },
  size: { least: 0.25, most: 60 },
  position: { least: -60, most: 120 },
  zoom: { least: 1, most: 10 },
  cornerRadius: { least: 0, most: 1 },
  width: { least: 10, most: 5000 },
  narrowest: { least: 0, most: 50 },
} as const satisfies Record<string, Limits>;

export const DEFAULT_PIECE_SIZE = 1.5;
const DEFAULT_NARROWEST = 2.5;
const MOST_FUN_PIECES = 1000;

function number({ least, most }: Limits, description: string, step?: 'whole'): v.GenericSchema<number> {
  const message = `must be a ${step ? 'whole ' : ''}number from ${least} to ${most}`;
  const inRange = v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
  return v.pipe(step ? v.pipe(inRange, v.integer(message)) : inRange, v.description(description));
}

function text(description: string): v.GenericSchema<string> {
  return v.pipe(v.string('must be text in double quotes'), v.description(description));
}

function path(description: string): v.GenericSchema<string> {
  const message = 'must be a path in double quotes';
  return v.pipe(
    v.string(message),
    v.nonEmpty(message),
    v.description(`${description}, relative to this file.`),
  );
}

const SHARE = { least: 0, most: 1 };

const placedPieceSchema = v.strictObject({
  template: path('The piece’s .asc file'),
  x: number(PUZZLE_LIMITS.position, 'The centre of its bounding box, in cells from the left.'),
  y: number(PUZZLE_LIMITS.position, 'The centre of its bounding box, in cells from the top.'),
  size: v.optional(number(PUZZLE_LIMITS.size, 'The longer side of that box, in cells.'), DEFAULT_PIECE_SIZE),
  angle: v.optional(number({ least: -3600, most: 3600 }, 'Degrees clockwise.'), 0),
  mirror: v.optional(
    v.pipe(v.boolean('must be true or false'), v.description('Mirrors it left to right, before turning.')),
    false,
  ),
});

export const puzzleFileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(1, 'must be 1 for this release of Jigwin'),
  title: v.optional(text('The exported page shows it from the start.'), ''),
  message: v.optional(text('The exported page shows it when the puzzle is done.'), ''),
  picture: v.optional(path('The picture')),
  crop: v.optional(
    v.strictObject({
      x: v.optional(number(SHARE, 'The board’s centre, as a share of the picture’s width.'), 0.5),
      y: v.optional(number(SHARE, 'The board’s centre, as a share of the picture’s height.'), 0.5),
      zoom: v.optional(number(PUZZLE_LIMITS.zoom, 'At 1, as much of the picture shows as can.'), 1),
    }),
    {},
  ),
  grid: v.strictObject({
    columns: number(PUZZLE_LIMITS.side, 'The board’s width in cells.', 'whole'),
    rows: number(PUZZLE_LIMITS.side, 'The board’s height in cells.', 'whole'),
  }),
  cornerRadius: v.optional(number(PUZZLE_LIMITS.cornerRadius, 'Rounds the board’s corners, in cells.'), 0),
  seed: v.optional(number(PUZZLE_LIMITS.seed, 'Decides the shapes of the ordinary pieces.', 'whole'), 1),
  pieces: v.optional(
    v.pipe(
      v.array(placedPieceSchema, 'must be a list in [ ]'),
      v.maxLength(MOST_FUN_PIECES, `must hold at most ${MOST_FUN_PIECES} pieces`),
      v.description('The fun pieces.'),
    ),
    [],
  ),
  cut: v.optional(
    v.strictObject({
      width: v.optional(number(PUZZLE_LIMITS.width, 'The board’s width in millimetres.')),
      narrowest: v.optional(
        number(PUZZLE_LIMITS.narrowest, 'Narrower parts are marked, in millimetres.'),
        DEFAULT_NARROWEST,
      ),
    }),
    {},
  ),
});

/** With every default filled in. */
export type PuzzleFile = v.InferOutput<typeof puzzleFileSchema>;
/** As it is written, where most fields may be left out. */
export type WrittenPuzzle = v.InferInput<typeof puzzleFileSchema>;
export type PlacedPiece = PuzzleFile['pieces'][number];
export type PictureCrop = PuzzleFile['crop'];

/** Throws a `Refusal` that names the line or the field at fault. */
export function readPuzzleFile(source: string): PuzzleFile {
  const json = source.replace(/^\uFEFF/, '');
  const errors: ParseError[] = [];
  let written: unknown;
  try {
    written = parse(json, errors, { disallowComments: true });
  } catch {
    throw new Refusal('The file is nested too deeply to be a puzzle.');
  }
  if (errors.length === 0) return completePuzzle(written as WrittenPuzzle);
  const line = json.slice(0, errors[0].offset).split('\n').length;
  const cause = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const advice = cause.includes('escape') ? ' Write a path with /.' : '';
  throw new Refusal(`Line ${line} is not valid JSON: ${cause}.${advice}`);
}

/** Fills in the defaults. Throws a `Refusal` that names the field at fault. */
export function completePuzzle(written: WrittenPuzzle): PuzzleFile {
  const result = v.safeParse(puzzleFileSchema, written, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal(describeIssue(result.issues[0]));
}

function describeIssue({ path, type, expected, received, message }: v.BaseIssue<unknown>): string {
  const steps = (path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const field = steps.length > 0 ? `"${steps.join('').slice(1)}"` : 'The file';
  if (type !== 'strict_object') return `${field} ${message}, not ${received.slice(0, 40)}.`;
  if (expected === 'never') return `${field} is not a field of a puzzle.`;
  return expected === 'Object' ? `${field} must be an object in { }.` : `${field} is missing.`;
}

/** The text of a new file. */
export function writePuzzleFile(puzzle: WrittenPuzzle): string {
  return `${JSON.stringify(puzzle, null, 2)}\n`;
}

import type { Point, Points } from '../geometry/polygon';
import type { Corners } from '../template/corners';
import { decode, isUnsafe, isUtf16 } from '../template/encoding';
import type { Encoding } from '../template/encoding';
import type { Span } from '../template/lines';
import { parseSource, unread } from '../template/parse';
import { BINARY_FILE, HEAD_LENGTH, foreignKind } from '../template/recognize';
import { Source } from '../template/source';
import { MAX_BYTES, MAX_ROWS } from '../template/template';
import type { Template } from '../template/template';
import { areBareRows, bareRowFaults } from './bare-rows';
import { firstUnreadableRow } from './cell-rules';
import { firstLineOf } from './finding';
import type { Finding } from './finding';
import { guessFinding } from './guess-rules';
import { levelOf, toProblem, toProblems } from './problems';
import type { Problem } from './problems';
import type { Levels } from './rules';
import { shapeFaults, analyzeShape, tooFewVertices } from './shape-rules';
import type { ShapeAnalysis } from './shape-rules';
import { textFaults } from './text-faults';

export interface Report {
  readonly template: Template;
  /** Errors first, then in the order of the text. */
  readonly problems: readonly Problem[];
  /** Null unless there are three rows or more, each with its coordinates. */
  readonly outline: { readonly points: Points; readonly corners: Corners | null } | null;
  /** Why there is no outline, whatever the user's levels. */
  readonly obstacle: Problem | null;
  /** The first row whose point is a guess, so that the outline may not be the one that was meant. */
  readonly guess: Problem | null;
  /** Places where the outline meets itself. */
  readonly crossings: readonly Point[];
  /** What was found of the outline. The check of a later version can build on it. */
  readonly shape: ShapeAnalysis | undefined;
  /** What else the file is, if it is no template. */
  readonly foreign: string | undefined;
}

export function checkText(text: string, levels: Levels = {}): Report {
  return checkSource(new Source(text), levels);
}

export function checkSource(source: Source, levels: Levels, previous?: ShapeAnalysis): Report {
  return check(source, levels, { oversize: source.text.length > MAX_BYTES }, previous);
}

/** Of an oversize file, one byte more than the limit is enough. */
export function checkFile(bytes: Uint8Array, levels: Levels = {}): Report {
  const oversize = bytes.length > MAX_BYTES;
  const { text, encoding } = decode(oversize ? bytes.subarray(0, HEAD_LENGTH) : bytes);
  return check(new Source(text), levels, { oversize, encoding });
}

export function hasErrors({ problems }: Report): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** The problems whose fixes are offered at the selection: those on its lines, and then any that reach it. */
export function problemsAt({ template: { lines, text }, problems }: Report, selection: Span): Problem[] {
  // The empty line that a paste ends in counts as the line above it.
  const start = lines.startOf(lines.lineAt(Math.max(0, Math.min(selection.start, text.length - 1))));
  const end = lines.endOf(lines.lineAt(selection.end));
  const touches = (span?: Span): boolean => span !== undefined && span.start <= end && span.end >= start;
  const own = problems.filter(({ span }) => touches(span));
  return [...own, ...problems.filter(({ span, reach }) => !touches(span) && touches(reach))];
}

interface Storage {
  readonly oversize: boolean;
  /** Known only where there are bytes: a language server gets text. */
  readonly encoding?: Encoding;
}

function check(
  source: Source,
  levels: Levels,
  { oversize, encoding }: Storage,
  previous?: ShapeAnalysis,
): Report {
  const kind = foreignKind(source.text);
  const foreign = oversize && kind === BINARY_FILE ? undefined : kind;
  const template = foreign || oversize ? unread(source, !foreign) : parseSource(source);
  if (foreign || template.tooLarge) {
    const alone = foreign ? notATemplate(template, foreign) : tooLarge(template);
    const problems = toProblems(template, [alone], levels);
    return {
      template,
      problems,
      outline: null,
      obstacle: toProblem(alone),
      guess: null,
      crossings: [],
      shape: undefined,
      foreign,
    };
  }

  const { rows, corners } = template;
  const shape = analyzeShape(template, previous);
  const guess = rows.ambiguities.length ? guessFinding(template, rows.ambiguities[0]) : undefined;
  function* findings(): Generator<Finding> {
    if (encoding && isUnsafe(encoding)) yield unsafeEncoding(template, encoding);
    yield* areBareRows(template) ? bareRowFaults(template) : textFaults(template);
    // What is wrong with a guessed shape may be wrong with the guess alone.
    const isGuessShown = guess && levelOf(guess, levels) !== 'off';
    if (shape && !isGuessShown) yield* shapeFaults(template, shape);
  }
  const obstacle = firstUnreadableRow(template) ?? (rows.count < 3 ? tooFewVertices(template) : undefined);
  return {
    template,
    problems: toProblems(template, findings(), levels),
    outline: obstacle ? null : { points: rows.points, corners },
    obstacle: obstacle ? toProblem(obstacle) : null,
    guess: guess ? toProblem(guess) : null,
    crossings: shape?.contacts ?? [],
    shape,
    foreign,
  };
}

function unsafeEncoding(template: Template, encoding: Encoding): Finding {
  const wide = isUtf16(encoding);
  const message = wide
    ? 'The file is saved as UTF-16 ("Unicode" in Notepad), which the game may well not read. Save it as ANSI, or run "jigwin fix".'
    : 'The file starts with a UTF-8 byte-order mark, which the game may not accept. Save it without one, or run "jigwin fix".';
  return {
    code: 'encoding',
    level: wide ? undefined : 'warning',
    describe: () => ({ span: firstLineOf(template), message }),
  };
}

function notATemplate(template: Template, kind: string): Finding {
  const message = `This looks like ${kind}, not a piece template, so it is left alone.`;
  return { code: 'not-a-template', describe: () => ({ span: firstLineOf(template), message }) };
}

function tooLarge(template: Template): Finding {
  const message = `The file has over ${MAX_ROWS.toLocaleString('en')} rows or ${MAX_BYTES / 2 ** 20} MB, too much to check. Simplify the outline where it was made.`;
  return { code: 'too-large', describe: () => ({ span: firstLineOf(template), message }) };
}

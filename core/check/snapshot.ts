import { measurePiece } from '../puzzle/thin-parts';
import type { PieceMeasures, ThinPart } from '../puzzle/thin-parts';
import type { Corners } from '../template/corners';
import { lineOfRow } from '../template/template';
import type { Template } from '../template/template';
import type { Report } from './check';
import type { Problem } from './problems';
import type { RuleCode, Severity } from './rules';

/** All that a picture needs to know of one version of a document, as plain JSON. */
export interface Snapshot {
  readonly version: number;
  readonly title: string | null;
  readonly author: string | null;
  /** The text holds nothing but blanks. */
  readonly blank: boolean;
  /** Each row's line, from 0. */
  readonly lines: readonly number[];
  /** Each row's id as written, or its position where it has none. */
  readonly ids: readonly number[];
  /** x0, y0, x1, y1… in the file's units. Null while there is no outline to draw. */
  readonly points: readonly number[] | null;
  /** Null unless they name four vertices in turn. */
  readonly corners: Corners | null;
  /** x0, y0, x1, y1… of places where the outline meets itself, in the file's units. */
  readonly crossings: readonly number[];
  /** None while the user has that rule off. */
  readonly thinParts: readonly ThinPart[];
  /** Null unless the outline is simple. */
  readonly measures: PieceMeasures | null;
  /** At the user's levels, errors first. */
  readonly problems: readonly SnapshotProblem[];
  /** Why there is no outline to draw, whatever the user's levels; null if there is one. */
  readonly obstacle: SnapshotProblem | null;
  /** The first row whose point is a guess, so that the outline may not be the one that was meant. */
  readonly guess?: SnapshotProblem | null;
}

export interface SnapshotProblem {
  readonly code: RuleCode;
  readonly severity: Severity;
  readonly message: string;
  /** From 0. */
  readonly line: number;
  readonly character: number;
}

export function takeSnapshot(report: Report, version: number): Snapshot {
  const { template, outline, shape } = report;
  const showsThinParts = report.problems.some(({ code }) => code === 'thin-part');
  const isSimple = shape && !shape.flat && shape.contacts.length === 0;
  const { text, keys, rows } = template;
  return {
    version,
    title: keys.Title?.text ?? null,
    author: keys.Author?.text ?? null,
    blank: !/\S/.test(text),
    lines: Array.from(rows.entries, (_, vertex) => lineOfRow(template, vertex)),
    ids: Array.from(rows.ids),
    points: outline && Array.from(outline.points),
    corners: template.corners,
    crossings: report.crossings.flatMap(({ x, y }) => [x, y]),
    thinParts: showsThinParts ? (shape?.thin?.parts ?? []) : [],
    measures: outline && isSimple ? measurePiece(outline.points, template.corners) : null,
    problems: report.problems.map((problem) => inBrief(template, problem)),
    obstacle: report.obstacle && inBrief(template, report.obstacle),
    guess: report.guess && inBrief(template, report.guess),
  };
}

function inBrief({ lines }: Template, { code, severity, message, span }: Problem): SnapshotProblem {
  return { code, severity, message, ...lines.positionAt(span.start) };
}

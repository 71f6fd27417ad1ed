/** A row that can be read in more than one way is one problem, and each reading is a fix. */
import { vertexAt } from '../geometry/polygon';
import { setIds } from '../edit/ids';
import { remapCorners } from '../edit/corners';
import { lineBreakAt, removeEntries } from '../edit/layout';
import { inOrder, rewrite } from '../edit/text-edit';
import type { TextEdit } from '../edit/text-edit';
import { Flag } from '../template/entries';
import { textOf, trimmed } from '../template/lines';
import type { Span } from '../template/lines';
import type { Ambiguity, Reading } from '../template/row-table';
import { isNumber } from '../template/split-row';
import { allVertices, rowAtOrBefore, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { choice } from './finding';
import type { Description, Finding, Fix } from './finding';
import type { RuleCode } from './rules';
import { describePoint, plural, quote } from './words';

interface Cause {
  readonly words: string;
  readonly code?: RuleCode;
  /** Each of its rows is ambiguous in the same way. */
  readonly isShared?: boolean;
}

const CAUSES: Record<Ambiguity['cause'], Cause> = {
  typo: { words: 'One character is out of place here' },
  cutLine: { words: 'A line break seems to have cut a line in two', code: 'missing-coordinate' },
  joinedLines: { words: 'Two lines seem to have run together', code: 'joined-lines' },
  lostRow: { words: 'This seems to be a row with one character out of place', code: 'bad-id' },
  width: { words: 'This row does not have as many numbers as the others' },
  doubledId: { words: 'This row seems to have its id twice', code: 'bad-id', isShared: true },
  id: { words: 'This row does not start with an id that fits', isShared: true },
  noIds: { words: 'The first numbers do not run like ids and may be x', code: 'bad-id', isShared: true },
  thousands: {
    words: 'A mark before three digits may be a decimal mark or may group thousands',
    isShared: true,
  },
  decimalCommas: {
    words: 'The numbers after y may be decimals that a comma cut off',
    code: 'decimal-comma',
    isShared: true,
  },
};

/** Where its cause has no code, a guess takes that of the worst fault that its rows have besides. */
const CODES: readonly (readonly [number, RuleCode])[] = [
  [Flag.missingCoordinate, 'missing-coordinate'],
  [Flag.badNumber | Flag.lookAlike, 'bad-number'],
  [Flag.badId | Flag.uncertainId, 'bad-id'],
  [Flag.badSeparator, 'bad-separator'],
  [Flag.decimalComma, 'decimal-comma'],
  [Flag.exponent, 'number-form'],
  [Flag.trailingText | Flag.emptyCell, 'trailing-text'],
];

export function* guesses(template: Template): Generator<Finding> {
  for (const ambiguity of template.rows.ambiguities) yield guessFinding(template, ambiguity);
}

export function guessFinding(template: Template, ambiguity: Ambiguity): Finding {
  return {
    code: codeOf(template, ambiguity),
    describe: () => describe(template, ambiguity),
    fixes: () => ambiguity.readings().map((reading, index) => fixFor(template, ambiguity, reading, index)),
  };
}

function codeOf({ entries }: Template, { cause, entries: members }: Ambiguity): RuleCode {
  const flags = members.reduce((all, entry) => all | entries.flags[entry], 0);
  return CAUSES[cause].code ?? CODES.find(([flag]) => flags & flag)?.[1] ?? 'odd-row';
}

function describe(template: Template, ambiguity: Ambiguity): Description {
  const { text, entries } = template;
  const { cause, entries: members } = ambiguity;
  const readings = ambiguity.readings().map(describeReading);
  const ways = [readings.slice(0, -1).join(', '), ...readings.slice(-1)].filter(Boolean).join(' or ');
  const line = quote(textOf(text, trimmed(text, entries.spanOf(members[0]))));
  const more = CAUSES[cause].isShared ? members.length - 1 : 0;
  const rest = more ? ` The same goes for ${plural(more, 'more row')}.` : '';
  return {
    span: spanOf(template, ambiguity),
    message: `${CAUSES[cause].words}, so ${line}${cause === 'cutLine' ? ' with the next line' : ''} may mean ${ways}. Pick a quick fix, or type it again.${rest}`,
  };
}

function spanOf(template: Template, { cause, entries: members }: Ambiguity): Span {
  const { text, entries } = template;
  const [first] = members;
  if (
    cause === 'decimalCommas' ||
    (cause === 'typo' && entries.flags[first] === (Flag.guess | Flag.badNumber))
  ) {
    const { start, x, numbersEnd, cells } = rowOf(template, rowAtOrBefore(template, entries.starts[first]));
    return cells.find((cell) => !isNumber(cell)) ?? { start: x?.start ?? start, end: numbersEnd };
  }
  return trimmed(text, entries.spanOf(first, members[members.length - 1]));
}

function describeReading({ points, corners }: Reading): string {
  if (corners) return quote(corners) + (points.length ? ` and ${describeReading({ points })}` : '');
  if (points.length === 0) return 'a comment';
  const first = describePoint(vertexAt(points, 0));
  return points.length > 2 ? `the two points ${first} and ${describePoint(vertexAt(points, 1))}` : first;
}

function fixFor(template: Template, ambiguity: Ambiguity, reading: Reading, index: number): Fix {
  const { removed, lines, rowCount = 1 } = reading;
  const title = [
    `Read as ${describeReading(reading)}`,
    removed
      ? `, removing ${ambiguity.cause === 'doubledId' && index === 0 ? 'the doubled id' : quote(removed)}`
      : '',
    rowCount > 1 ? `, and ${plural(rowCount - 1, 'more row')} likewise` : '',
    lines ? '' : ', and renumber the rows',
  ].join('');
  return choice(title, () => (lines ? writeLines(template, ambiguity, lines()) : numberByPosition(template)));
}

function writeLines(
  template: Template,
  { entries }: Ambiguity,
  lines: readonly (readonly string[])[],
): TextEdit[] {
  return lines.flatMap((written, index) => {
    if (written.length === 0) return removeEntries(template, [entries[index]]);
    const span = template.entries.spanOf(entries[index]);
    return rewrite(template.text, span, written.join(lineBreakAt(template, span.start)));
  });
}

function numberByPosition(template: Template): TextEdit[] {
  const position = (vertex: number): number => vertex + 1;
  return inOrder([...remapCorners(template, position), ...setIds(template, allVertices(template), position)]);
}

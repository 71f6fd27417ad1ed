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
import { allVertices, rowAtOrBefore, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { choice } from './finding';
import type { Description, Finding, Fix } from './finding';
import type { RuleCode } from './rules';
import { describePoint, plural, quote } from './words';

/** A guess takes the code of the worst fault that its rows have besides. */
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
    fixes: () => ambiguity.readings().map((reading) => fixFor(template, ambiguity, reading)),
  };
}

function codeOf({ entries }: Template, { cause, entries: members }: Ambiguity): RuleCode {
  if (cause === 'noIds') return 'bad-id';
  if (cause === 'decimalCommas') return 'decimal-comma';
  const flags = members.reduce((all, entry) => all | entries.flags[entry], 0);
  return CODES.find(([flag]) => flags & flag)?.[1] ?? 'odd-row';
}

function describe(template: Template, ambiguity: Ambiguity): Description {
  const readings = ambiguity.readings().map(describeReading);
  const ways =
    readings.length > 1
      ? `${readings.slice(0, -1).join(', ')} or ${readings[readings.length - 1]}`
      : readings[0];
  const more = ['id', 'thousands', 'decimalCommas'].includes(ambiguity.cause)
    ? ambiguity.entries.length - 1
    : 0;
  const rest = more ? ` ${plural(more, 'more row has', 'more rows have')} the same ambiguity.` : '';
  return {
    span: spanOf(template, ambiguity),
    message: `${describeCause(template, ambiguity)} may mean ${ways}. Pick a quick fix, or type it again.${rest}`,
  };
}

function describeCause(template: Template, { cause, entries }: Ambiguity): string {
  const { text, rows } = template;
  const line = quote(textOf(text, trimmed(text, template.entries.spanOf(entries[0]))));
  switch (cause) {
    case 'typo':
      return `One character is out of place here, so ${line}`;
    case 'lineBreak':
      return entries.length > 1
        ? `A line break seems to have cut a row in two, so ${line} with the next line`
        : `Two rows seem to have run together, so ${line}`;
    case 'firstRow':
      return `This may be the first row, with one character out of place, so ${line}`;
    case 'width': {
      const width = rows.widths[rowAtOrBefore(template, template.entries.starts[entries[0]])];
      return `This row has ${width} numbers, unlike the others, so ${line}`;
    }
    case 'id':
      return `This row does not start with an id that fits, so ${line}`;
    case 'noIds':
      return `The first numbers do not run like ids and may be x, so the first row, ${line},`;
    case 'thousands':
      return `A mark before three digits may be a decimal mark or may group thousands, so ${line}`;
    case 'decimalCommas':
      return `The numbers after y may be decimals that a comma cut off, so ${line}`;
  }
}

function spanOf(template: Template, { cause, entries: members }: Ambiguity): Span {
  const { text, entries } = template;
  const [first] = members;
  if (cause === 'decimalCommas') {
    const row = rowOf(template, rowAtOrBefore(template, entries.starts[first]));
    return { start: row.x?.start ?? row.start, end: row.numbersEnd };
  }
  return trimmed(text, entries.spanOf(first, members[members.length - 1]));
}

function describeReading({ points }: Reading): string {
  if (points.length === 0) return 'a comment';
  const first = describePoint(vertexAt(points, 0));
  return points.length > 2 ? `the two points ${first} and ${describePoint(vertexAt(points, 1))}` : first;
}

function fixFor(template: Template, ambiguity: Ambiguity, reading: Reading): Fix {
  const { removed, lines, rowCount = 1 } = reading;
  const title = [
    `Read as ${describeReading(reading)}`,
    removed ? `, removing ${quote(removed)}` : '',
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

/** Rules about how a row is written. */
import {
  canUseCommas,
  dropEmptyCells,
  dropNote,
  spellOutExponents,
  useCommas,
  useDecimalPoints,
  usePlainCharacters,
} from '../edit/cells';
import { addMetadata, asRowComment } from '../edit/layout';
import type { TextEdit } from '../edit/text-edit';
import { isNumber } from '../template/split-row';
import type { RowCell } from '../template/split-row';
import { Flag, UNREADABLE } from '../template/entries';
import { textOf, trimmed } from '../template/lines';
import type { Span } from '../template/lines';
import { identifyLookAlike, indexOfLookAlike } from '../template/look-alikes';
import { withoutExponent } from '../template/number';
import type { TemplateRow } from '../template/row';
import { rowHas, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { choice, membersOf, rowRuns, safeFix, someOf, spanning } from './finding';
import type { Description, Finding, Fix, Run } from './finding';
import type { RuleCode } from './rules';
import { andTheRest, quote } from './words';

interface CellRule {
  readonly code: RuleCode;
  readonly flag: number;
  readonly describe: (text: string, row: TemplateRow, id: number) => Description;
  readonly fix?: {
    readonly title: string;
    readonly edits: (text: string, row: TemplateRow, id?: number) => TextEdit[];
    readonly applies?: (row: TemplateRow) => boolean;
  };
  readonly choices?: (template: Template, run: Run) => Fix[];
}

/** In the order in which they are best fixed: each fix may assume that those before it were applied. */
const CELL_RULES: readonly CellRule[] = [
  {
    code: 'bad-number',
    flag: Flag.lookAlike,
    describe: describeLookAlike,
    fix: { title: 'Use plain characters', edits: usePlainCharacters },
  },
  { code: 'bad-number', flag: Flag.badNumber, describe: describeBadNumber },
  { code: 'missing-coordinate', flag: Flag.missingCoordinate, describe: describeMissingCoordinate },
  {
    code: 'bad-separator',
    flag: Flag.badSeparator,
    describe: describeSeparator,
    fix: { title: 'Separate with commas', edits: useCommas, applies: canUseCommas },
  },
  {
    code: 'decimal-comma',
    flag: Flag.decimalComma,
    describe: describeDecimalComma,
    fix: { title: 'Use decimal points', edits: useDecimalPoints },
  },
  {
    code: 'number-form',
    flag: Flag.exponent,
    describe: describeExponent,
    fix: { title: 'Write as a plain decimal', edits: spellOutExponents },
  },
  {
    code: 'trailing-text',
    flag: Flag.emptyCell,
    describe: (text, row) => ({
      span: trimmed(text, {
        start: row.cells[row.cells.length - 1].end,
        end: row.note ? row.numbersEnd : row.end,
      }),
      message: 'An empty cell follows y, which the game may not accept. Remove the spare separator.',
    }),
    fix: { title: 'Remove the empty cells', edits: dropEmptyCells },
  },
  {
    code: 'trailing-text',
    flag: Flag.trailingText,
    describe: (text, row) => ({
      span: row.note ?? row,
      message: `${quote(noteOf(text, row))} follows y, where only numbers are known to be ignored. Move it above the rows, or remove it.`,
    }),
    choices: noteChoices,
  },
];

export function* cellFaults(template: Template): Generator<Finding> {
  for (const rule of CELL_RULES) {
    // Splitting a joined line also replaces the special spaces of the web page that it came from.
    const except = rule.flag === Flag.lookAlike ? Flag.guess | Flag.joined : Flag.guess;
    for (const run of rowRuns(template, rule.flag, except)) yield findingOf(template, rule, run);
  }
}

export function firstUnreadableRow(template: Template): Finding | undefined {
  if (template.rows.complete) return undefined;
  const vertex = template.rows.points.findIndex(Number.isNaN) >> 1;
  const rule = CELL_RULES.find(({ flag }) => rowHas(template, vertex, flag & UNREADABLE));
  return rule && findingOf(template, rule, { first: vertex, last: vertex });
}

function findingOf(template: Template, rule: CellRule, run: Run): Finding {
  return {
    code: rule.code,
    describe: () => describeRun(template, rule, run),
    fixes: () => fixesFor(template, rule, run),
  };
}

function describeRun(template: Template, rule: CellRule, run: Run): Description {
  const first = rule.describe(template.text, rowOf(template, run.first), template.rows.ids[run.first]);
  if (run.first === run.last) return first;
  const last = rule.describe(template.text, rowOf(template, run.last), template.rows.ids[run.last]);
  return { span: spanning(first.span, last.span), message: first.message + andTheRest(run) };
}

function fixesFor(template: Template, { fix, choices }: CellRule, run: Run): Fix[] {
  if (!fix) return choices?.(template, run) ?? [];
  const { applies = () => true } = fix;
  if (!someOf(run, (vertex) => applies(rowOf(template, vertex)))) return [];
  const edits = (): TextEdit[] =>
    [...membersOf(run)].flatMap((vertex) => {
      const row = rowOf(template, vertex);
      const id = rowHas(template, vertex, Flag.badId) ? undefined : template.rows.ids[vertex];
      return applies(row) ? fix.edits(template.text, row, id) : [];
    });
  return [safeFix(fix.title, edits)];
}

function noteChoices(template: Template, run: Run): Fix[] {
  const { text, rows } = template;
  const what =
    run.first === run.last
      ? quote(noteOf(text, rowOf(template, run.first)))
      : `the text after y in these ${run.last - run.first + 1} rows`;
  const each = <T>(map: (row: TemplateRow, vertex: number) => T): T[] =>
    Array.from(membersOf(run), (vertex) => map(rowOf(template, vertex), vertex));
  const comments = (): string[] => each((row, vertex) => asRowComment(noteOf(text, row), rows.ids[vertex]));
  return [
    choice(`Move ${what} above the rows`, () => [addMetadata(template, comments()), ...each(dropNote)]),
    choice(`Remove ${what}`, () => each(dropNote)),
  ];
}

function noteOf(text: string, { note }: TemplateRow): string {
  return note ? textOf(text, note) : '';
}

function coordinateWhere(
  { x, y, cells }: TemplateRow,
  test: (cell: RowCell) => boolean,
): { name: string; cell: RowCell } {
  return x && test(x) ? { name: 'x', cell: x } : { name: 'y', cell: y ?? cells[0] };
}

function describeLookAlike(text: string, row: TemplateRow): Description {
  const start = row.start + indexOfLookAlike(textOf(text, row));
  const { name, meant } = identifyLookAlike(text[start]);
  const code = text.charCodeAt(start).toString(16).toUpperCase().padStart(4, '0');
  const advice = meant
    ? `Type a plain ${meant === ' ' ? 'space' : `"${meant}"`} in its place.`
    : 'Remove it.';
  return {
    span: row.cells.find((cell) => cell.start <= start && start < cell.end) ?? { start, end: start + 1 },
    message: `This row has ${name} (U+${code}), which is no part of a number. ${advice}`,
  };
}

function describeBadNumber(text: string, row: TemplateRow): Description {
  const { name, cell } = coordinateWhere(row, (candidate) => candidate.text !== '' && !isNumber(candidate));
  const fault =
    /^[+-]?[\d.]+(e[+-]?\d+)?$/i.test(cell.text) && !Number.isNaN(Number(cell.text))
      ? `is too ${Number(cell.text) === 0 ? 'small' : 'large'} a number`
      : 'is not a number';
  return {
    span: cell,
    message: `${name} is ${quote(textOf(text, cell))}, which ${fault}. Write a decimal such as 0.25 or -12.`,
  };
}

function describeMissingCoordinate(text: string, row: TemplateRow): Description {
  const missing = row.x?.text ? 'y' : row.y?.text ? 'x' : 'x and no y';
  return {
    span: trimmed(text, row),
    message: `This row has no ${missing}. A row is an id, x and y, as in "1, 0.5, 0.25".`,
  };
}

function describeSeparator(text: string, row: TemplateRow, id: number): Description {
  const numbers: Span = trimmed(text, { start: row.start, end: row.note?.start ?? row.end });
  const fault = textOf(text, numbers).includes('"')
    ? "This row is in a spreadsheet's quotes"
    : 'A comma must stand between the numbers of a row';
  const model = canUseCommas(row) ? `${id}, ${row.x?.text ?? ''}, ${row.y?.text ?? ''}` : '1, 0.5, 0.25';
  return { span: numbers, message: `${fault}. Write it like ${quote(model)}.` };
}

function describeDecimalComma(text: string, row: TemplateRow): Description {
  const { cell } = coordinateWhere(row, (candidate) => candidate.text.includes('.'));
  return {
    span: cell,
    message: `${quote(textOf(text, cell))} seems to mean ${quote(cell.text)}, but in a template a comma ends a number. Use a decimal point.`,
  };
}

function describeExponent(text: string, row: TemplateRow): Description {
  const { cell } = coordinateWhere(row, (candidate) => isNumber(candidate) && /e/i.test(candidate.text));
  return {
    span: cell,
    message: `${quote(textOf(text, cell))} has an exponent, which the game may not read. Write ${quote(withoutExponent(cell.text))}.`,
  };
}

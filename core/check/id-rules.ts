import { insertId } from '../edit/cells';
import { doubtAboutIds } from '../edit/id-doubts';
import { renumber, setIds } from '../edit/ids';
import { reorderRows } from '../edit/rows';
import { replace } from '../edit/text-edit';
import type { TextEdit } from '../edit/text-edit';
import { Flag } from '../template/entries';
import { textOf, trimmed } from '../template/lines';
import type { Span } from '../template/lines';
import { allVertices, rowHas, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { choice, membersOf, rowRuns, safeFix, someOf, spanning } from './finding';
import type { Finding, Fix, Run } from './finding';
import { andTheRest, quote } from './words';

const RULE = 'Ids must run 1, 2, 3…';

export function* idFaults(template: Template): Generator<Finding> {
  if (!(template.rows.flags & (Flag.badId | Flag.outOfSequence))) return;
  // Renumbering mends every id at once, so all the findings share the one fix.
  let shared: Fix[] | undefined;
  const renumberings = (): Fix[] => (shared ??= renumberingFixes(template));
  const spanOf = ({ first, last }: Run): Span => spanning(idSpan(template, first), idSpan(template, last));

  for (const run of rowRuns(template, Flag.badId)) {
    yield {
      code: 'bad-id',
      describe: () => ({ span: spanOf(run), message: describeBadId(template, run.first) + andTheRest(run) }),
      fixes: () =>
        badIdFixes(
          template,
          run,
          renumberings().find(({ safe }) => safe),
        ),
    };
  }
  for (const run of rowRuns(template, Flag.outOfSequence)) {
    yield {
      code: 'id-sequence',
      describe: () => ({
        span: spanOf(run),
        message: describeSequence(template, run.first) + andTheRest(run),
      }),
      fixes: renumberings,
    };
  }
}

function idSpan(template: Template, vertex: number): Span {
  const row = rowOf(template, vertex);
  return row.id?.text ? row.id : trimmed(template.text, row);
}

function describeBadId(template: Template, vertex: number): string {
  const { id } = rowOf(template, vertex);
  const due = template.rows.ids[vertex];
  if (id?.text === '')
    return `This row starts with an empty cell. Remove its separator, or put id ${due} there.`;
  if (!id) return `This row has no id. A row is an id, x and y, so start it with ${due}.`;
  return `The id ${quote(textOf(template.text, id))} is not a whole number. ${RULE} Should it be ${due}?`;
}

function describeSequence({ rows: { ids } }: Template, vertex: number): string {
  const id = ids[vertex];
  if (vertex === 0) return `The first id is ${id}. ${RULE} ${id === 2 ? 'Is a row missing?' : 'Start at 1.'}`;
  const previous = ids[vertex - 1];
  const wasSlip = ids[vertex + 1] === previous + 2;
  const question = wasSlip
    ? `Should it be ${previous + 1}?`
    : id > previous
      ? 'Is a row missing?'
      : 'Was a row added or moved?';
  return `Id ${id} follows ${previous}. ${RULE} ${question}`;
}

function renumberingFixes(template: Template): Fix[] {
  const { rows, cornerList } = template;
  const edits: Fix['edits'] = () => renumber(template);
  switch (doubtAboutIds(template)) {
    case 'shuffled': {
      const byId = (): number[] => allVertices(template).sort((a, b) => rows.ids[a] - rows.ids[b]);
      const sort = choice('Move the rows into the order of their ids', () => reorderRows(template, byId()));
      const keep = choice('Renumber the rows in the order they stand', edits);
      return rows.flags & (Flag.preciousId | Flag.badId) ? [keep] : [keep, sort];
    }
    case 'corners': {
      const doubtful = cornerList?.ids.find(({ vertex, ambiguous }) => vertex < 0 || ambiguous);
      const outcome = doubtful?.ambiguous
        ? `with corner ${doubtful.id} on the row that becomes ${doubtful.vertex + 1}`
        : 'leaving a corner that no row has as it is written';
      return [choice(`Renumber the rows, ${outcome}`, edits)];
    }
    case 'unread':
      return [choice('Renumber the rows, though a vertex may be misread or left out', edits)];
    case undefined:
      return [safeFix('Renumber the rows', edits)];
  }
}

function badIdFixes(template: Template, run: Run, safeRenumbering: Fix | undefined): Fix[] {
  const { text, rows } = template;
  const isPrecious = (vertex: number): boolean => rowHas(template, vertex, Flag.preciousId);
  const isPlain = (vertex: number): boolean => !isPrecious(vertex);
  const write = (test: typeof isPlain) => (): TextEdit[] =>
    setIds(template, membersOf(run, test), (vertex) => rows.ids[vertex]);
  const shift = (): TextEdit[] =>
    Array.from(membersOf(run, isPrecious), (vertex) => {
      const row = rowOf(template, vertex);
      return row.id?.text === '' && row.x
        ? replace({ start: row.start, end: row.x.start }, '')
        : insertId(text, row, rows.ids[vertex]);
    });
  const ids = run.first === run.last ? `id ${rows.ids[run.first]}` : 'the ids';

  const fixes: Fix[] = [];
  if (someOf(run, isPlain)) {
    const safe = !someOf(run, (vertex) => wouldClash(template, vertex));
    fixes.push(safeRenumbering ?? { title: `Write ${ids}`, safe, edits: write(isPlain) });
  }
  const precious = membersOf(run, isPrecious).next();
  if (precious.done) return fixes;
  const [first] = rowOf(template, precious.value).cells;
  const old = run.first === run.last ? quote(textOf(text, first)) : 'the first cells';
  const [writeTitle, shiftTitle] = first.text
    ? [`Replace ${old} with ${ids}`, `Insert ${ids}, making ${old} x`]
    : [`Put ${ids} in the empty cell`, 'Remove the empty cell, making the first number the id'];
  return [...fixes, choice(writeTitle, write(isPrecious)), choice(shiftTitle, shift)];
}

/** Whether writing the row's due id would give a corner's id to a second row. */
function wouldClash({ rows, cornerList }: Template, vertex: number): boolean {
  return (
    cornerList?.ids.some((corner) => corner.id === rows.ids[vertex] && corner.vertex !== vertex) ?? false
  );
}

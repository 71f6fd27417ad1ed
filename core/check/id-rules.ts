import { setIds } from '../edit/ids';
import { Flag } from '../template/entries';
import { textOf, trimmed } from '../template/lines';
import type { Span } from '../template/lines';
import { hasUnsettledIds, rowHas, rowOf } from '../template/template';
import type { Template } from '../template/template';
import { membersOf, rowRuns, someOf, spanning } from './finding';
import type { Finding, Fix, Run } from './finding';
import { renumberingFixes } from './renumbering';
import { andTheRest, quote } from './words';

const RULE = 'Ids must run 1, 2, 3…';

export function* idFaults(template: Template): Generator<Finding> {
  const { entries, rows } = template;
  if (!(rows.flags & (Flag.badId | Flag.outOfSequence))) return;
  // Renumbering fixes every id at once, so all the findings share the one fix.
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
  if (hasUnsettledIds(template)) return;
  for (const run of rowRuns(template, Flag.outOfSequence, 0)) {
    yield {
      code: 'id-sequence',
      describe: () => ({
        span: spanOf(run),
        // A row that is added in the middle is in sequence itself. The break shows on a later row.
        reach: entries.spanOf(rows.entries[0], rows.entries[rows.count - 1]),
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
  const wasTypo = ids[vertex + 1] === previous + 2;
  const question = wasTypo
    ? `Should it be ${previous + 1}?`
    : id > previous
      ? 'Is a row missing?'
      : 'Was a row added or moved?';
  return `Id ${id} follows ${previous}. ${RULE} ${question}`;
}

function badIdFixes(template: Template, run: Run, safeRenumbering: Fix | undefined): Fix[] {
  const { rows } = template;
  const isCertain = (vertex: number): boolean => !rowHas(template, vertex, Flag.uncertainId);
  if (!someOf(run, isCertain)) return [];
  if (safeRenumbering) return [safeRenumbering];
  const title = `Write ${run.first === run.last ? `id ${rows.ids[run.first]}` : 'the ids'}`;
  const safe = !someOf(run, (vertex) => wouldClash(template, vertex));
  return [
    { title, safe, edits: () => setIds(template, membersOf(run, isCertain), (vertex) => rows.ids[vertex]) },
  ];
}

/** Whether writing the row's due id would give a corner's id to a second row. */
function wouldClash({ rows, cornerList }: Template, vertex: number): boolean {
  const id = rows.ids[vertex];
  return cornerList?.ids.some((corner) => corner.id === id && corner.vertex !== vertex) ?? false;
}

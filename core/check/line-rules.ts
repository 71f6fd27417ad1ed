/** Rules about which line stands where. */
import { addMetadata, asComment, removeEntries, splitLines, textOfEntry } from '../edit/layout';
import { inOrder } from '../edit/text-edit';
import type { TextEdit } from '../edit/text-edit';
import { Flag, Kind } from '../template/entries';
import { END_OF_FILE_MARK, readKeyLine } from '../template/metadata';
import type { Template } from '../template/template';
import { choice, membersOf, runsOf, safeFix, someOf } from './finding';
import type { Finding, Fix, Run } from './finding';
import { andTheRest, plural, quote } from './words';

export function* joinedLines(template: Template): Generator<Finding> {
  const { entries, lines } = template;
  if (!(entries.allFlags & Flag.joined)) return;
  for (const run of runsOf(0, entries.count, (entry) => entries.has(entry, Flag.joined))) {
    const span = entries.spanOf(run.first, run.last);
    const describe: Finding['describe'] = () => {
      const count = lines.lineAt(span.end) - lines.lineAt(span.start) + 1;
      return {
        span,
        message: `${run.last - run.first + 1} rows or keys stand on ${count === 1 ? 'one line' : `${count} lines`}, as if pasted from a web page. Give each a line of its own.`,
      };
    };
    const split = safeFix('Split into lines', () => splitLines(template, run.first, run.last));
    yield { code: 'joined-lines', describe, fixes: () => [split] };
  }
}

/** Runs of the entries from the first row on that pass the test. */
function runsAmongRows({ entries, rows }: Template, isFaulty: (entry: number) => boolean): Iterable<Run> {
  const onlyRows = rows.count === 0 || rows.entries[0] + rows.count === entries.count;
  return onlyRows ? [] : runsOf(rows.entries[0], entries.count, isFaulty);
}

export function* metadataAfterVertices(template: Template): Generator<Finding> {
  const { text, entries } = template;
  for (const run of runsAmongRows(template, (entry) => entries.is(entry, Kind.key))) {
    const describe: Finding['describe'] = () => ({
      span: entries.spanOf(run.first, run.last),
      message: `"${readKeyLine(text, entries.spanOf(run.first))?.key ?? ''}:" comes after the rows have started. Move it above the first row.${andTheRest(run, 'line')}`,
    });
    const moveUp = safeFix('Move above the rows', () => moveAboveRows(template, run, () => true));
    yield { code: 'metadata-after-vertices', describe, fixes: () => [moveUp] };
  }
}

export function* strayLines(template: Template): Generator<Finding> {
  const { entries } = template;
  for (const run of runsAmongRows(
    template,
    (entry) =>
      !entries.is(entry, Kind.row) && !entries.is(entry, Kind.key) && !entries.has(entry, Flag.guess),
  )) {
    yield {
      code: 'stray-line',
      describe: () => ({ span: entries.spanOf(run.first, run.last), message: describeStrays(template, run) }),
      fixes: () => strayFixes(template, run),
    };
  }
}

function describeStrays(template: Template, run: Run): string {
  const { entries, rows } = template;
  const where = run.first > rows.entries[rows.count - 1] ? 'after' : 'among';
  const count = run.last - run.first + 1;
  const line = textOfEntry(template, run.first);
  const rule = `${where} the rows, where nothing but rows may stand.`;
  if (someOf(run, (entry) => !entries.is(entry, Kind.blank))) {
    if (count > 1)
      return `${count} lines of other text stand ${rule} Move them above the rows, or remove them.`;
    if (entries.is(run.first, Kind.comment)) return `A comment stands ${rule} Move it above the rows.`;
    return `${quote(line.trim())} stands ${rule} Make it a row (id, x, y), or move it above the rows.`;
  }
  if (count > 1) return `${count} blank lines stand ${rule} Remove them.`;
  return `${line.includes(END_OF_FILE_MARK) ? 'An end-of-file mark (Ctrl-Z)' : 'A blank line'} stands ${rule} Remove it.`;
}

function strayFixes(template: Template, run: Run): Fix[] {
  const { entries } = template;
  const isNote = (entry: number): boolean => entries.is(entry, Kind.note);
  const fixes: Fix[] = [];
  if (someOf(run, (entry) => !isNote(entry))) {
    const hasComments = someOf(run, (entry) => entries.is(entry, Kind.comment));
    const plurality = run.first === run.last ? '' : 's';
    const title = hasComments
      ? `Move the comment${plurality} above the rows`
      : `Remove the blank line${plurality}`;
    fixes.push(safeFix(title, () => moveAboveRows(template, run, (entry) => !isNote(entry))));
  }
  if (someOf(run, isNote)) {
    const what =
      run.first === run.last
        ? quote(textOfEntry(template, run.first).trim())
        : `these ${plural(run.last - run.first + 1, 'line')}`;
    fixes.push(
      choice(`Move ${what} above the rows`, () => moveAboveRows(template, run, () => true)),
      choice(`Remove ${what}`, () => removeEntries(template, membersOf(run))),
    );
  }
  return fixes;
}

/** Blank lines are dropped rather than moved. */
function moveAboveRows(template: Template, run: Run, isMoved: (entry: number) => boolean): TextEdit[] {
  const { entries } = template;
  const moved = Array.from(
    membersOf(run, (entry) => isMoved(entry) && !entries.is(entry, Kind.blank)),
    (entry) =>
      entries.is(entry, Kind.note) ? asComment(textOfEntry(template, entry)) : textOfEntry(template, entry),
  );
  const removals = removeEntries(template, membersOf(run, isMoved));
  return moved.length ? inOrder([addMetadata(template, moved), ...removals]) : removals;
}

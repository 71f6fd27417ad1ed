/** Rows with nothing else of a template, as when they are pasted into an empty file. */
import { pickCorners } from '../actions/pick-corners';
import { runAction } from '../actions/run-action';
import { attempt } from '../edit/attempt';
import { addAtTop } from '../edit/layout';
import { applyEdits, composeEdits } from '../edit/text-edit';
import type { TextEdit } from '../edit/text-edit';
import { parse } from '../template/parse';
import { MIN_ROWS } from '../template/template';
import type { Template } from '../template/template';
import { SIGNATURE } from '../template/write';
import { choice } from './finding';
import type { Finding } from './finding';
import { fixAll } from './fix';
import { textFaults } from './text-faults';

export function areBareRows({ rows, signature, keys }: Template): boolean {
  return rows.count >= MIN_ROWS && !signature && Object.keys(keys).length === 0;
}

/** One problem stands for every fault that its fix removes. */
export function* bareRowFaults(template: Template): Generator<Finding> {
  const { entries, rows } = template;
  yield {
    code: 'missing-corners',
    describe: () => ({
      span: entries.spanOf(rows.entries[0], rows.entries[rows.count - 1]),
      message: `These ${rows.count} rows are no template yet. That takes the signature, a "Corners:" line, and rows of id, x and y. The quick fix adds what is missing.`,
    }),
    fixes: () => [choice('Make these rows a template', () => makeTemplate(template))],
  };
  for (const finding of textFaults(template)) {
    const isFixed = finding.code === 'missing-corners' || finding.code === 'signature';
    if (!isFixed && !finding.fixes?.().some(({ safe }) => safe)) yield finding;
  }
}

function makeTemplate(template: Template): TextEdit[] {
  const signing = [addAtTop(template, [SIGNATURE])];
  const { text, edits } = fixAll(parse(applyEdits(template.text, signing)));
  const fixing = composeEdits(signing, edits, text);
  // Where a row needs a person, the corners wait for it.
  const corners = attempt(() => runAction(parse(text), pickCorners));
  return corners.kind === 'edits'
    ? composeEdits(fixing, corners.edits, applyEdits(text, corners.edits))
    : fixing;
}

/** Applying every safe fix, until none is left. */
import { applyEdits, composeEdits, inOrder } from '../edit/text-edit';
import type { TextEdit } from '../edit/text-edit';
import { decode, encode, isLossless, isUnsafe, safestEncoding } from '../template/encoding';
import { Flag } from '../template/entries';
import { parse } from '../template/parse';
import { mayRewrite } from '../template/recognize';
import { MAX_BYTES, rowHas } from '../template/template';
import type { Template } from '../template/template';
import type { Fix } from './finding';
import { levelOf } from './problems';
import type { Levels, RuleCode } from './rules';
import { textFaults } from './text-faults';

export interface Change {
  readonly code: RuleCode;
  readonly title: string;
  /** In how many places. */
  readonly count: number;
}

export interface Repair {
  readonly text: string;
  readonly edits: readonly TextEdit[];
  readonly changes: readonly Change[];
}

/** Each round applies one rule's fixes, and a few rules need two rounds. No known input reaches this limit. */
const MOST_ROUNDS = 50;

export function fixAll(original: Template, levels: Levels = {}): Repair {
  if (!mayRewrite(original)) return { text: original.text, edits: [], changes: [] };
  let template = original;
  let edits: readonly TextEdit[] = [];
  const changes: Change[] = [];
  const unwanted = new Set<RuleCode>();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const step = nextStep(template, (code) => !unwanted.has(code) && levelOf({ code }, levels) !== 'off');
    if (!step) break;
    const text = applyEdits(template.text, step.edits);
    const fixed = parse(text);
    // How a row is read depends on the others, so fixing some could change where they start, or hide an ambiguity.
    if (text === template.text || !readAlike(template, fixed)) {
      unwanted.add(step.code);
      continue;
    }
    edits = composeEdits(edits, step.edits, text);
    changes.push(...step.changes);
    template = fixed;
    unwanted.clear();
  }
  return { text: template.text, edits, changes };
}

interface Step {
  readonly code: RuleCode;
  readonly edits: TextEdit[];
  readonly changes: Change[];
}

/** All the safe fixes of the first rule that has any. One rule's fixes never overlap. */
function nextStep(template: Template, isWanted: (code: RuleCode) => boolean): Step | undefined {
  let code: RuleCode | undefined;
  let previous: Fix | undefined;
  const edits: TextEdit[] = [];
  const counts = new Map<string, number>();
  for (const finding of textFaults(template)) {
    if (code && finding.code !== code) break;
    const fix = isWanted(finding.code) ? finding.fixes?.().find(({ safe }) => safe) : undefined;
    if (!fix) continue;
    code = finding.code;
    counts.set(fix.title, (counts.get(fix.title) ?? 0) + 1);
    if (fix !== previous) for (const edit of fix.edits()) edits.push(edit);
    previous = fix;
  }
  const fixed = code;
  return (
    fixed && {
      code: fixed,
      edits: inOrder(edits),
      changes: Array.from(counts, ([title, count]) => ({ code: fixed, title, count })),
    }
  );
}

function readAlike(before: Template, after: Template): boolean {
  const [old, fixed] = [before.rows.points, after.rows.points];
  const corners = ({ cornerList }: Template): string =>
    cornerList?.ids.map(({ vertex }) => vertex).join() ?? '';
  return (
    old.length === fixed.length &&
    old.every((value, i) => value === fixed[i] || (Number.isNaN(value) && Number.isNaN(fixed[i]))) &&
    corners(before) === corners(after) &&
    keepsGuesses(before, after)
  );
}

function keepsGuesses(before: Template, after: Template): boolean {
  return (
    before.rows.ambiguities.length === 0 ||
    before.rows.entries.every(
      (_, vertex) => !rowHas(before, vertex, Flag.guess) || rowHas(after, vertex, Flag.guess),
    )
  );
}

export interface FileRepair extends Omit<Repair, 'text'> {
  readonly bytes: Uint8Array;
  /** The text that the edits apply to. */
  readonly before: string;
}

/** The encoding stays, unless it is itself the fault. */
export function fixFile(bytes: Uint8Array): FileRepair {
  const untouched = { bytes, before: '', edits: [], changes: [] };
  if (bytes.length > MAX_BYTES) return untouched;
  const decoded = decode(bytes);
  const { text: before, encoding } = decoded;
  const template = parse(before);
  if (!mayRewrite(template) || !isLossless(bytes, decoded)) return untouched;
  const { text, edits, changes } = fixAll(template);
  if (!isUnsafe(encoding))
    return { bytes: edits.length ? encode(text, encoding) : bytes, before, edits, changes };

  const unmarked = text.replace(/^\ufeff+/, '');
  const safest = safestEncoding(unmarked);
  const title = `Save as ${safest.charset === 'utf-8' ? 'UTF-8' : 'Windows-1252'} without a byte-order mark`;
  return {
    bytes: encode(unmarked, safest),
    before,
    edits,
    changes: [...changes, { code: 'encoding', title, count: 1 }],
  };
}

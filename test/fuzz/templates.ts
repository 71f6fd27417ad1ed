/** What must hold of any text at all. */
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkFile, checkText } from '../../core/check/check';
import { fixAll } from '../../core/check/fix';
import { takeSnapshot } from '../../core/check/snapshot';
import { editsFor } from '../../core/actions/intent';
import { format } from '../../core/edit/format';
import { attempt } from '../../core/edit/attempt';
import { applyEdits } from '../../core/edit/text-edit';
import { Flag } from '../../core/template/entries';
import { rowHas } from '../../core/template/template';
import { parse } from '../../core/template/parse';
import { intents, spoilt } from '../mutations';

function applied(text, edits) {
  edits.reduce((done, { start, end }) => {
    assert.ok(done <= start && start <= end && end <= text.length, `edits overlap: ${JSON.stringify(edits)}`);
    return end;
  }, 0);
  return applyEdits(text, edits);
}

const meaningOf = ({ rows, corners }) => ({ points: [...rows.points].map((value) => value + 0), corners });
/** Each row whose reading is a guess, by its place. */
const guessesIn = (template) =>
  [...template.rows.entries.keys()].filter((vertex) => rowHas(template, vertex, Flag.guess));
const codesOf = (text) => checkText(text).problems.map(({ code }) => code);

function holdsForProblems(text) {
  const report = checkText(text);
  takeSnapshot(report, 1);
  assert.equal(report.guess !== null, report.template.rows.ambiguities.length > 0);
  if (report.guess) {
    assert.ok(
      report.problems.some(({ severity }) => severity !== 'info'),
      'a guess is a problem',
    );
    const fixes = report.guess.fixes();
    assert.ok(fixes.length > 0 && fixes.every(({ safe }) => !safe), 'a guess has choices');
  }
  for (const { span, message, fixes } of report.problems) {
    assert.ok(span.start >= 0 && span.start <= span.end && span.end <= text.length);
    assert.doesNotMatch(message, /undefined|NaN|\[object/);
    for (const fix of fixes()) {
      assert.doesNotMatch(fix.title, /undefined|NaN/);
      const outcome = attempt(fix.edits);
      if (outcome.kind === 'edits') applied(text, outcome.edits);
    }
  }
}

function holdsForFixAll(text) {
  const template = parse(text);
  const repair = fixAll(template);
  assert.equal(applied(text, repair.edits), repair.text);
  const fixed = parse(repair.text);
  assert.deepEqual(meaningOf(fixed), meaningOf(template));
  for (const vertex of guessesIn(template))
    assert.ok(rowHas(fixed, vertex, Flag.guess), 'an ambiguity was hidden');
  assert.deepEqual(fixAll(fixed).edits, [], 'a second run changes nothing');
  for (const word of ['comment', 'remark', 'Someone', 'A note']) {
    // Taking out an invisible character can even make a word whole.
    assert.ok(repair.text.split(word).length >= text.split(word).length, `"${word}" was lost`);
  }
}

function holdsForFormat(text) {
  const formatted = applied(text, format(parse(text)));
  assert.equal(formatted.replace(/[ \t]/g, ''), text.replace(/[ \t]/g, ''));
  assert.deepEqual(meaningOf(parse(formatted)), meaningOf(parse(text)));
  assert.deepEqual(guessesIn(parse(formatted)), guessesIn(parse(text)));
  assert.deepEqual(codesOf(formatted), codesOf(text));
  assert.deepEqual(format(parse(formatted)), []);
}

function holdsForIntent(text, intent) {
  const before = parse(text);
  const outcome = editsFor(before, intent);
  if (outcome.kind === 'refused') return assert.match(outcome.reason, /^[A-Z].*\.$/);
  const after = parse(applied(text, outcome.edits));
  if (before.corners && before.rows.complete) assert.ok(after.corners && after.rows.complete, after.text);
}

export function fuzzTemplates(parameters) {
  fc.assert(
    fc.property(spoilt, intents, (text, intent) => {
      holdsForProblems(text);
      holdsForFixAll(text);
      holdsForFormat(text);
      holdsForIntent(text, intent);
    }),
    parameters,
  );
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => checkFile(bytes).problems.length > 0),
    parameters,
  );
}

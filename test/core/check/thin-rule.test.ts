import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { fixAll } from '../../../core/check/fix';
import { takeSnapshot } from '../../../core/check/snapshot';
import { applyEdits } from '../../../core/edit/text-edit';
import { parse } from '../../../core/template/parse';
import { writeTemplate } from '../../../core/template/write';
import { problemsIn } from '../../templates';
import { slotted, waisted } from '../puzzle/thin-outlines';

const textOf = (outline) => writeTemplate({ title: 'Sample', ...outline }, '\n');

describe('the rule thin-part', () => {
  const neck = textOf(waisted(2));

  it('gives the width and the ids, as information', () => {
    const [problem, ...others] = checkText(neck).problems;
    assert.deepEqual([problem.code, problem.severity, others], ['thin-part', 'info', []]);
    assert.match(problem.message, /^The piece is only 0\.02 cell wide near vertices 2 and 5\./);
    assert.match(
      checkText(textOf(slotted(2.99, 40))).problems[0].message,
      /^The inlet .* only 0\.029 cell wide/,
    );
  });

  it('has a quick fix that fix all leaves alone', () => {
    const [fix] = checkText(neck).problems[0].fixes();
    assert.deepEqual(problemsIn(applyEdits(neck, fix.edits())), []);
    assert.equal(fixAll(parse(neck)).text, neck);
  });

  it('says nothing of an outline that crosses itself', () => {
    const report = checkText(textOf(waisted(-2)));
    assert.deepEqual(new Set(report.problems.map(({ code }) => code)), new Set(['self-intersection']));
    assert.equal(takeSnapshot(report, 1).measures, null);
  });

  it('marks the place in the preview, unless it is off', () => {
    const [on, off] = [{}, { 'thin-part': 'off' }].map((levels) => takeSnapshot(checkText(neck, levels), 1));
    assert.deepEqual([on.thinParts.length, off.thinParts.length], [1, 0]);
    assert.equal(off.measures.narrowest.toFixed(3), '0.020');
  });
});

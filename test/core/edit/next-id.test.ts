import assert from 'node:assert/strict';
import { checkText, problemsAt } from '../../../core/check/check';
import { startOfNextRow } from '../../../core/edit/next-id';
import { applyEdits } from '../../../core/edit/text-edit';
import { parse } from '../../../core/template/parse';
import { HEAD, ROWS, textOf } from '../../templates';

describe('the start of the next row', () => {
  for (const [above, expected] of [
    ['3, 1.0, 0.0', '4, '],
    ['8,8,0', '9,'],
    ['8,   8,  0', '9,   '],
    ['9,   8,  0', '10,  '],
    ['9, 8, 0', '10, '],
    [' 8, 8, 0', ' 9, '],
    [' 9, 8, 0', '10, '],
    ['009, 9, 0, 0, 0', '010, '],
    ['Corners: 1,3,4,6', '1, '],
    ['3m 1.0, 0.0', '4, '],
    ['4. 0.8, 0.5', '5, '],
    ['10.5, 0.25', undefined],
    ['12 March 2005', undefined],
    ['Title: 1, 2', undefined],
    ['# 1, 0, 0', undefined],
    ['', undefined],
  ]) {
    it(`is ${JSON.stringify(expected)} under "${above}"`, () =>
      assert.equal(startOfNextRow(above), expected));
  }

  it('gives rows that any of their lines offers to renumber, with the corners kept on their points', () => {
    for (let after = 0; after < ROWS.length; after++) {
      const lines = [...HEAD, ...ROWS];
      for (const added of [1, 2, 3]) {
        const line = HEAD.length + after + added - 1;
        lines.splice(line, 0, `${startOfNextRow(lines[line - 1])}7, ${added}`);
        const report = checkText(textOf(lines));
        const cursor = report.template.lines.endOf(line);
        const [fix] = problemsAt(report, { start: cursor, end: cursor })
          .filter(({ code }) => code === 'id-sequence')
          .flatMap(({ fixes }) => fixes());
        assert.match(fix.title, /^Renumber the rows/);
        const { corners, rows } = parse(applyEdits(report.template.text, fix.edits()));
        const kept = [0, 2, 3, 5].map((corner) => (corner < after ? corner : corner + added));
        assert.deepEqual([corners, rows.flags], [kept, 0], lines.join('\n'));
      }
    }
  });
});

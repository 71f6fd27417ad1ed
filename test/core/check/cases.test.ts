import assert from 'node:assert/strict';
import { checkFile } from '../../../core/check/check';
import { fixFile } from '../../../core/check/fix';
import cases from './cases.json';

describe('the example cases', () => {
  for (const { name, text, encoding = 'utf8', expect, fixed } of cases) {
    const bytes = Buffer.from(text, encoding);

    it(`${name} has its problems`, () => {
      const { template, problems } = checkFile(bytes);
      const found = {};
      for (const { code, span } of problems) {
        found[code] ??= expect[code] === null ? null : template.lines.lineAt(span.start) + 1;
      }
      assert.deepEqual(found, expect);
    });

    if (fixed) {
      it(`${name} is fixed by the safe fixes`, () => {
        const { template, problems } = checkFile(fixFile(bytes).bytes);
        assert.deepEqual(
          problems.filter(({ severity }) => severity !== 'info'),
          [],
        );
        assert.deepEqual(
          template.cornerList.ids.map(({ id }) => id),
          fixed.corners,
        );
        assert.deepEqual([...template.rows.points], fixed.points.flat());
      });
    }
  }
});

import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { fixAll } from '../../../core/check/fix';
import { textFaults } from '../../../core/check/text-faults';
import { levelOf } from '../../../core/check/problems';
import { parse } from '../../../core/template/parse';
import { blob } from '../../shapes';
import { STYLES, atEachKindOfRow, headOf, isAnotherNumber, typosIn } from '../../typos';

const VERTICES = Number(process.env.TYPO_VERTICES ?? 5);
const SEED = Number(process.env.TYPO_SEED ?? 1);

const shapeOf = ({ rows, corners }) => JSON.stringify([[...rows.points], corners]);
/** By the text alone: that a wrong shape crosses itself is luck. */
const isFlagged = (template) => [...textFaults(template)].some((finding) => levelOf(finding, {}) !== 'info');

describe('after any single typo and a fix, a template has its old shape or a problem', () => {
  Object.entries(STYLES).forEach(([name, write], index) => {
    it(`in the style: ${name}`, () => {
      // Of one to four digits and either sign, whole in part.
      const hundredths = [...blob(VERTICES, 100 * SEED + index)].map((value, i) =>
        i % 3 ? Math.round(value * 12) : 100 * Math.round(value / 8),
      );
      const rows = Array.from(
        { length: VERTICES },
        (_, v) => `${write(v + 1, hundredths[2 * v], hundredths[2 * v + 1])}\n`,
      ).join('');
      const head = headOf([1, 2, 4, 5]);
      const meant = shapeOf(parse(head + rows));
      const fixed = checkText(fixAll(parse(head + rows)).text).template;
      assert.deepEqual([shapeOf(fixed), isFlagged(fixed)], [meant, false], 'without a typo, all is fixed');

      const wrong = atEachKindOfRow(rows, typosIn(rows)).filter((mistyped) => {
        const becameComment = /^[ \t]*;/m.test(mistyped) && parse(head + mistyped).rows.count < VERTICES;
        if (becameComment || isAnotherNumber(rows, mistyped)) return false;
        const fixed = parse(fixAll(parse(head + mistyped)).text);
        return shapeOf(fixed) !== meant && !isFlagged(fixed);
      });
      assert.deepEqual(wrong, []);
    });
  });
});

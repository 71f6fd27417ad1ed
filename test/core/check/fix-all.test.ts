import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkText } from '../../../core/check/check';
import { fixAll } from '../../../core/check/fix';
import { parse } from '../../../core/template/parse';
import { fixable } from '../../mutations';

/** These are about the random outline itself, or need a person. */
const LEFT_OVER = ['tucked-corner', 'corner-placement', 'thin-part', 'duplicate-key'];

const wordsOf = (text) =>
  text
    .match(/comment|remark|Someone|A note|Cat, 2|0[.,]000\b/g)
    .map((word) => word.replace(',0', '.0'))
    .sort();

describe('fix all, on templates with many faults at once', () => {
  it('gives the piece that was meant, keeps words, extra numbers and line ends, and leaves nothing to fix', () => {
    const property = fc.property(fixable, ({ text, points, corners, lineBreak }) => {
      const fixed = fixAll(parse(text)).text;
      const { template, outline, problems } = checkText(fixed);
      assert.deepEqual({ ...outline, points: [...outline.points] }, { points, corners });
      assert.deepEqual(
        problems.map(({ code }) => code).filter((code) => !LEFT_OVER.includes(code)),
        [],
      );
      assert.deepEqual(wordsOf(fixed), wordsOf(text));
      assert.deepEqual(new Set(fixed.match(/\r\n?|\n/g)), new Set([lineBreak]));
      assert.deepEqual(fixAll(template).edits, []);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkText } from '../../../core/check/check';
import { fixAll } from '../../../core/check/fix';
import { parse } from '../../../core/template/parse';
import { mendable } from '../../mutations';

/** These are about the random outline itself, or need a person. */
const LEFT_OVER = ['tucked-corner', 'corner-placement', 'thin-part', 'duplicate-key'];

describe('fix all, on templates with many faults at once', () => {
  const holds = (property) => () =>
    fc.assert(
      fc.property(mendable, (meant) => property(meant, fixAll(parse(meant.text)).text)),
      { seed: 1, numRuns: 400 },
    );

  it(
    'gives the piece that was meant, with no fault left',
    holds(({ points, corners }, fixed) => {
      const { outline, problems } = checkText(fixed);
      assert.deepEqual({ ...outline, points: [...outline.points] }, { points, corners });
      assert.deepEqual(
        problems.map(({ code }) => code).filter((code) => !LEFT_OVER.includes(code)),
        [],
      );
    }),
  );

  it(
    'keeps every word and extra number',
    holds(({ text }, fixed) => {
      const kept = (version) =>
        version
          .match(/comment|remark|Someone|A note|Cat, 2|0[.,]000\b/g)
          .map((word) => word.replace(',0', '.0'))
          .sort();
      assert.deepEqual(kept(fixed), kept(text));
    }),
  );

  it(
    'keeps the line ends',
    holds(({ lineBreak }, fixed) => {
      assert.deepEqual(new Set(fixed.match(/\r\n?|\n/g)), new Set([lineBreak]));
    }),
  );

  it(
    'changes nothing on a second run',
    holds((_, fixed) => {
      assert.deepEqual(fixAll(parse(fixed)).edits, []);
    }),
  );
});

import assert from 'node:assert/strict';
import { freeNames } from '../../../client/drafts/free-names';

describe("a draft's name", () => {
  const cases = [
    ['is that of its drawing', 'cat', 1, ['cat.svg'], ['cat.asc']],
    ['passes by those taken, in any letter case', 'cat', 1, ['CAT.ASC', 'Cat-2.asc'], ['cat-3.asc']],
    ['passes by one whose accents are stored apart', 'Zoë', 1, ['Zoe\u0308.asc'], ['Zoë-2.asc']],
    ['is numbered on a sheet', 'farm', 2, ['farm.asc'], ['farm-1.asc', 'farm-2.asc']],
    ['keeps a second sheet together', 'farm', 2, ['farm-2.asc'], ['farm-2-1.asc', 'farm-2-2.asc']],
    ['stays in its folder', '../a:b', 1, [], ['..-a-b.asc']],
    ['is no device on Windows', 'Con', 1, [], ['Con-piece.asc']],
    ['is short', 'x'.repeat(300), 1, [], [`${'x'.repeat(60)}.asc`]],
  ] as const;
  for (const [title, wish, count, taken, expected] of cases) {
    it(title, () => assert.deepEqual(freeNames(wish, count, taken), expected));
  }
});

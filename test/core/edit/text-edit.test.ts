import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits, coalesceEdits, composeEdits, rewrite } from '../../../core/edit/text-edit';

const drafts = fc.array(fc.tuple(fc.nat(4), fc.nat(3), fc.string({ maxLength: 3 })), { maxLength: 8 });

function editsOn(text, draft) {
  let at = 0;
  return draft.map(([gap, length, inserted]) => {
    const start = Math.min(at + gap, text.length);
    at = Math.min(start + length, text.length);
    return { start, end: at, text: inserted };
  });
}

describe('text edits', () => {
  const text = 'abcdefghijklmnopqrstuvwxyz';

  it('compose to the same result', () => {
    fc.assert(
      fc.property(drafts, drafts, (one, two) => {
        const first = editsOn(text, one);
        const between = applyEdits(text, first);
        const second = editsOn(between, two);
        const result = applyEdits(between, second);
        return applyEdits(text, composeEdits(first, second, result)) === result;
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('coalesce to the same result', () => {
    fc.assert(
      fc.property(drafts, (draft) => {
        const edits = editsOn(text, draft);
        const fewer = coalesceEdits(text, edits, 3);
        return fewer.length <= 3 && applyEdits(text, fewer) === applyEdits(text, edits);
      }),
      { seed: 1 },
    );
  });

  it('never split a surrogate pair', () => {
    assert.deepEqual(rewrite('a😀b', { start: 0, end: 4 }, 'a😁b'), [{ start: 1, end: 3, text: '😁' }]);
  });
});

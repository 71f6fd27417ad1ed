import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Source } from '../../../core/template/source';
import { splices, spoilt } from '../../mutations';

describe('a source that follows another', () => {
  it('knows its lines and plain rows just as a fresh one does', () => {
    fc.assert(
      fc.property(spoilt, fc.array(splices, { maxLength: 6 }), (first, edits) => {
        let source = new Source(first);
        for (const [share, length, inserted] of edits) {
          const { text, plainRows } = source;
          assert.equal(plainRows.widths.length, source.lines.count);
          const start = Math.floor(share * text.length);
          const end = Math.min(text.length, start + length);
          source = source.followedBy(text.slice(0, start) + inserted + text.slice(end), { start, end });
          const fresh = new Source(source.text);
          assert.deepEqual([source.lines, source.plainRows], [fresh.lines, fresh.plainRows]);
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

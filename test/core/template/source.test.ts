import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse, parseSource } from '../../../core/template/parse';
import { Source } from '../../../core/template/source';
import { splices, spoilt } from '../../mutations';
import { ROWS, sample } from '../../templates';

function edited(source, [share, length, inserted]) {
  const { text } = source;
  const start = Math.floor(share * text.length);
  const end = Math.min(text.length, start + length);
  return source.followedBy(text.slice(0, start) + inserted + text.slice(end), { start, end });
}

/** Without the spare room of its columns, and without functions. */
function contentOf({ entries, rows, ...rest }) {
  const columns = ['starts', 'ends', 'kinds', 'flags'].map((name) =>
    entries[name].subarray(0, entries.count),
  );
  return {
    ...rest,
    columns,
    allFlags: entries.allFlags,
    rows: { ...rows, ambiguities: rows.ambiguities.map(({ entries }) => entries) },
  };
}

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

  it('knows them after several edits that nothing has read', () => {
    const property = fc.property(spoilt, fc.array(splices, { maxLength: 6 }), (text, edits) => {
      const first = new Source(text);
      assert.ok(first.plainRows);
      const last = edits.reduce(edited, first);
      assert.deepEqual(last.plainRows, new Source(last.text).plainRows);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('carries its template over a key only where a fresh parse gives the same', () => {
    const texts = [
      sample({}, '\r\n'),
      sample({ 6: [ROWS[2], '', '# A note'] }, '\r').trimEnd(),
      sample({ 2: null, 7: [ROWS[3], 'Title: Late'] }),
      sample().replaceAll(/\.\d+| (?=[-\d])/g, ''),
    ];
    let carried = 0;
    for (const text of texts) {
      const source = new Source(text);
      parseSource(source);
      for (let at = text.indexOf('Corners'); at <= text.length; at++) {
        for (const key of ['', '7', '.', ',', '-', ' ', '\n', '\r']) {
          for (const end of [at, Math.min(at + 1, text.length)]) {
            const next = source.followedBy(text.slice(0, at) + key + text.slice(end), { start: at, end });
            if (!next.template) continue;
            assert.deepEqual(contentOf(next.template), contentOf(parse(next.text)), next.text);
            carried++;
          }
        }
      }
    }
    assert.ok(carried > 500, `${carried} were carried over`);
  });
});

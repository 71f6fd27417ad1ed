import assert from 'node:assert/strict';
import snippets from '../../syntaxes/snippets.json';
import { ring } from '../shapes';
import { HEAD, ROWS, sample, templateOf, textOf, withRows } from '../templates';
import { useClient } from './client';

const EVERYTHING = { range: { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } } };

describe('language features', () => {
  const client = useClient();

  describe('completion', () => {
    const items = async (marked) => (await client().open(marked).ask('completion')).items;
    const labels = async (marked) => (await items(marked)).map(({ label }) => label);

    it('offers the keys that are missing', async () => {
      assert.deepEqual(await labels(sample({ 2: [HEAD[1], 'a‸'] })), ['Author:']);
      assert.deepEqual(await labels('‸'), ['square', HEAD[0], 'Title:', 'Author:', 'Corners:']);
    });
    it('offers corner ids with their coordinates, the likeliest first', async () => {
      const offered = await items(sample({ 3: 'Corners: 1,‸' }));
      assert.deepEqual(
        offered.slice(0, 2).map(({ label, detail }) => `${label} ${detail}`),
        ['3 (1, 0)', '2 (0.5, -0.25)'],
      );
      assert.equal(offered.length, 5);
    });
    it('offers the square only where there is nothing else', async () => {
      assert.ok((await labels('\r\n squ‸\n')).includes('square'));
      for (const marked of ['Corners: ‸', '# A s‸', '# A note\ns‸', `s‸\n${sample()}`, `${sample()}s‸`])
        assert.ok(!(await labels(marked)).includes('square'), marked);
    });
    it('names the author of the settings in the square, as plain text', async () => {
      const authorLine = async () => /^Author.*/m.exec((await items('‸'))[0].textEdit.newText)[0];
      assert.equal(await authorLine(), 'Author: ${2:}');
      client().settings = { author: 'A $B\n\\ }' };
      assert.equal(await authorLine(), 'Author: ${2:A \\$B \\\\ \\}}');
      client().settings = {};
    });
    it('offers the same square as the snippet file', async () => {
      assert.equal((await items('‸'))[0].textEdit.newText, snippets.Square.body.join('\n'));
    });
    it('puts a typed corner id first, and offers nothing unasked over it', async () => {
      assert.equal((await labels(sample({ 3: 'Corners: 1,3,4,2‸' })))[0], '2');
      assert.equal((await labels(sample({ 3: 'Corners: 1,3,4,9‸' })))[0], '9');
      const document = client().open(sample({ 3: 'Corners: 1,‸3,4,6' }));
      const context = { triggerKind: 2, triggerCharacter: ',' };
      assert.deepEqual((await document.ask('completion', { context })).items, []);
    });
    it("offers the next row's id", async () => {
      const document = client().open(`${sample()}‸`);
      const [{ textEdit }] = (await document.ask('completion')).items;
      assert.equal(document.after([textEdit]), `${sample()}7, \${1:x}, \${2:y}`);
    });
    it('is silent within a row or a title', async () => {
      assert.deepEqual(
        [await labels(sample({ 5: '2,‸ 0.5, 0' })), await labels(sample({ 2: 'Title:‸' }))],
        [[], []],
      );
    });
  });

  describe('hover', () => {
    for (const [line, marked, expected] of [
      [5, '2, 0.‸5, -0.25', /Vertex 2 of 6, on the top side.*\(0\.5, -0\.25\) in the normalized piece/s],
      [7, '‸4, 1.0, 1.0', /the bottom-right corner/],
      [7, '4, 1.0, 1.0, ‸0', /ignores any numbers after y/],
      [3, 'Corners: 1,‸3,4,6', /top-right corner.*Vertex 3, at \(1, 0\)/s],
      [3, 'Cor‸ners: 1,3,4,6', /four vertices/],
      [2, 'Title: ‸[link](command:x) <b>', /^[^[<]*fun-piece dialog[^[<]*$/],
      [2, 'Made ‸in 2005', /Ignored line/],
      [2, 'Title: A\nTitle: ‸B', /An earlier line/],
    ]) {
      it(`explains ${marked.replace('\n', ' / ')}`, async () => {
        const { contents } = await client()
          .open(sample({ [line]: marked }))
          .ask('hover');
        assert.equal(contents.kind, 'markdown');
        assert.match(contents.value, expected);
      });
    }
  });

  it('go between a corner and its row', async () => {
    const fromCorner = client().open(sample({ 3: 'Corners: 1,3,‸4,6' }));
    assert.deepEqual((await fromCorner.ask('definition')).range.start, { line: 6, character: 0 });
    const fromRow = client().open(sample({ 7: '4, 1.0,‸ 1.0' }));
    assert.deepEqual((await fromRow.ask('definition')).range.start, { line: 2, character: 13 });
    const highlights = await fromRow.ask('documentHighlight');
    assert.deepEqual(
      highlights.map(({ range }) => [range.start.line, fromRow.textAt(range)]),
      [
        [2, '4'],
        [6, '4'],
      ],
    );
  });

  it('name the corners in hints, within the range', async () => {
    const document = client().open(sample());
    const hints = await document.ask('inlayHint', {
      range: { start: { line: 0, character: 0 }, end: { line: 6, character: 0 } },
    });
    assert.equal(
      document.after(
        hints.map(({ position, label }) => ({
          range: { start: position, end: position },
          newText: `«${label}»`,
        })),
      ),
      sample({
        3: 'Corners: «TL:»1,«TR:»3,«BR:»4,«BL:»6',
        4: `${ROWS[0]}«top-left»`,
        6: `${ROWS[2]}«top-right»`,
      }),
    );
  });

  it('outline and fold by side', async () => {
    const outline = async (text) =>
      (await client().open(text).ask('documentSymbol')).map(
        ({ name, range }) => `${name} ${range.start.line}-${range.end.line}`,
      );
    assert.deepEqual(await outline(sample()), [
      'Title 1-1',
      'Corners 2-2',
      'Top side 3-4',
      'Right side 5-5',
      'Bottom side 6-7',
      'Left side 8-8',
    ]);
    assert.deepEqual((await outline(withRows(ROWS, '6,4,3,2'))).slice(2), [
      'Left side, continued 3-3',
      'Bottom side 4-4',
      'Right side 5-5',
      'Top side 6-7',
      'Left side 8-8',
    ]);
    assert.deepEqual(await outline(textOf(ROWS)), ['Vertices 0-5']);
    assert.deepEqual(await client().open(sample()).ask('foldingRange'), [
      { startLine: 3, endLine: 4 },
      { startLine: 6, endLine: 7 },
    ]);
  });

  it('format the document', async () => {
    const document = client().open(withRows(['1,0,0', '2, 10,0', '3,10,10', '4,0,10']));
    const edits = await document.ask('formatting', { options: { tabSize: 2, insertSpaces: true } });
    assert.equal(document.after(edits), withRows(['1,  0,  0', '2, 10,  0', '3, 10, 10', '4,  0, 10']));
  });

  it('stay small at 20,000 rows', async () => {
    const document = client().open(templateOf(ring(20_000)).replace('Corners: ', 'Corners: ‸'));
    for (const method of [
      'completion',
      'hover',
      'definition',
      'documentHighlight',
      'inlayHint',
      'documentSymbol',
      'foldingRange',
    ]) {
      const { length } = JSON.stringify(await document.ask(method, EVERYTHING));
      assert.ok(length > 50 && length < 40_000, `${method}: ${length} characters`);
    }
  });
});

describe('language features, for a plain client', () => {
  const client = useClient({});

  it('use no Markdown, snippet or nesting', async () => {
    const document = client().open(`${sample()}‸`);
    assert.equal((await document.ask('completion')).items[0].textEdit.newText, '7, ');
    const { contents } = await document.ask('hover', { position: { line: 3, character: 0 } });
    assert.deepEqual([contents.kind, contents.value.includes('*')], ['plaintext', false]);
    assert.ok((await document.ask('documentSymbol')).every(({ location }) => location.uri === document.uri));
  });
});

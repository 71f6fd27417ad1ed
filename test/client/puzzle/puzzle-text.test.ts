import assert from 'node:assert/strict';
import fc from 'fast-check';
import { textOfChanged } from '../../../client/puzzle/puzzle-text';
import { completePuzzle, readPuzzleFile } from '../../../core/jigsaw/puzzle-file';
import { withGrid } from '../../../core/jigsaw/regrid';

const HANDWRITTEN = `{
  "$schema": "./jigsaw.schema.json",
  "version": 1,
  "grid": { "columns": 12, "rows": 9 },
  "pieces": [{ "template": "cat.asc", "x": 3.50, "y": 2.5 }, { "template": "dog.asc", "x": 7, "y": 5 }]
}
`;

const changed = (text, change) =>
  textOfChanged(text, { ...readPuzzleFile(text), ...change(readPuzzleFile(text)) });

describe('changing the text of a puzzle', () => {
  it('touches only the value that changed', () => {
    assert.equal(
      changed(HANDWRITTEN, ({ pieces }) => ({ pieces: pieces.with(1, { ...pieces[1], y: 6.25 }) })),
      HANDWRITTEN.replace('"y": 5', '"y": 6.25'),
    );
  });

  it('removes a piece and leaves the others as they were written', () => {
    const without = (index) => changed(HANDWRITTEN, ({ pieces }) => ({ pieces: pieces.toSpliced(index, 1) }));
    assert.equal(without(0), HANDWRITTEN.replace(/\{ "template": "cat.*?\}, /, ''));
    assert.equal(without(1), HANDWRITTEN.replace(/, \{ "template": "dog.*?\}/, ''));
  });

  it('refuses a text that is broken, or in which a field would not take the change', () => {
    const puzzle = { ...readPuzzleFile(HANDWRITTEN), seed: 7 };
    assert.throws(() => textOfChanged(HANDWRITTEN.slice(0, -3), puzzle), /not valid JSON/);
    const twice = HANDWRITTEN.replace('"version"', '"seed": 2, "seed": 3, "version"');
    assert.throws(() => textOfChanged(twice, puzzle), /twice/);
  });

  it('turns any puzzle into any other, however it is laid out', () => {
    const some = (fields, requiredKeys: string[] = []) => fc.record(fields, { requiredKeys });
    const number = fc.integer({ min: 2, max: 4 });
    const piece = some(
      {
        template: fc.constantFrom('a.asc', 'é "b".asc'),
        x: number,
        y: number,
        size: number,
        mirror: fc.boolean(),
      },
      ['template', 'x', 'y'],
    );
    const puzzle = some(
      {
        version: fc.constant(1),
        grid: fc.record({ columns: number, rows: number }),
        title: fc.string({ unit: 'binary' }),
        picture: fc.constant('photo.jpg'),
        crop: some({ zoom: number }),
        pieces: fc.array(piece, { maxLength: 4 }),
        cut: some({ width: fc.constant(300), narrowest: number }),
      },
      ['version', 'grid'],
    );
    const layout = fc.tuple(fc.constantFrom('', '  ', '    ', '\t'), fc.constantFrom('\n', '\r\n'));
    const property = fc.property(puzzle, puzzle, layout, (before, written, [indent, eol]) => {
      const after = completePuzzle(written);
      const text = textOfChanged(JSON.stringify(before, null, indent).replaceAll('\n', eol), after);
      assert.equal(JSON.stringify(readPuzzleFile(text)), JSON.stringify(after));
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('keeps the arrangement on another grid', () => {
    const [cat] = readPuzzleFile(
      changed(HANDWRITTEN, (puzzle) => withGrid(puzzle, { columns: 24, rows: 18 })),
    ).pieces;
    assert.deepEqual([cat.x, cat.y, cat.size], [7, 5, 3]);
  });
});

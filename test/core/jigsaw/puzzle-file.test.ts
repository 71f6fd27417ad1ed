import assert from 'node:assert/strict';
import { boundingBox } from '../../../core/geometry/polygon';
import { cropBox } from '../../../core/jigsaw/crop';
import { findFaults } from '../../../core/jigsaw/faults';
import { gridFor, newPuzzle, roomFor, spreadPieces } from '../../../core/jigsaw/layout';
import { borderOf, placeOutline } from '../../../core/jigsaw/outlines';
import { readPuzzleFile, writePuzzleFile } from '../../../core/jigsaw/puzzle-file';
import { mapPoints } from '../puzzle/outlines';
import { EXAMPLES, TEMPLATES } from './puzzles';

const GRID = '"version": 1, "grid": { "columns": 4, "rows": 3 }';

describe('the puzzle file', () => {
  it('fills in the defaults, also after a byte-order mark, and reads what it writes', () => {
    const puzzle = readPuzzleFile(
      `\uFEFF{\r\n${GRID}, "pieces": [{ "template": "a.asc", "x": 1, "y": 2 }] }`,
    );
    assert.deepEqual(puzzle, {
      version: 1,
      title: '',
      message: '',
      crop: { x: 0.5, y: 0.5, zoom: 1 },
      grid: { columns: 4, rows: 3 },
      cornerRadius: 0,
      seed: 1,
      pieces: [{ template: 'a.asc', x: 1, y: 2, size: 1.5, angle: 0, mirror: false }],
      cut: { narrowest: 2.5 },
    });
    assert.deepEqual(readPuzzleFile(writePuzzleFile(puzzle)), puzzle);
  });

  for (const [text, message] of [
    ['', 'Line 1 is not valid JSON: value expected.'],
    ['3', 'The file must be an object in { }.'],
    [`{${GRID}\n"seed": 2}`, 'Line 2 is not valid JSON: comma expected.'],
    [
      `{${GRID}, "picture": "my\\photo.jpg"}`,
      'Line 1 is not valid JSON: invalid escape character. Write a path with /.',
    ],
    ['['.repeat(100_000), 'The file is nested too deeply to be a puzzle.'],
    ['{"version": 2, "board": 1}', '"version" must be 1 for this release of Jigwin, not 2.'],
    ['{"version": 1}', '"grid" is missing.'],
    [
      '{"version": 1, "grid": {"columns": 61, "rows": 3}}',
      '"grid.columns" must be a whole number from 2 to 60, not 61.',
    ],
    [`{${GRID}, "cut": {"width": "400mm"}}`, '"cut.width" must be a number from 10 to 5000, not "400mm".'],
    [`{${GRID}, "pieces": [{"template": "a", "x": 1}]}`, '"pieces[0].y" is missing.'],
    [
      `{${GRID}, "pieces": [{"template": "a", "x": 1, "y": 1, "angel": 3}]}`,
      '"pieces[0].angel" is not a field of a puzzle.',
    ],
  ]) {
    it(`says: ${message}`, () => assert.throws(() => readPuzzleFile(text), { message }));
  }

  it('crops about a centre, and never past the picture', () => {
    const box = (crop) => Object.values(cropBox({ width: 300, height: 100 }, { width: 6, height: 6 }, crop));
    assert.deepEqual(box({ x: 0.5, y: 0.5, zoom: 1 }), [100, 0, 200, 100]);
    assert.deepEqual(box({ x: 0.25, y: 1, zoom: 2 }), [50, 50, 100, 100]);
  });
});

describe('a new puzzle', () => {
  const faultsOf = (puzzle) => {
    const placed = puzzle.pieces.map((piece, index) => ({
      index,
      outline: placeOutline(TEMPLATES.get(piece.template).points, piece),
    }));
    return findFaults(puzzle, placed, borderOf(puzzle.grid, 0)).faults;
  };
  const pathsOf = (count) => Array.from({ length: count }, (_, i) => ['word', ...EXAMPLES][i % 14]);

  it('has a grid that suits the picture and the count', () => {
    assert.deepEqual(gridFor({ width: 4000, height: 3000 }, 108), { columns: 12, rows: 9 });
    assert.deepEqual(gridFor({ width: 2000, height: 3000 }, 100), { columns: 8, rows: 12 });
    assert.deepEqual(gridFor({ width: 9000, height: 10 }, 120), { columns: 60, rows: 2 });
  });

  it('spreads every count that has room, none smaller than a cell', () => {
    for (const [columns, rows] of [
      [3, 3],
      [6, 6],
      [7, 5],
      [12, 9],
      [3, 30],
      [14, 4],
    ]) {
      for (let count = roomFor({ columns, rows }); count > 0; count--) {
        const puzzle = newPuzzle({ grid: { columns, rows }, seed: count }, pathsOf(count), TEMPLATES);
        assert.deepEqual(faultsOf(puzzle), []);
        assert.ok(puzzle.pieces.length === count && puzzle.pieces.every(({ size }) => size >= 1));
      }
    }
  });

  it('gives each quarter its share, and keeps the middle free', () => {
    const spread = (count) =>
      newPuzzle({ grid: { columns: 30, rows: 20 } }, Array(count).fill('cat.asc'), TEMPLATES).pieces;
    const quarters = [0, 0, 0, 0];
    for (const { x, y } of spread(24)) quarters[2 * Number(y < 10) + Number(x < 15)]++;
    assert.ok(
      quarters.every((count) => count >= 5 && count <= 7),
      String(quarters),
    );
    for (const count of [1, 3, 5])
      assert.ok(spread(count).every(({ x, y }) => Math.hypot(x - 15, y - 10) > 3));
  });

  it('adds pieces between those that are there', () => {
    const puzzle = newPuzzle({ grid: { columns: 12, rows: 9 } }, pathsOf(4), TEMPLATES);
    puzzle.pieces.push(...spreadPieces(puzzle, pathsOf(3), TEMPLATES));
    assert.deepEqual([puzzle.pieces.length, faultsOf(puzzle)], [7, []]);
  });

  it('stands a template upright by its corners, however its rows are turned or mirrored', () => {
    const { points, corners } = TEMPLATES.get('duck.asc');
    const placed = (change) => {
      const templates = new Map([['duck', { points: mapPoints(points, change), corners }]]);
      const [piece] = newPuzzle({ grid: { columns: 4, rows: 4 } }, ['duck'], templates).pieces;
      const outline = placeOutline(templates.get('duck').points, piece);
      return [boundingBox(outline), outline.toSorted()];
    };
    for (const change of [(x, y) => [x, -y], (x, y) => [y, x], (x, y) => [-y, x], (x, y) => [-x, -y]]) {
      assert.deepEqual(
        placed(change),
        placed((x, y) => [x, y]),
      );
    }
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkFile } from '../../../core/check/check';
import { findFaults } from '../../../core/jigsaw/faults';
import { borderOf, placeOutline } from '../../../core/jigsaw/outlines';
import { completePuzzle } from '../../../core/jigsaw/puzzle-file';
import { seededRandom } from '../../../core/puzzle/random';
import { randomPoints, SQUARE } from '../puzzle/outlines';

const ROOT = join(__dirname, '../../..');
const outlineIn = (path) => checkFile(readFileSync(join(ROOT, path))).outline;

export const EXAMPLES = readdirSync(join(ROOT, 'examples')).filter((name) => name.endsWith('.asc'));
const TANGLES = Array.from({ length: 12 }, (_, seed) => `tangle-${seed}`);

export const TEMPLATES = new Map([
  ...EXAMPLES.map((name) => [name, outlineIn(`examples/${name}`)]),
  ...TANGLES.map((name, seed) => [name, { points: randomPoints(seed), corners: null }]),
  ['word', outlineIn('test/released/0.2.0/lettering.asc')],
  ['square', SQUARE],
]);

export function puzzleOn(columns, rows, pieces = [], fields = {}) {
  return completePuzzle({ version: 1, grid: { columns, rows }, pieces, ...fields });
}

/** Fun pieces of any size and angle, from smaller than a cell to half the board, as close as they come. */
export function randomPuzzle(seed, { leastSize = 0.25, names = [...TEMPLATES.keys(), 'word', 'word'] } = {}) {
  const random = seededRandom(seed);
  const [columns, rows] = [2 + Math.floor(6 * random()), 2 + Math.floor(5 * random())];
  const puzzle = puzzleOn(columns, rows, [], { seed, cornerRadius: seed % 3 === 0 ? random() : 0 });
  const funPieces = [];
  for (let tries = 2 + (seed % 5) * 6; tries > 0; tries--) {
    const piece = {
      template: names[Math.floor(names.length * random())],
      x: columns * random(),
      y: rows * random(),
      size: leastSize + 5 * random() ** 2,
      angle: random() < 0.3 ? 0 : 360 * random(),
      mirror: random() < 0.5,
    };
    const outline = placeOutline(TEMPLATES.get(piece.template).points, piece);
    funPieces.push({ index: puzzle.pieces.push(piece) - 1, outline });
    if (findFaults(puzzle, funPieces, borderOf(puzzle.grid, puzzle.cornerRadius)).faults.length === 0)
      continue;
    funPieces.pop();
    puzzle.pieces.pop();
  }
  return puzzle;
}

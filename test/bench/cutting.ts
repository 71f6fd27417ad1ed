/** Cutting a puzzle: each frame of a drag, and a large one from a cold start. */
import assert from 'node:assert/strict';
import type * as Cutting from '../../core/jigsaw/jigsaw';
import { newPuzzle } from '../../core/jigsaw/layout';
import { EXAMPLES, TEMPLATES } from '../core/jigsaw/puzzles';
import { bundled, interleavedMedians, within } from './measure';
import type { Row } from './measure';

function puzzleOf(columns: number, rows: number, count: number) {
  const names = ['word', ...EXAMPLES];
  const paths = Array.from({ length: count }, (_, index) => names[index % names.length]);
  return newPuzzle({ grid: { columns, rows } }, paths, TEMPLATES);
}

export async function run(): Promise<Row[]> {
  const { cutJigsaw } = bundled<typeof Cutting>('core/jigsaw/jigsaw.ts');
  const large = puzzleOf(40, 25, 50);
  const start = performance.now();
  const { pieces, faults } = cutJigsaw(large, TEMPLATES);
  const cold = performance.now() - start;
  assert.ok(faults.length === 0 && Math.abs(pieces.length - 1000) < 50);

  const dragged = puzzleOf(20, 15, 10);
  const { frame } = await interleavedMedians({
    frame() {
      dragged.pieces[0].x += 0.02;
      cutJigsaw(dragged, TEMPLATES);
    },
  });
  const row = (work: string, ours: number, value: number): Row => ({
    work,
    unit: 'ms',
    ours,
    peer: { name: 'The limit', value },
    reach: within(1),
  });
  return [
    row('Cutting 1,000 pieces with 50 fun pieces, first run', cold, 2000),
    row('Cutting 300 pieces with 10 fun pieces during a drag', frame, 100),
  ];
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkText, hasErrors } from '../../../core/check/check';
import { signedArea } from '../../../core/geometry/polygon';
import { cutJigsaw } from '../../../core/jigsaw/jigsaw';
import { completePuzzle } from '../../../core/jigsaw/puzzle-file';
import { sturdySize, thickened } from '../../../core/jigsaw/strengthen';
import { findWeakParts } from '../../../core/jigsaw/weak-parts';
import { writeTemplate } from '../../../core/template/write';

const outlineIn = (path) => checkText(readFileSync(join(__dirname, '../../..', path), 'utf8')).outline!;

function onBoard(outline, size, width = 180) {
  const pieces = [{ template: 'piece.asc', x: 3, y: 2, size, angle: 10 }];
  const puzzle = completePuzzle({ version: 1, grid: { columns: 6, rows: 4 }, cut: { width }, pieces });
  const jigsaw = cutJigsaw(puzzle, new Map([['piece.asc', outline]]));
  const thinParts = findWeakParts(jigsaw).filter(({ kind }) => kind === 'neck' || kind === 'inlet').length;
  const area = signedArea(jigsaw.funPieces[0].outline);
  return { thinParts, area, subject: [puzzle, puzzle.pieces[0], outline.points] as const };
}

describe('strengthening a fun piece', () => {
  it('finds a size without thin parts, or none where a notch comes to a point', () => {
    const apple = outlineIn('examples/apple.asc');
    const { thinParts, subject } = onBoard(apple, 1.7);
    assert.ok(thinParts > 0);
    assert.equal(onBoard(apple, sturdySize(...subject)).thinParts, 0);
    assert.equal(sturdySize(...onBoard(outlineIn('examples/butterfly.asc'), 1.7).subject), undefined);
  });

  it('thickens it into a sound template of nearly the same area', () => {
    for (const [path, size] of [
      ['examples/butterfly.asc', 1.7],
      ['examples/rabbit.asc', 1.7],
      ['test/released/0.2.0/lettering.asc', 3],
    ] as const) {
      const before = onBoard(outlineIn(path), size);
      const thick = thickened(...before.subject)!;
      const report = checkText(writeTemplate(thick));
      const after = onBoard(report.outline, thick.size);
      assert.deepEqual([before.thinParts > 0, after.thinParts, hasErrors(report)], [true, 0, false], path);
      assert.ok(Math.abs(after.area / before.area - 1) < 0.1, path);
    }
  });

  it('does not thicken where nothing of the shape would be left', () => {
    assert.equal(thickened(...onBoard(outlineIn('examples/cat.asc'), 1.7, 30).subject), undefined);
  });
});

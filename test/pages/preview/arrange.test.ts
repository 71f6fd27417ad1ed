import assert from 'node:assert/strict';
import fc from 'fast-check';
import { buildScene } from '../../../core/puzzle/scene';
import { restore, stateOf } from '../../../pages/preview/page/saved-state';
import {
  placementsOf,
  withGrid,
  withGridForPicture,
  withTemplates,
} from '../../../pages/preview/tools/arrange/arrangement';
import { Rig, UNIT_SQUARE } from './rig';

const square = (index) => ({
  uri: `file:///${index}.asc`,
  points: Float64Array.from(UNIT_SQUARE),
  corners: [0, 1, 2, 3] as const,
});
const squares = (count) => Array.from({ length: count }, (_, index) => square(index));
const START = { view: 'puzzle', grid: { columns: 6, rows: 6 } } as const;

function rigWith(others) {
  const rig = new Rig();
  rig.session.show(START);
  if (others) rig.tool('arrange').receive({ type: 'otherTemplates', templates: squares(others) });
  const cells = () => placementsOf(rig.session.settings).map(({ row, column }) => [row, column]);
  const at = ([row, column]) => {
    const { scale, x, y } = rig.session.viewport;
    return { x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale };
  };
  return { rig, cells, at };
}

describe('arranging fun pieces', () => {
  it('gives a board that can be cut after any changes of templates, grid and picture', () => {
    const side = fc.integer({ min: 3, max: 30 });
    const length = fc.integer({ min: 1, max: 9000 });
    const change = fc.oneof(
      fc.nat(99).map((count) => (settings) => withTemplates(settings, squares(count))),
      fc.record({ columns: side, rows: side }).map((grid) => (settings) => withGrid(settings, grid)),
      fc
        .record({ width: length, height: length })
        .map((size) => (settings) => withGridForPicture(settings, size)),
    );
    const property = fc.property(fc.array(change, { maxLength: 4 }), (changes) => {
      const settings = changes.reduce((settings, change) => change(settings), START);
      assert.equal(buildScene(square(0), settings).funPieces.length, placementsOf(settings).length);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('grows the grid for a set, and takes its proportions from a picture', () => {
    assert.deepEqual(withTemplates(START, squares(8)).grid, { columns: 9, rows: 9 });
    assert.deepEqual(withGridForPicture(START, { width: 3000, height: 2000 }).grid, { columns: 7, rows: 5 });
    assert.deepEqual(withGridForPicture(START, { width: 900, height: 1600 }).grid, { columns: 5, rows: 9 });
    assert.equal(withGridForPicture(START, { width: 500, height: 500 }), START);
  });

  it('moves a piece that is dragged with Select active, and undoes the move, not the text', () => {
    const { rig, cells, at } = rigWith(0);
    const [before] = cells();
    rig.drag(at(before), at([1, 4]));
    assert.deepEqual(cells(), [[1, 4]]);
    assert.ok(rig.press('z', { command: true }));
    assert.deepEqual([cells(), rig.intents], [[before], []]);
  });

  it('says why a cell cannot take a piece, and swaps two', () => {
    const { rig, cells, at } = rigWith(1);
    const [first, second] = cells();
    rig.drag(at(first), at([0, 0]));
    assert.deepEqual(cells(), [first, second]);
    assert.match(rig.warnings.at(-1), /border/);
    rig.drag(at(first), at(second));
    assert.deepEqual(cells(), [second, first]);
  });

  it('moves a piece by keyboard, and has it there after a reload', () => {
    const { rig, cells } = rigWith(1);
    rig.session.settings = {
      ...rig.session.settings,
      placements: [0, 1].map((i) => ({ template: i, row: 1, column: 1 + 3 * i })),
    };
    rig.pick('arrange');
    for (const key of ['n', 'ArrowDown', 'ArrowDown']) rig.press(key);
    assert.deepEqual(cells(), [
      [1, 1],
      [3, 4],
    ]);
    const reloaded = new Rig();
    restore(JSON.parse(JSON.stringify(stateOf(rig.session, { backdropOpacity: 1 }))), reloaded.session);
    assert.deepEqual(reloaded.session.settings, rig.session.settings);
  });
});

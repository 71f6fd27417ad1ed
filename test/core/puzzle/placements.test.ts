import assert from 'node:assert/strict';
import { scalePoints } from '../../../core/geometry/transform';
import {
  funCapacity,
  placementsFit,
  smallestGridFor,
  spreadFunPieces,
} from '../../../core/puzzle/placements';
import { buildScene } from '../../../core/puzzle/scene';
import { cleanOutlines, SQUARE } from './outlines';
import { assertTiles } from './tiling';

const gridOf = (columns, rows) => ({ columns, rows });
const cellsOf = (...pairs) => pairs.map(([row, column]) => ({ template: 0, row, column }));

/** Each reaches as far as a piece may: all round, to one side, and along one diagonal. */
const FAR_REACHING = [
  [0, 0, 5, -9, 10, 0, 19, 5, 10, 10, 5, 19, 0, 10, -9, 5],
  [0, 0, 5, 0, 10, 0, 90, 5, 10, 10, 5, 10, 0, 10, 0, 5],
  [0, 0, 1, 0, 2, 0, 9, 8, 10, 10, 9, 10, 8, 10, 1, 2],
].map((points) => ({ points: Float64Array.from(points), corners: [0, 2, 4, 6] }));

describe('placing fun pieces', () => {
  it('takes inner cells that share no neighbour', () => {
    const fits = (...pairs) => placementsFit(cellsOf(...pairs), gridOf(7, 6));
    assert.ok(fits([1, 1], [4, 2], [2, 5]));
    for (const cell of [
      [0, 4],
      [5, 4],
      [4, 6],
      [3, 3],
      [1, 1],
      [4, 4.5],
    ]) {
      assert.ok(!fits([1, 1], cell), String(cell));
    }
  });

  it('fits 4 on 6×6, 12 on 12×9 and 60 on 30×20, and says so when asked for more', () => {
    for (const [grid, most] of [
      [gridOf(6, 6), 4],
      [gridOf(12, 9), 12],
      [gridOf(30, 20), 60],
    ]) {
      assert.equal(spreadFunPieces(grid, { count: most, templates: 1, seed: 1 }).length, most);
      assert.throws(
        () => spreadFunPieces(grid, { count: most + 1, templates: 1, seed: 1 }),
        new RegExp(`Only ${most} fun pieces fit`),
      );
    }
    assert.deepEqual(smallestGridFor(13, gridOf(6, 6)), gridOf(12, 12));
    assert.deepEqual(smallestGridFor(7, gridOf(8, 6)), gridOf(12, 9));
  });

  it('spreads every count that fits, on every grid', () => {
    for (let columns = 3; columns <= 30; columns++) {
      for (let rows = 3; rows <= 30; rows++) {
        const grid = gridOf(columns, rows);
        for (let count = funCapacity(grid); count > 0; count -= 1 + (count >> 3)) {
          const cells = spreadFunPieces(grid, { count, templates: 3, seed: count + rows });
          assert.ok(cells.length === count && placementsFit(cells, grid), `${count} on ${columns}×${rows}`);
        }
      }
    }
  });

  it('gives each quarter of the board its share, by the seed, with the templates in turn', () => {
    const spread = (seed) => spreadFunPieces(gridOf(30, 20), { count: 24, templates: 5, seed });
    assert.deepEqual(spread(7), spread(7));
    assert.notDeepEqual(spread(7), spread(8));
    assert.equal(
      spread(7).reduce((text, { template }) => text + template, ''),
      '012340123401234012340123',
    );
    for (let seed = 0; seed < 20; seed++) {
      const quarters = [0, 0, 0, 0];
      for (const { row, column } of spread(seed)) quarters[2 * Number(row < 10) + Number(column < 15)]++;
      assert.deepEqual(quarters, [6, 6, 6, 6]);
    }
  });
});

describe('a scene of several fun pieces', () => {
  const sceneOf = ([own, ...otherTemplates], grid, placements) =>
    buildScene(own, { view: 'puzzle', grid, otherTemplates, placements });

  it('covers the board exactly once with simple pieces, however full and mixed', () => {
    const outlines = [...cleanOutlines(240)];
    for (let seed = 0; seed < 60; seed++) {
      const templates = [...outlines.slice(4 * seed, 4 * seed + 4), FAR_REACHING[seed % 3]];
      const grid = seed === 0 ? gridOf(30, 20) : gridOf(6 + (seed % 7), 6 + (seed % 4));
      const count = funCapacity(grid) - (seed % 2);
      const scene = sceneOf(templates, grid, spreadFunPieces(grid, { count, templates: 5, seed }));
      assert.equal(scene.pieces.filter(({ fun }) => fun).length, count);
      assertTiles(scene, `seed ${seed}`);
    }
  });

  it('covers it with the farthest-reaching pieces side by side', () => {
    const grid = gridOf(9, 9);
    for (const template of FAR_REACHING) {
      assertTiles(sceneOf([template], grid, spreadFunPieces(grid, { count: 9, templates: 1, seed: 1 })));
    }
  });

  it('edits the first piece of its own template, and holds only that template still', () => {
    const [other] = FAR_REACHING;
    const placements = [{ template: 1, row: 1, column: 1 }, ...cellsOf([4, 1], [4, 4])];
    const before = sceneOf([SQUARE, other], gridOf(6, 6), placements);
    assert.deepEqual(before.outline, scalePoints(SQUARE.points, 1, 1, 4));
    const smaller = { ...SQUARE, points: scalePoints(SQUARE.points, 0.5) };
    const { funPieces } = buildScene(smaller, {
      view: 'puzzle',
      otherTemplates: [other],
      placements,
      transform: before.transform,
    });
    assert.deepEqual(funPieces[0].outline, before.funPieces[0].outline);
    assert.deepEqual(funPieces[2].outline, scalePoints(SQUARE.points, 0.5, 4, 4));
  });

  it('refuses placements that do not fit, and a template without corners', () => {
    const grid = gridOf(6, 6);
    assert.throws(() => sceneOf([SQUARE], grid, cellsOf([1, 1], [2, 3])), /do not fit/);
    const bare = { ...SQUARE, corners: null, name: 'bare.asc' };
    const placements = [...cellsOf([1, 1]), { template: 1, row: 4, column: 4 }];
    assert.throws(() => sceneOf([SQUARE, bare], grid, placements), /bare\.asc has no corners/);
  });
});

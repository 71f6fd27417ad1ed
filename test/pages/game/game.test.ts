import assert from 'node:assert/strict';
import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import { bestCorners } from '../../../core/puzzle/best-corners';
import { seededRandom } from '../../../core/puzzle/random';
import { buildScene } from '../../../core/puzzle/scene';
import { FITTED } from '../../../pages/canvas/viewport';
import { Game, SNAP } from '../../../pages/game/game';
import { Play } from '../../../pages/preview/tools/play/play';
import { Player } from '../../../pages/game/player';
import { SQUARE } from '../../core/puzzle/outlines';
import { blob } from '../../shapes';
import { dragsHome, groupOf, keysToSolve } from './solver';

const SIZE = { width: 600, height: 700 };
const HOME = { x: 0, y: 0 };

function sceneOf(columns, rows, outline = SQUARE) {
  return buildScene(outline, { view: 'puzzle', grid: { columns, rows } });
}

function newGame(seed = 1, scene = sceneOf(3, 3), size = SIZE) {
  return new Game(scene, seed, size);
}

function put(game, index, offset) {
  const group = groupOf(game, index);
  game.lift(group);
  game.move(group, offset);
  return game.drop(group);
}

function assertAllOnTable({ groups, table }) {
  for (const { box, offset } of groups) {
    const margins = [
      box.left + offset.x - table.left,
      box.top + offset.y - table.top,
      table.right - box.right - offset.x,
      table.bottom - box.bottom - offset.y,
    ];
    assert.ok(
      margins.every((margin) => margin > -1e-9),
      String(margins),
    );
  }
}

describe('Game', () => {
  it('scatters the same way for the same seed, and otherwise for another', () => {
    assert.deepEqual(newGame(7).groups, newGame(7).groups);
    assert.notDeepEqual(newGame(7).groups, newGame(8).groups);
  });

  it('starts with every piece loose, on the table and off the board, for any grid and pane', () => {
    for (const [columns, rows] of [
      [3, 3],
      [6, 6],
      [30, 3],
      [3, 30],
      [30, 30],
    ]) {
      for (const size of [SIZE, { width: 2000, height: 120 }, { width: 0, height: 0 }]) {
        const game = newGame(1, sceneOf(columns, rows), size);
        assert.deepEqual([game.groups.length, game.joinsMade], [columns * rows, 0]);
        assertAllOnTable(game);
        assert.equal(game.groupAt({ x: columns / 2, y: rows / 2 }), undefined);
      }
    }
  });

  it('picks by the polygon, not its box, and the topmost first', () => {
    const game = newGame();
    const edge = put(game, 1, HOME);
    assert.equal(game.groupAt({ x: 1.5, y: 0.5 }), edge);
    // In its socket.
    assert.ok(!pointInPolygon(edge.pieces[0].points, 1.15, 0.5));
    assert.equal(game.groupAt({ x: 1.15, y: 0.5 }), undefined);

    const covering = put(game, 8, { x: -1, y: -2 });
    assert.equal(game.groupAt({ x: 1.5, y: 0.5 }), covering);
    game.lift(edge);
    assert.equal(game.groupAt({ x: 1.5, y: 0.5 }), edge);
  });

  it('snaps a true neighbour that is close, and then moves both as one', () => {
    const game = newGame();
    put(game, 0, { x: 0.5, y: 0.5 });
    assert.equal(put(game, 1, { x: 0.5 + 1.1 * SNAP, y: 0.5 }).pieces.length, 1);
    const pair = put(game, 1, { x: 0.5 + 0.9 * SNAP, y: 0.5 });
    assert.deepEqual([pair.pieces.length, pair.offset, game.joinsMade], [2, { x: 0.5, y: 0.5 }, 1]);
    put(game, 0, { x: 1, y: 1 });
    assert.equal(game.groupAt({ x: 2.5, y: 1.5 }), groupOf(game, 0));
  });

  it('joins neither a diagonal piece nor a stranger that has the same shape', () => {
    const game = newGame(1, sceneOf(6, 6));
    put(game, 7, { x: 0.5, y: 0.5 });
    put(game, 14, { x: 0.5, y: 0.5 });
    put(game, 10, { x: -1.5, y: 0.5 });
    assert.equal(game.joinsMade, 0);
  });

  it('joins every group that the dropped piece bridges', () => {
    const game = newGame();
    for (const index of [1, 3, 5, 7]) put(game, index, { x: 0.5 + index / 100, y: 0.5 });
    assert.equal(put(game, 4, { x: 0.5, y: 0.5 }).pieces.length, 5);
  });

  it('keeps a large group beneath the loose pieces', () => {
    const game = newGame();
    put(game, 0, HOME);
    assert.equal(put(game, 1, HOME), game.groups[0]);
  });

  it('loses no piece, however they are thrown about, and ends on the board', () => {
    const random = seededRandom(1);
    const game = newGame(2, sceneOf(4, 3));
    for (let move = 0; move < 500; move++) {
      const spread = move % 3 === 0 ? 1000 : 3;
      put(game, Math.floor(12 * random()), { x: spread * (random() - 0.5), y: spread * (random() - 0.5) });
      assertAllOnTable(game);
      assert.equal(new Set(game.groups.flatMap(({ pieces }) => pieces)).size, 12);
    }
    for (let index = 0; index < 12; index++) put(game, index, { x: 0.4, y: 0.4 });
    assert.deepEqual([game.isSolved, game.groups[0].offset], [true, HOME]);
  });
});

describe('Player', () => {
  const newPlayer = (game = newGame()) => new Player(game, { size: SIZE, camera: FITTED });

  it('solves a puzzle around an odd piece with the pointer', () => {
    const points = blob(30, 5);
    const player = newPlayer(newGame(3, sceneOf(5, 4, { points, corners: bestCorners(points) })));
    for (const { from, to } of dragsHome(player)) {
      player.press(from);
      player.move(to);
      player.release();
    }
    assert.ok(player.game.isSolved);
  });

  it('solves one with the keys alone', () => {
    const player = newPlayer();
    for (const key of keysToSolve(player)) assert.ok(player.keyDown(key));
    assert.deepEqual([player.game.isSolved, player.selected], [true, undefined]);
  });

  it('puts a piece back on Escape', () => {
    const player = newPlayer();
    const [{ from, to }] = dragsHome(player);
    player.press(from);
    const { group } = player.held;
    const { offset } = group;
    player.move(to);
    assert.notDeepEqual(group.offset, offset);
    player.keyDown({ name: 'Escape' });
    player.move(to);
    player.release();
    assert.deepEqual(group.offset, offset);
  });

  it('pans when the bare table is dragged, and leaves shortcuts to the editor', () => {
    const player = newPlayer();
    const { x } = player.viewport;
    player.press({ x: 300, y: 350 });
    player.move({ x: 340, y: 350 });
    player.release();
    assert.equal(Math.round(player.viewport.x - x), 40);
    assert.equal(player.keyDown({ name: 'p', command: true }), false);
  });
});

describe('Play', () => {
  function playing() {
    const session = {
      viewStage: { scene: sceneOf(3, 3) },
      size: SIZE,
      camera: FITTED,
    };
    const play = new Play(session);
    play.start(5);
    const after = (change) => {
      Object.assign(session, change);
      play.follow();
      return play.player?.game;
    };
    return { game: play.player.game, after };
  }

  it('goes on through an edit that leaves the shape alone, or spoils the corners for a while', () => {
    const { game, after } = playing();
    assert.equal(after({ viewStage: { scene: sceneOf(3, 3) } }), game);
    assert.equal(after({ viewStage: { scene: sceneOf(3, 3, { ...SQUARE, corners: null }) } }), game);
  });

  it('starts anew, with the same seed, for another shape or grid', () => {
    const { after } = playing();
    const kite = sceneOf(3, 3, { ...SQUARE, points: SQUARE.points.with(0, 0.2) });
    for (const scene of [kite, sceneOf(4, 3)]) {
      const game = after({ viewStage: { scene } });
      assert.ok(game.scene === scene && game.seed === 5);
    }
  });

  it('outlasts a change of view', () => {
    const { game, after } = playing();
    assert.equal(after({ viewStage: { scene: { view: 'piece' } } }), game);
  });
});

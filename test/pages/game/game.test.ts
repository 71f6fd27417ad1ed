import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pointInPolygon } from '../../../core/geometry/point-in-polygon';
import { bestCorners } from '../../../core/puzzle/best-corners';
import { seededRandom } from '../../../core/puzzle/random';
import { buildScene } from '../../../core/puzzle/scene';
import { FITTED } from '../../../pages/canvas/viewport';
import { neighboursOf, overlap } from '../../../pages/game/board';
import { Clock } from '../../../pages/game/clock';
import { Game, SNAP } from '../../../pages/game/game';
import { boxOnTable } from '../../../pages/game/group';
import { Play } from '../../../pages/preview/puzzle-view/play';
import { isSavedGame } from '../../../pages/game/saved-game';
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

const newPlayer = (game = newGame()) => new Player(game, { size: SIZE, camera: FITTED });

function put(game, index, offset) {
  const group = groupOf(game, index);
  game.lift(group);
  game.move(group, offset);
  return game.drop(group);
}

function drag(player, { from, to }) {
  player.press(from);
  player.move(to);
  player.release();
}

/** Makes the first drags of the solution. */
function advance(player, count) {
  const drags = dragsHome(player);
  for (let made = 0; made < count; made++) drag(player, drags.next().value);
}

const asStored = (value) => JSON.parse(JSON.stringify(value));

function assertAllOnTable({ groups, table }) {
  for (const group of groups) {
    const box = boxOnTable(group.box, group);
    const margins = [
      box.left - table.left,
      box.top - table.top,
      table.right - box.right,
      table.bottom - box.bottom,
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

  it('brings the rest of a zoomed table along when a piece is dragged to the edge', () => {
    const player = newPlayer();
    const [{ from }] = dragsHome(player);
    const framesAtEdge = () => {
      player.press(from);
      player.move({ x: from.x < 300 ? 595 : 5, y: 350 });
      let frames = 0;
      while (player.scrollAtEdge()) frames++;
      return frames;
    };
    assert.equal(framesAtEdge(), 0);
    player.interrupt();
    player.zoom(4, from);
    assert.ok(framesAtEdge() > 50);
    const { left, right } = boxOnTable(player.held.group.box, player.held.group);
    const { table } = player.game;
    assert.ok(Math.min(left - table.left, table.right - right) < 0.01);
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

describe('a board of irregular pieces', () => {
  const rectangle = (left, top, right, bottom) => ({
    fun: false,
    points: Float64Array.of(left, top, right, top, right, bottom, left, bottom),
  });
  // Bricks that share no vertices, around one long inner piece.
  const board = {
    width: 6,
    height: 3,
    pieces: [
      [0, 0, 2.5, 1],
      [2.5, 0, 6, 1],
      [0, 1, 1, 2],
      [1, 1, 5, 2],
      [5, 1, 6, 2],
      [0, 2, 1, 3],
      [1, 2, 6, 3],
    ].map((sides) => rectangle(...sides)),
  };

  it('joins pieces that share a cut, and not those that meet at a point', () => {
    const indices = (piece) => neighboursOf(piece, board).map((other) => board.pieces.indexOf(other));
    assert.deepEqual(indices(board.pieces[3]).sort(), [0, 1, 2, 4, 6]);
    assert.deepEqual(indices(board.pieces[5]).sort(), [-1, 2, 6]);
  });

  it('scatters large pieces clear of the others, and can be solved border first', () => {
    for (let seed = 0; seed < 10; seed++) {
      const player = newPlayer(new Game(board, seed, SIZE, seed % 2 === 1));
      const boxes = player.game.groups.map((group) => boxOnTable(group.box, group));
      assert.ok(boxes.every((box, index) => boxes.slice(0, index).every((other) => !overlap(box, other))));
      player.toggleBorderFirst();
      assert.equal(player.game.inPlay.length, 6);
      for (const key of keysToSolve(player)) player.keyDown(key);
      assert.ok(player.game.isSolved);
    }
  });
});

describe('a phone that is turned during a game', () => {
  it('keeps the pieces large and the board as it is, and turning back restores the table', () => {
    const upright = { width: 390, height: 700 };
    const view = { size: upright, camera: FITTED };
    const player = new Player(newGame(1, sceneOf(8, 6), upright), view);
    advance(player, 5);
    const [before, { scale }] = [player.game.position, player.viewport];
    view.size = { width: 740, height: 330 };
    player.fitTable();
    assert.ok(player.viewport.scale > 0.9 * scale);
    assert.deepEqual([groupOf(player.game, 0).offset, player.game.joinsMade], [HOME, 4]);
    assertAllOnTable(player.game);
    view.size = upright;
    player.fitTable();
    assert.deepEqual(player.game.position, before);
  });
});

describe('pieces that start turned', () => {
  const turnedGame = (seed = 1) => new Game(sceneOf(4, 3), seed, SIZE, true);

  it('lie every way, on the table, and are picked where they lie', () => {
    const game = new Game(sceneOf(6, 6), 1, SIZE, true);
    assert.equal(new Set(game.groups.map(({ turns }) => turns)).size, 4);
    assertAllOnTable(game);
    for (const group of game.groups) {
      const { left, top, right, bottom } = boxOnTable(group.box, group);
      assert.equal(game.groupAt({ x: (left + right) / 2, y: (top + bottom) / 2 }), group);
    }
  });

  it('join only when turned alike, and lie on the board only upright', () => {
    const game = turnedGame();
    const putTurned = (index, turns, offset) => {
      groupOf(game, index).turns = turns;
      return put(game, index, offset);
    };
    putTurned(0, 1, { x: 2, y: 1 });
    assert.equal(putTurned(1, 0, { x: 2, y: 1 }).pieces.length, 1);
    assert.equal(putTurned(1, 1, { x: 2.1, y: 1 }).pieces.length, 2);
    assert.deepEqual(putTurned(0, 1, { x: 0.1, y: 0 }).offset, { x: 0.1, y: 0 });
    for (let index = 0; index < 12; index++) putTurned(index, 2, { x: 4, y: 3 });
    assert.deepEqual([game.isSolved, game.groups[0].turns, game.groups[0].offset], [true, 0, HOME]);
  });

  it('are turned by a tap or by R, to the end of the game', () => {
    const [tapping, typing] = [2, 3].map((seed) => newPlayer(turnedGame(seed)));
    for (const move of dragsHome(tapping)) drag(tapping, move);
    for (const key of keysToSolve(typing)) typing.keyDown(key);
    assert.ok(tapping.game.isSolved && typing.game.isSolved);
  });

  it('do not turn in a game that started upright, where a tap is no move', () => {
    const player = newPlayer();
    const [{ from }] = dragsHome(player);
    drag(player, { from, to: from });
    for (const name of ['n', 'r', 'Enter']) player.keyDown({ name });
    assert.ok(player.game.groups.every(({ turns }) => turns === 0) && !player.history.canUndo);
  });
});

describe('border pieces first', () => {
  it('keeps the loose inner pieces out of reach until the border is whole', () => {
    const game = newGame(1, sceneOf(4, 4));
    const inner = put(game, 5, { x: 0.5, y: 0.5 });
    game.borderFirst = true;
    assert.deepEqual([game.inPlay.length, game.groupAt({ x: 2, y: 2 })], [12, undefined]);
    assert.equal(put(game, 1, { x: 0.5, y: 0.5 }).pieces.length, 1);
    for (const index of [0, 1, 2, 3, 4, 7, 8, 11, 12, 13, 14]) put(game, index, HOME);
    assert.equal(game.inPlay.length, 2);
    put(game, 15, HOME);
    assert.deepEqual([game.inPlay.length, game.groupAt({ x: 2, y: 2 })], [5, inner]);
  });
});

describe('undo in a game', () => {
  it('takes back each move, the last join too, stops at the start, and redoes them all', () => {
    const player = newPlayer();
    const positions = [player.game.position];
    for (const move of dragsHome(player)) {
      drag(player, move);
      positions.push(player.game.position);
    }
    for (const position of [...positions.toReversed().slice(1), positions[0]]) {
      player.keyDown({ name: 'z', command: true });
      assert.deepEqual(player.game.position, position);
    }
    for (const position of positions.slice(1)) {
      player.keyDown({ name: 'y', command: true });
      assert.deepEqual(player.game.position, position);
    }
  });

  it('brings a game back after a new one was started, with its time', () => {
    const player = newPlayer();
    advance(player, 3);
    for (const now of [0, 2000]) player.tick(now);
    const before = player.save();
    player.restart(9, true);
    assert.deepEqual([player.game.joinsMade, player.history.clock.text], [0, '0:00']);
    player.undo();
    assert.deepEqual([player.save(), player.game.joinsMade, before.seconds], [before, 2, 2]);
  });
});

describe('the time of a game', () => {
  it('runs from the first move to the last, and not while the game is out of sight', () => {
    const player = newPlayer();
    const after = (...times) => {
      for (const now of times) player.tick(now);
      return player.history.clock.text;
    };
    assert.equal(after(0, 1000), '0:00');
    advance(player, 1);
    assert.equal(after(2000, 3000, 4000, 90_000, 91_000), '0:03');
    advance(player, 9);
    assert.equal(after(92_000, 93_000), '0:03');
  });

  it('shows hours only when there are some', () => {
    assert.deepEqual([new Clock(754).text, new Clock(3723).text], ['12:34', '1:02:03']);
  });
});

describe('a saved game', () => {
  const halfDone = () => {
    const player = newPlayer(new Game(sceneOf(3, 3), 4, SIZE, true));
    advance(player, 8);
    player.togglePicture();
    return asStored(player.save());
  };

  it('goes on where it was left, in a pane of any shape', () => {
    const saved = halfDone();
    const player = new Player(newGame(), { size: { width: 900, height: 300 }, camera: FITTED });
    assert.ok(isSavedGame(saved));
    player.resume(saved);
    player.fitTable();
    assert.deepEqual(asStored(player.save()), saved);
    for (const move of dragsHome(player)) drag(player, move);
    assert.ok(player.game.isSolved);
  });

  it('of release 0.2.0 goes on', () => {
    const released = (name) => readFileSync(join(__dirname, '../../released/0.2.0', name), 'utf8');
    const saved = JSON.parse(released('saved-game.json'));
    const game = newGame();
    // The board that it was played on is in the exported page, and here only its fingerprint counts.
    Object.assign(game, { cut: saved.cut });
    const player = newPlayer(game);
    assert.ok(isSavedGame(saved));
    player.resume(saved);
    assert.deepEqual(asStored(player.save()), saved);
  });

  it('gives only its settings if a piece is missing or there twice', () => {
    for (const damage of [(groups) => groups.pop(), (groups) => groups[0].pieces.push(0)]) {
      const [saved, player] = [halfDone(), newPlayer()];
      damage(saved.position.groups);
      player.resume(saved);
      assert.deepEqual([player.game.groups.length, player.showsPicture], [9, false]);
    }
  });

  it('lets Scatter be undone after a reload, until the first join', () => {
    const reloaded = (player) => {
      const next = newPlayer();
      next.resume(asStored(player.save()));
      return next;
    };
    const player = newPlayer();
    advance(player, 3);
    const before = player.game.position;
    player.restart(9);
    advance(player, 1);
    const again = reloaded(reloaded(player));
    again.undo();
    assert.deepEqual(again.game.position, before);
    advance(player, 2);
    assert.ok(!reloaded(player).history.canUndo);
  });

  it('is not taken if it is damaged or of another version', () => {
    const damages = [
      (saved) => (saved.version = 2),
      (saved) => (saved.position = null),
      (saved) => (saved.position.groups[0].offset.x = null),
      (saved) => (saved.position.groups[0].turns = 4),
      (saved) => delete saved.position.table,
    ];
    for (const damage of damages) {
      const saved = halfDone();
      damage(saved);
      assert.ok(!isSavedGame(saved), String(damage));
    }
    assert.ok(![null, 'text', [], {}].some(isSavedGame));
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
    play.follow();
    play.player.restart(5);
    const after = (change) => {
      Object.assign(session, change);
      play.follow();
      return play.player?.game;
    };
    return { play, game: play.player.game, after };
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
      assert.ok(game.board === scene && game.seed === 5);
    }
  });

  it('goes on when the cut that it was begun on is back, even after a reload', () => {
    const { play, after } = playing();
    advance(play.player, 3);
    for (const columns of [4, 5])
      assert.equal(after({ viewStage: { scene: sceneOf(columns, 3) } }).joinsMade, 0);
    const stored = asStored(play.save());
    assert.equal(after({ viewStage: { scene: sceneOf(3, 3) } }).joinsMade, 2);

    const reloaded = new Play({ viewStage: { scene: sceneOf(3, 3) }, size: SIZE, camera: FITTED });
    reloaded.restore(stored);
    assert.deepEqual(reloaded.save(), stored);
    reloaded.follow();
    assert.equal(reloaded.player.game.joinsMade, 2);
  });

  it('outlasts a change of view', () => {
    const { game, after } = playing();
    assert.equal(after({ viewStage: { scene: { view: 'piece' } } }), game);
  });
});

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { centreOf } from '../../pages/canvas/viewport';
import { boxOnTable, pointOnBoard } from '../../pages/game/group';
import { folderWith, jigwin } from '../cli/jigwin';
import { example } from '../cli/rendering';
import { launchChromium } from '../editor/harness/browser';
import { becomes } from '../editor/harness/until';
import { dragsHome, keysToSolve } from '../pages/game/solver';
import { paint, png } from '../import/samples';
import { DESKTOP, PHONE, PuzzleDriver } from './puzzle-driver';

const MARKUP = '</script><!--<img src=x onerror=alert(1)> $& "Zoë"';
const signed = (name, author) =>
  String(example(name)).replace(/^Title:.*\r?\n/m, (title) => `${title}Author: ${author}\n`);
/** Over a board of 6×3 cells. */
const colourAt = ({ x, y }) => [40 * x, 80 * y, 120, 255];
const inPane = ({ viewport }, { x, y }) => ({
  x: x * viewport.scale + viewport.x,
  y: y * viewport.scale + viewport.y,
});

describe('a puzzle to give away', () => {
  let browser, folder;
  let opened: PuzzleDriver[] = [];

  before(async () => {
    folder = folderWith({
      'cat.asc': signed('cat', 'Ann'),
      'star.asc': signed('star', MARKUP),
      'gift.jigsaw': JSON.stringify({
        version: 1,
        title: `For Oma ${MARKUP}`,
        message: `Happy birthday!\n${MARKUP}`,
        picture: 'photo.png',
        grid: { columns: 6, rows: 3 },
        pieces: [
          { template: 'cat.asc', x: 1.5, y: 1.5 },
          { template: 'star.asc', x: 4.5, y: 1.5, angle: 20 },
        ],
      }),
      'photo.png': png(paint(600, 300, (x, y) => colourAt({ x: x / 100, y: y / 100 }).slice(0, 3))),
    });
    for (const args of ['gift.jigsaw -o gift.html', 'cat.asc --grid 3x3 -o small.html']) {
      const { status, stderr } = jigwin(['render', ...args.split(' ')], { cwd: folder });
      assert.equal(status, 0, stderr);
    }
    browser = await launchChromium();
  });
  afterEach(async () => {
    const faults = opened.flatMap(({ faults }) => faults);
    opened = [];
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(faults, []);
  });
  after(() => browser?.close());

  const deviceOf = (device) => browser.newContext({ ...device, offline: true, reducedMotion: 'reduce' });

  async function open(context, name = 'gift.html') {
    opened.push(await PuzzleDriver.open(context, join(folder, name)));
    return opened.at(-1)!;
  }

  async function startTurned(puzzle) {
    await puzzle.button('New game').click();
    await puzzle.page.getByLabel('Pieces start turned').check();
    await puzzle.button('Scatter').click();
  }

  it('is played to its end with the mouse, and then shows the picture and the message', async () => {
    const puzzle = await open(await deviceOf(DESKTOP));
    const message = puzzle.page.locator('.message');
    assert.equal(await puzzle.page.getByRole('heading', { level: 1 }).textContent(), `For Oma ${MARKUP}`);
    assert.deepEqual([await puzzle.page.title(), await message.textContent()], [`For Oma ${MARKUP}`, '']);
    await puzzle.play('mouse');
    await becomes(() => message.innerText(), `Happy birthday!\n${MARKUP}`);
    const twin = await puzzle.twin();
    await puzzle.page
      .getByText(new RegExp(`Well done! ${twin.game.board.pieces.length} pieces in \\d+:\\d\\d`))
      .waitFor();
    for (const point of [
      { x: 0.3, y: 0.15 },
      { x: 5.7, y: 2.85 },
    ]) {
      await puzzle.shows(inPane(twin, point), colourAt(point));
    }
  });

  it('is played to its end by touch on a phone, with turned pieces', async () => {
    const puzzle = await open(await deviceOf(PHONE));
    await startTurned(puzzle);
    const twin = await puzzle.twin();
    for (const group of twin.game.groups.filter(({ pieces }) => pieces[0].fun && pieces[0].points[0] > 3)) {
      const middle = centreOf(boxOnTable(group.box, group));
      await puzzle.shows(inPane(twin, middle), colourAt(pointOnBoard(middle, group)));
    }
    await puzzle.play('touch');
    assert.equal(await puzzle.progress(), 'Finished!');
  });

  it('is played to its end with the keys alone', async () => {
    const puzzle = await open(await deviceOf(DESKTOP), 'small.html');
    const { keyboard } = puzzle.page;
    // To New game, past Picture, Border first and Fit; then tick the box, and pass Cancel.
    for (const key of 'Tab Tab Tab Tab Enter Space Tab Tab Enter'.split(' ')) await keyboard.press(key);
    const twin = await puzzle.twin();
    assert.ok(twin.game.startsTurned);
    for (const key of keysToSolve(twin)) {
      twin.keyDown(key);
      await keyboard.press(key.shift ? `Shift+${key.name}` : key.name);
    }
    await becomes(puzzle.progress, 'Finished!');
  });

  it('fits a phone either way up, with nothing over the table', async () => {
    const { page, table } = await open(await deviceOf(PHONE));
    for (const { width, height } of [
      PHONE.viewport,
      { width: 680, height: 340 },
      { width: 320, height: 480 },
    ]) {
      await page.setViewportSize({ width, height });
      const area = (await table.boundingBox())!;
      assert.ok(area.width * area.height > 0.65 * width * height);
      for (const part of await page.locator('.buttons button, header > *, footer p:not(:empty)').all()) {
        const { x, y, ...size } = (await part.boundingBox())!;
        const [right, bottom] = [x + size.width, y + size.height];
        assert.ok(x >= 0 && y >= 0 && right <= width && bottom <= height);
        assert.ok(bottom <= area.y || y >= area.y + area.height || x >= area.x + area.width);
      }
    }
  });

  it('keeps its pieces large when the phone is turned in the middle of a game', async () => {
    const puzzle = await open(await deviceOf(PHONE));
    const upright = (await puzzle.play('touch', 4)).viewport.scale;
    await puzzle.page.setViewportSize({ width: 680, height: 360 });
    assert.ok((await puzzle.twin()).viewport.scale > 0.85 * upright);
    await puzzle.play('touch');
    assert.equal(await puzzle.progress(), 'Finished!');
  });

  it('zooms with two fingers, and moves no piece for it', async () => {
    const puzzle = await open(await deviceOf(PHONE));
    const twin = await puzzle.twin();
    const [{ from }] = dragsHome(twin);
    const middle = inPane(twin, { x: 3, y: 1.5 });
    const beyond = (share) => ({
      x: middle.x + share * (from.x - middle.x),
      y: middle.y + share * (from.y - middle.y),
    });
    await puzzle.button('Picture').click();
    await puzzle.touch([from, beyond(0.5)], [beyond(-1), beyond(-0.5)]);
    assert.deepEqual((await puzzle.twin()).game.position, twin.game.position);
    // At half the size, the first piece lies half as far out.
    const group = twin.game.groups.find(({ pieces }) => pieces[0] === twin.game.board.pieces[0])!;
    await puzzle.shows(beyond(0.5), colourAt(centreOf(group.box)));
  });

  it('paints only what changes, and shows what painting all would', async () => {
    const puzzle = await open(await deviceOf(DESKTOP));
    const twin = await puzzle.play('mouse', 9);
    const bare = inPane(twin, { x: 5.5, y: 2.8 });
    await puzzle.dragWithMouse(bare, { x: bare.x + 500, y: bare.y - 333 });
    await puzzle.dragWithMouse({ x: 5, y: 700 }, { x: -300, y: 850 });
    const pieceByPiece = await puzzle.pixels();
    for (let twice = 0; twice < 2; twice++) {
      await puzzle.button('Picture').click();
      await puzzle.settled();
    }
    const atOnce = await puzzle.pixels();
    assert.equal(atOnce.filter((value, index) => Math.abs(value - pieceByPiece[index]) > 40).length, 0);
  });

  it('remembers each puzzle’s progress, and undoes a move, or a new game even after a reload', async () => {
    const context = await deviceOf(DESKTOP);
    const first = await open(context);
    const fresh = await first.progress();
    const before = (await first.play('mouse', 3)).progress;
    assert.notEqual((await first.play('mouse', 4)).progress, before);
    await first.page.getByRole('timer').filter({ hasNotText: '0:00' }).waitFor();
    await first.button('Border first').click();
    await first.page.getByText(/\d inner pieces wait for the border/).waitFor();
    await first.page.keyboard.press('Control+z');
    await becomes(first.progress, before);
    await first.page.close();

    assert.match(await (await open(context, 'small.html')).progress(), /^0 of/);
    const again = await open(context);
    assert.equal(await again.progress(), before);
    assert.notEqual(await again.page.getByRole('timer').textContent(), '0:00');
    assert.equal(await again.button('Border first').getAttribute('aria-pressed'), 'true');
    await startTurned(again);
    await becomes(again.progress, fresh);
    await again.page.reload();
    await again.button('Undo').click();
    await becomes(again.progress, before);
  });

  it('starts afresh on damaged progress, and says if it can store none', async () => {
    for (const [damage, hint] of [
      [`Storage.prototype.getItem = () => '{"version":1,"cut":"6x3-0"'`, 'Drag the pieces together.'],
      [`Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })`, 'cannot keep'],
    ]) {
      const context = await deviceOf(DESKTOP);
      await context.addInitScript(damage);
      const { page, progress } = await open(context);
      await page.getByText(hint).waitFor();
      assert.match(await progress(), /^0 of \d+ joins$/);
    }
  });

  it('credits the authors, whose text stays text', async () => {
    const { page } = await open(await deviceOf(DESKTOP));
    assert.equal(await page.locator('.credits').textContent(), `Fun pieces: Cat by Ann; Star by ${MARKUP}`);
    assert.doesNotMatch(await page.content(), /\.asc|photo\.png/);
  });
});

import { decode } from 'fast-png';
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import type { Point } from '../../core/geometry/polygon';
import { unpackBoard } from '../../core/jigsaw/game-file';
import { FITTED } from '../../pages/canvas/viewport';
import { Game } from '../../pages/game/game';
import { Player } from '../../pages/game/player';
import { becomes, eventually } from '../editor/harness/until';
import { dragsHome } from '../pages/game/solver';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 360, height: 680 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** An exported puzzle, opened from disk. Places are in the table's pixels. */
export class PuzzleDriver {
  /** Errors in the page, and whatever it asked of a network. */
  readonly faults: string[] = [];
  page!: Page;
  private devtools!: CDPSession;
  private origin!: Point;

  static async open(context: BrowserContext, path: string) {
    const puzzle = new PuzzleDriver();
    const page = (puzzle.page = await context.newPage());
    page.on('pageerror', ({ message }) => puzzle.faults.push(message));
    page.on('console', (message) => message.type() === 'error' && puzzle.faults.push(message.text()));
    page.on('request', (request) => /^(file|data):/.test(request.url()) || puzzle.faults.push(request.url()));
    puzzle.devtools = await context.newCDPSession(page);
    // The same scatter in every run.
    await page.addInitScript(
      '{ let seed = 1; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }',
    );
    await page.goto(pathToFileURL(path).href);
    await page.getByRole('status').filter({ hasText: /\S/ }).waitFor();
    return puzzle;
  }

  get table() {
    return this.page.getByRole('application');
  }

  progress = () => this.page.getByRole('status').textContent();

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** The page has drawn what it was last given. */
  settled() {
    return this.page.evaluate(
      'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
  }

  /** A copy of the game, from what the page has stored, which tells where the pieces lie. */
  async twin() {
    await this.settled();
    const file = JSON.parse((await this.page.locator('#puzzle').textContent())!);
    const stored = await this.page.evaluate((id) => localStorage.getItem(`jigwin:${id}`), file.id);
    const size = (this.origin = (await this.table.boundingBox())!);
    const twin = new Player(new Game(unpackBoard(file), 0, size), { size, camera: FITTED });
    twin.resume(JSON.parse(stored!));
    twin.game.position = JSON.parse(stored!).position;
    if (twin.history.isBegun) twin.fitTable();
    return twin;
  }

  /** Brings pieces home, and gives a twin that has made the same moves. */
  async play(by: 'mouse' | 'touch', moves = Infinity) {
    const twin = await this.twin();
    for (const { from, to } of dragsHome(twin)) {
      if (moves-- === 0 || twin.game.isSolved) break;
      await (by === 'mouse' ? this.dragWithMouse(from, to) : this.touch([from, to]));
      twin.press(from);
      twin.move(to);
      twin.release();
    }
    await becomes(this.progress, twin.progress);
    return twin;
  }

  /** The table's colours, once it is sharp, without the ring of the focus. */
  async pixels() {
    await this.table.blur();
    await this.settled();
    await this.page.locator('canvas[aria-busy]').waitFor({ state: 'detached' });
    return decode(await this.table.screenshot()).data;
  }

  async dragWithMouse(from: Point, to: Point) {
    const { mouse } = this.page;
    await mouse.move(this.origin.x + from.x, this.origin.y + from.y);
    await mouse.down();
    await mouse.move(this.origin.x + to.x, this.origin.y + to.y, { steps: 2 });
    await mouse.up();
  }

  /** Each finger goes from its first place to its second. */
  async touch(...fingers: [Point, Point][]) {
    for (const [type, share] of [
      ['touchStart', 0],
      ['touchMove', 0.5],
      ['touchMove', 1],
    ] as const) {
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: this.origin.x + from.x + share * (to.x - from.x),
        y: this.origin.y + from.y + share * (to.y - from.y),
      }));
      await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** Waits until the table has this red, green, blue and alpha there, or nearly. */
  shows(place: Point, colour: number[]) {
    return eventually(async () => {
      const pixel = await this.page
        .locator('canvas.resting')
        .evaluate((canvas: HTMLCanvasElement, { x, y }) => {
          const context = canvas.getContext('2d')!;
          return [...context.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data];
        }, place);
      assert.ok(
        colour.every((value, channel) => Math.abs(value - pixel[channel]) < 12),
        `${pixel} is not ${colour}`,
      );
    });
  }
}

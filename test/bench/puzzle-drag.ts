/** A fun piece is dragged in the real puzzle editor, and the board is cut anew for each step. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageVsix, ROOT } from '../../scripts/vsix';
import { Editor } from '../editor/harness/editor';
import { PuzzleEditorDriver } from '../editor/harness/puzzle';
import { jpeg, paint } from '../import/samples';
import { median, quantile, within, type Row } from './measure';

const NAMES = ['cat', 'butterfly', 'fish', 'heart', 'rabbit', 'duck', 'car', 'tree', 'house', 'star'];
const STEPS = 60;

export async function run(): Promise<Row[]> {
  const templates = NAMES.map((name) => [`${name}.asc`, readFileSync(join(ROOT, 'examples', `${name}.asc`))]);
  const photo = jpeg(paint(2400, 1800, (x, y) => [x >> 4, y >> 4, (x ^ y) & 127]));
  await packageVsix();
  const editor = new Editor();
  await editor.start({ files: { ...Object.fromEntries(templates), 'photo.jpg': photo } });
  try {
    const page = new PuzzleEditorDriver(editor);
    const pieces = NAMES.map((name, i) => ({
      template: `${name}.asc`,
      x: 2 + 4 * (i % 5),
      y: i < 5 ? 4 : 11,
    }));
    const grid = { columns: 20, rows: 15 };
    await page.open('large.jigsaw', { version: 1, picture: 'photo.jpg', grid, pieces, cut: { width: 500 } });
    const at = await page.projection();
    // From each move of the pointer until the frame that holds its new cuts has been painted.
    await page.pane.evaluate((pane) => {
      globalThis.delays = [];
      const cuts = pane.querySelector<HTMLCanvasElement>('.cuts')!.getContext('2d')!;
      let movedAt = 0;
      pane.addEventListener('pointermove', ({ timeStamp }) => (movedAt = timeStamp));
      cuts.reset = function () {
        const start = movedAt;
        CanvasRenderingContext2D.prototype.reset.call(this);
        setTimeout(() => globalThis.delays.push(performance.now() - start));
      };
    });
    const { mouse } = editor.page;
    await mouse.move(at(pieces[0]).x, at(pieces[0]).y);
    await mouse.down();
    for (let step = 1; step <= STEPS; step++) {
      const { x, y } = at({ x: 2 + step / 4, y: 7.5 + Math.sin(step / 5) });
      await mouse.move(x, y);
      await page.pane.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    }
    const delays: number[] = await page.pane.evaluate(() => globalThis.delays);
    assert.equal(delays.length, STEPS);
    const work = 'Puzzle editor, 300 pieces with 10 fun pieces, from a drag to the new cut';
    const goal = { peer: { name: 'The goal', value: 100 }, reach: within(1) };
    return [
      { work: `${work}: median`, unit: 'ms', ours: median(delays) },
      { work: `${work}: 9 of 10 steps`, unit: 'ms', ours: quantile(delays, 0.9), ...goal },
    ];
  } finally {
    await editor.stop();
  }
}

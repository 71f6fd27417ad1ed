/** An exported puzzle of 900 pieces in Chromium, with one step of a gesture in each frame. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Point } from '../../core/geometry/polygon';
import { ROOT } from '../../scripts/vsix';
import { DESKTOP, PuzzleDriver } from '../browser/puzzle-driver';
import { folderWith, jigwin } from '../cli/jigwin';
import { launchChromium } from '../editor/harness/browser';
import { dragsHome } from '../pages/game/solver';
import { jpeg, paint } from '../import/samples';
import { median, quantile, within, type Row } from './measure';

const FRAMES = 120;
/** The most that an exported puzzle keeps. */
const PICTURE_SIDE = 2400;

type Gesture = 'rest' | 'drag' | 'take and drop' | 'zoom';

/** Cut from a picture with fine detail. Gives its path. */
function writePuzzle(): string {
  const picture = paint(PICTURE_SIDE, PICTURE_SIDE, (x, y) => [x >> 4, y >> 4, (x ^ y) & 127]);
  const cwd = folderWith({ 'photo.jpg': jpeg(picture) });
  const flags = '--picture photo.jpg -o puzzle.html --grid 30x30 --fun 50'.split(' ');
  const { status, stderr } = jigwin(['render', join(ROOT, 'examples'), ...flags], { cwd });
  assert.equal(status, 0, stderr);
  return join(cwd, 'puzzle.html');
}

/** The intervals between frames. Nearly every frame of a gesture must have been painted. */
async function frameTimes({ page, table }: PuzzleDriver, gesture: Gesture, at: Point): Promise<number[]> {
  await page.evaluate('globalThis.__name = (value) => value');
  const { times, paints } = await table.evaluate(
    async (table, { gesture, at, frames }) => {
      const { left, top } = table.getBoundingClientRect();
      const place = (frame: number) => ({
        clientX: left + at.x + 40 * Math.sin(frame / 10),
        clientY: top + at.y + 20 * Math.sin(frame / 5),
      });
      const send = (type: string, frame: number) =>
        table.dispatchEvent(new PointerEvent(type, { ...place(frame), isPrimary: true, pointerId: 1 }));
      const painted = new Set();
      const times: number[] = [];
      for (const canvas of table.querySelectorAll('canvas')) {
        canvas.getContext('2d')!.clip = function () {
          painted.add(times.length);
          CanvasRenderingContext2D.prototype.clip.call(this);
        };
      }
      if (gesture === 'drag') send('pointerdown', 0);
      for (let frame = 0; frame <= frames; frame++) {
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
        if (gesture === 'drag') send('pointermove', frame);
        if (gesture === 'take and drop') send(frame % 2 ? 'pointerup' : 'pointerdown', 0);
        const deltaY = frame < frames / 2 ? -12 : 12;
        if (gesture === 'zoom') table.dispatchEvent(new WheelEvent('wheel', { ...place(0), deltaY }));
      }
      send('pointermove', 0);
      send('pointerup', 0);
      return { times, paints: painted.size };
    },
    { gesture, at, frames: FRAMES },
  );
  assert.ok(gesture === 'rest' || paints > 0.9 * FRAMES, `${gesture}: ${paints} paints`);
  return times.slice(1).map((time, index) => time - times[index]);
}

export async function run(): Promise<Row[]> {
  const browser = await launchChromium();
  try {
    const puzzle = await PuzzleDriver.open(await browser.newContext(DESKTOP), writePuzzle());
    const twin = await puzzle.twin();
    const [{ from: piece }] = dragsHome(twin);
    const board = twin.viewport.middle;
    const idle = median(await frameTimes(puzzle, 'rest', board));
    const rows: Row[] = [];
    for (const [work, gesture, at] of [
      ['dragging a piece', 'drag', piece],
      ['taking or dropping a piece', 'take and drop', piece],
      ['panning', 'drag', board],
      ['zooming', 'zoom', board],
    ] as const) {
      rows.push({
        work: `Play, 900 pieces, ${work}: 9 of 10 frames`,
        unit: 'ms',
        ours: quantile(await frameTimes(puzzle, gesture, at), 0.9),
        peer: { name: 'An idle frame', value: idle },
        reach: within(2),
      });
    }
    return rows;
  } finally {
    await browser.close();
  }
}

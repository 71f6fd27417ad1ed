/** The built page alone in Chromium, with a vertex dragged round in a circle, one step a frame. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { vertexAt } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { bestCorners } from '../../core/puzzle/best-corners';
import type { View } from '../../core/puzzle/scene';
import { ROOT } from '../../scripts/vsix';
import { launchChromium } from '../editor/harness/browser';
import { snapshotOf } from '../pages/preview/rig';
import { comb, ring, star } from '../shapes';
import { median, quantile, within, type Row } from './measure';

const VERTICES = 20_000;
const FRAMES = 100;
const ROUNDS = 3;
/** Half of a laptop's screen. */
const PANE = { width: 700, height: 760 };

const CASES: { name: string; points: Points; view: View }[] = [
  { name: 'smooth ring', points: ring(VERTICES), view: 'neighbours' },
  { name: 'smooth ring, in the puzzle', points: ring(VERTICES), view: 'puzzle' },
  { name: 'diagonal comb', points: comb(VERTICES), view: 'neighbours' },
  { name: 'spiky star', points: star(VERTICES), view: 'neighbours' },
];

async function openPage(browser: Browser, points: Points, view: View): Promise<Page> {
  const page = await browser.newPage({ viewport: PANE });
  await page.evaluate(`
    globalThis.__name = (value) => value;
    globalThis.posted = [];
    globalThis.acquireVsCodeApi = () => ({ postMessage: (m) => posted.push(m), getState() {}, setState() {} });
    document.documentElement.style.cssText = '--vscode-editor-background: #fff; --vscode-editor-foreground: #000';
  `);
  await page.addStyleTag({ path: join(ROOT, 'dist/preview.css') });
  await page.addScriptTag({ path: join(ROOT, 'dist/preview.js') });
  const snapshot = snapshotOf(points, bestCorners(points) ?? [0, 5000, 10_000, 19_999]);
  await page.evaluate((snapshot) => postMessage({ type: 'snapshot', snapshot }, '*'), snapshot);
  await page.getByRole('button', { name: view }).click();
  await page.getByText(`${VERTICES} vertices`).waitFor();
  return page;
}

/** The intervals between frames, and how many different pictures they showed. */
function recordFrames(page: Page, centre?: { x: number; y: number }) {
  return page.evaluate(
    async ({ centre, frames }) => {
      const pane = document.querySelector('.pane')!;
      const context = document.querySelector('canvas')!.getContext('2d')!;
      let paints = 0;
      context.putImageData = (...args: [ImageData, number, number]) => {
        paints++;
        CanvasRenderingContext2D.prototype.putImageData.apply(context, args);
      };
      const times: number[] = [];
      while (times.length <= frames) {
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
        if (!centre) continue;
        const angle = times.length / 8;
        const place = { clientX: centre.x + 30 * Math.cos(angle), clientY: centre.y + 30 * Math.sin(angle) };
        pane.dispatchEvent(new PointerEvent('pointermove', { ...place, isPrimary: true, ctrlKey: true }));
      }
      return { paints, intervals: times.slice(1).map((time, frame) => time - times[frame]) };
    },
    { centre, frames: FRAMES },
  );
}

async function measure(browser: Browser, { name, points, view }: (typeof CASES)[number]): Promise<Row> {
  const page = await openPage(browser, points, view);
  await page.mouse.move(PANE.width / 2, PANE.height / 2);
  await page.getByText('bottom-right').waitFor();
  // A corner, since moving it changes the spokes as well as the outline.
  const label = (await page.getByText('bottom-right').boundingBox())!;
  const corner = { x: label.x - 7, y: label.y - 7 };
  await page.mouse.move(corner.x, corner.y);
  await page.mouse.down();
  await recordFrames(page, corner);

  const idle: number[] = [];
  const dragging: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    idle.push(...(await recordFrames(page)).intervals);
    const { paints, intervals } = await recordFrames(page, corner);
    assert.ok(paints >= FRAMES, 'Every frame must show the new cut.');
    dragging.push(...intervals);
  }
  await page.mouse.up();
  const edit = await page.evaluate<{ first: number; points: number[] }>(
    `posted.find(({ type }) => type === 'edit').intent`,
  );
  assert.notEqual(edit.points[0], vertexAt(points, edit.first).x);
  await page.close();
  return {
    work: `A frame of dragging at 20,000 vertices, 95th percentile: ${name}`,
    unit: 'ms',
    ours: quantile(dragging, 0.95),
    peer: { name: 'an idle frame', value: median(idle) },
    reach: within(1.5),
  };
}

export async function run(): Promise<Row[]> {
  const browser = await launchChromium();
  try {
    const rows: Row[] = [];
    for (const dragged of CASES) rows.push(await measure(browser, dragged));
    return rows;
  } finally {
    await browser.close();
  }
}

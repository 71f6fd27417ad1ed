/** The installed extension in a real editor: from a key to the picture. */
import { bestCorners } from '../../core/puzzle/best-corners';
import { roundTo } from '../../core/template/number';
import { writeTemplate } from '../../core/template/write';
import { packageVsix } from '../../scripts/vsix';
import { Editor } from '../editor/harness/editor';
import { PreviewDriver } from '../editor/harness/preview';
import { ring } from '../shapes';
import { median, type Row } from './measure';

const SIZES = [200, 2000, 20_000];
const WARM_UP = 6;
const KEYSTROKES = 30;
const FRAME = 1000 / 60;

/** On one clock for the workbench and the webview: when the key went down, or the frame was done. */
declare const self: { moment: Promise<number>; typed: Promise<number> };

async function keystrokeToPicture(editor: Editor, vertices: number): Promise<Row> {
  const { page } = editor;
  const preview = new PreviewDriver(editor);
  const points = ring(vertices).map((value) => roundTo(value, 3));
  const text = writeTemplate({ points, corners: bestCorners(points)! });
  await preview.open(`ring-${vertices}.asc`, text);
  await preview.pieceBox();
  await page.locator('.view-line').first().click();
  await page.keyboard.press('Control+End');
  for (const key of ['ArrowUp', 'End']) await page.keyboard.press(key);

  const times: { picture: number; character: number }[] = [];
  for (let stroke = 0; stroke < WARM_UP + KEYSTROKES; stroke++) {
    const adds = stroke % 2 === 0;
    await page.evaluate(() => {
      self.moment = new Promise((resolve) => {
        const note = ({ timeStamp }: Event) => resolve(performance.timeOrigin + timeStamp);
        addEventListener('keydown', note, { capture: true, once: true });
      });
      self.typed = new Promise((resolve) => {
        // The editor changes its lines in a frame, so this task too runs once that frame has been painted.
        const observer = new MutationObserver(() => {
          observer.disconnect();
          setTimeout(() => resolve(performance.timeOrigin + performance.now()));
        });
        for (const lines of document.querySelectorAll('.view-lines'))
          observer.observe(lines, { childList: true, subtree: true });
      });
    });
    await preview.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('2d')!;
      self.moment = new Promise((resolve) => {
        context.putImageData = (...args: [ImageData, number, number]) => {
          CanvasRenderingContext2D.prototype.putImageData.apply(context, args);
          // A task queued in a frame runs once that frame has been painted.
          setTimeout(() => resolve(performance.timeOrigin + performance.now()));
        };
      });
    });
    await page.keyboard.press(adds ? '7' : 'Backspace');
    const painted = await preview.canvas.evaluate(() => self.moment);
    const y = Number(points.at(-1)!.toFixed(3) + (adds ? '7' : ''));
    await preview.frame.getByText(`Vertex ${vertices}: ${points.at(-2)}, ${y}`).waitFor();
    const [pressed, typed] = await page.evaluate(() => Promise.all([self.moment, self.typed]));
    if (stroke >= WARM_UP) times.push({ picture: painted - pressed, character: typed - pressed });
  }
  await editor.closeAll();
  const work = `Keystroke to painted preview, ${vertices.toLocaleString('en')} rows`;
  const character = median(times.map((time) => time.character));
  return {
    work,
    unit: 'ms',
    ours: median(times.map((time) => time.picture)),
    peer: { name: `the character (${character.toFixed(1)} ms) and two frames`, value: character + 2 * FRAME },
  };
}

export async function run(): Promise<Row[]> {
  await packageVsix();
  const editor = new Editor();
  try {
    await editor.start();
    const rows: Row[] = [];
    for (const vertices of SIZES) rows.push(await keystrokeToPicture(editor, vertices));
    return rows;
  } finally {
    await editor.stop();
  }
}

import assert from 'node:assert/strict';
import type { FrameLocator } from 'playwright-core';
import type { Point } from '../../../core/geometry/polygon';
import type { Editor } from './editor';
import { becomes, eventually } from './until';

/** A preview in the real editor, known only by what a user can see of it. Places are the window's. */
export class PreviewDriver {
  constructor(
    protected readonly editor: Editor,
    private readonly index = 0,
  ) {}

  get frame(): FrameLocator {
    return this.editor.preview(this.index);
  }

  get canvas() {
    return this.frame.getByRole('img');
  }

  /** Opens the file as text, and its preview beside it. */
  async open(name: string, content?: string | Uint8Array) {
    await this.editor.open(name, content);
    await this.editor.execute('jigwin.showPreviewToSide');
    await this.canvas.waitFor();
    await this.frame.getByText('Reading the template').waitFor({ state: 'hidden' });
  }

  button(name: string | RegExp) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  /** Waits until the picture's text alternative matches. */
  describes(expected: RegExp) {
    return eventually(async () =>
      assert.match((await this.canvas.getAttribute('aria-label')) ?? '', expected),
    );
  }

  /** The box round the pixels that have the fun piece's colour, with its outline. */
  pieceBox() {
    return eventually(async () => {
      const box = await this.canvas.evaluate((canvas: HTMLCanvasElement) => {
        const colour = parseInt(getComputedStyle(canvas).getPropertyValue('--board-piece').slice(1), 16);
        const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
        for (let i = 0; i < data.length; i += 4) {
          if (((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) !== colour) continue;
          const [x, y] = [(i / 4) % width, Math.floor(i / 4 / width)].map((at) => at / devicePixelRatio);
          Object.assign(box, { left: Math.min(box.left, x - 1), top: Math.min(box.top, y - 1) });
          Object.assign(box, { right: Math.max(box.right, x + 2), bottom: Math.max(box.bottom, y + 2) });
        }
        return box;
      });
      assert.ok(box.right > box.left, 'The canvas shows no piece.');
      const { x, y } = (await this.canvas.boundingBox())!;
      return { x: x + box.left, y: y + box.top, width: box.right - box.left, height: box.bottom - box.top };
    });
  }

  /** Waits until the piece is so many times as wide as it is high. */
  hasProportions(expected: number) {
    return eventually(async () => {
      const { width, height } = await this.pieceBox();
      assert.ok(Math.abs(width / height / expected - 1) < 0.04, `The piece is ${width} by ${height}.`);
    });
  }

  /** Where places lie on the screen, for a piece that spans 0 to `side` both ways. */
  async ruler(side: number) {
    await this.hasProportions(1);
    const box = await this.pieceBox();
    return (x: number, y: number): Point => ({
      x: box.x + (x / side) * box.width,
      y: box.y + (y / side) * box.height,
    });
  }

  /** A place given in shares of the canvas's shorter side, from its middle. */
  async fromMiddle(right: number, down: number): Promise<Point> {
    const { x, y, width, height } = (await this.canvas.boundingBox())!;
    const side = Math.min(width, height);
    return { x: x + width / 2 + right * side, y: y + height / 2 + down * side };
  }

  /** Red, green, blue and alpha. */
  async pixelAt(place: Point, canvas = this.canvas) {
    const { x, y } = (await canvas.boundingBox())!;
    return canvas.evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => [
        ...canvas.getContext('2d')!.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data,
      ],
      { x: place.x - x, y: place.y - y },
    );
  }

  /** All of the canvas's pixels, to compare. */
  picture() {
    return this.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  click({ x, y }: Point, button: 'left' | 'right' = 'left') {
    return this.editor.page.mouse.click(x, y, { button });
  }

  /** Drags without letting go. */
  async pull(from: Point, to: Point) {
    const { mouse } = this.editor.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
  }

  async drag(from: Point, to: Point) {
    await this.pull(from, to);
    await this.editor.page.mouse.up();
  }

  /** Waits until the workbench, which hears of it late, knows that the preview has the focus. */
  hasFocus() {
    const activeView = () =>
      this.editor.evaluate(
        ({ window }) => (window.tabGroups.activeTabGroup.activeTab?.input as { viewType?: string }).viewType,
      );
    return becomes(activeView, 'jigwin.preview');
  }
}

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

  /** Presses a tool's, a mode's or an aid's button, and waits until the picture has made room for its controls. */
  async pickTool(name: string) {
    await this.button(name).click();
    await this.frame.getByRole('button', { name, exact: true, pressed: true }).waitFor();
    await eventually(async () => {
      const [canvas, pane] = await Promise.all([
        this.canvas.boundingBox(),
        this.frame.locator('.pane').boundingBox(),
      ]);
      assert.ok(Math.abs(canvas!.height - pane!.height) <= 1);
    });
  }

  /** Of the second of two groups, in pixels. */
  async setWidth(width: number) {
    const whole = (await this.editor.page.locator('.part.editor').boundingBox())!.width;
    await this.editor.execute('vscode.setEditorLayout', {
      orientation: 0,
      groups: [{ size: whole - width }, { size: width }],
    });
    await eventually(async () =>
      assert.ok(Math.abs((await this.frame.locator('body').boundingBox())!.width - width) <= 2),
    );
  }

  /** Presses the key at `code` as a layout does that has `key` there. Windows reports AltGr as Ctrl and Alt. */
  async pressOnLayout(key: string, code: string, withAltGr = false) {
    const { page } = this.editor;
    const devTools = await page.context().newCDPSession(page);
    for (const type of ['keyDown', 'keyUp'] as const)
      await devTools.send('Input.dispatchKeyEvent', { type, key, code, modifiers: withAltGr ? 3 : 0 });
    await devTools.detach();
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

  /** Where places lie that are given in shares of the canvas's shorter side, from its middle. */
  async places() {
    const { x, y, width, height } = (await this.canvas.boundingBox())!;
    const side = Math.min(width, height);
    return (right: number, down: number): Point => ({
      x: x + width / 2 + right * side,
      y: y + height / 2 + down * side,
    });
  }

  async fromMiddle(right: number, down: number): Promise<Point> {
    return (await this.places())(right, down);
  }

  /** Whether anything over the pieces has the style sheet's colour `--board-NAME`. */
  overlayShows(name: string) {
    return this.frame.locator('canvas.overlay').evaluate((canvas: HTMLCanvasElement, name) => {
      const colour = parseInt(getComputedStyle(canvas).getPropertyValue(`--board-${name}`).slice(1), 16);
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (red, i) => i % 4 === 0 && ((red << 16) | (data[i + 1] << 8) | data[i + 2]) === colour,
      );
    }, name);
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

  doubleClick({ x, y }: Point) {
    return this.editor.page.mouse.dblclick(x, y);
  }

  /** Drags along the places. */
  async stroke([first, ...rest]: readonly Point[]) {
    const { mouse } = this.editor.page;
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    await mouse.up();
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

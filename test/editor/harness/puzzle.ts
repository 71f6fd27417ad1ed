import { join } from 'node:path';
import type { Point } from '../../../core/geometry/polygon';
import { readPuzzleFile, writePuzzleFile } from '../../../core/jigsaw/puzzle-file';
import type { Editor } from './editor';
import { write } from './workbench';

/** A puzzle editor in the real VS Code, known by what a user can see of it and by its text. */
export class PuzzleEditorDriver {
  name = '';

  constructor(
    private readonly editor: Editor,
    private readonly index = 0,
  ) {}

  get frame() {
    return this.editor.preview(this.index);
  }

  get pane() {
    return this.frame.getByRole('application');
  }

  /** Opens a file of the folder, after writing it if a puzzle or a text is given. */
  async open(name: string, content?: object | string) {
    const path = join(this.editor.folder, name);
    if (content !== undefined)
      write(path, typeof content === 'string' ? content : writePuzzleFile(content as never));
    await this.editor.evaluate(
      (vscode, path) => vscode.commands.executeCommand('vscode.open', vscode.Uri.file(path)),
      path,
    );
    await (typeof content === 'string' ? this.frame.locator('body[data-mode]').waitFor() : this.loaded());
    this.name = name.split('/').at(-1)!;
  }

  loaded() {
    return this.frame.locator('[role=application][aria-busy=false]').waitFor();
  }

  button(name: string) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  async fill(label: string, value: string) {
    await this.frame.getByLabel(label).fill(value);
    await this.editor.page.keyboard.press('Tab');
  }

  /** As the document has it, saved or not. */
  async puzzle() {
    return readPuzzleFile(await this.editor.text(this.name));
  }

  problems() {
    return this.frame.getByRole('list', { name: 'Problems' }).locator('li > :first-child').allTextContents();
  }

  /** From cells to the window, while the whole board is in view. */
  async projection(): Promise<(point: Point) => Point> {
    const { columns, rows } = (await this.puzzle()).grid;
    const { x, y, width, height } = (await this.pane.boundingBox())!;
    const margins = 0.06 * Math.max(columns, rows);
    const scale = Math.min((width - 32) / (columns + margins), (height - 32) / (rows + margins));
    return (point) => ({
      x: x + width / 2 + (point.x - columns / 2) * scale,
      y: y + height / 2 + (point.y - rows / 2) * scale,
    });
  }

  /** In the window's pixels. */
  async drag(from: Point, to: Point) {
    const { mouse } = this.editor.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 3 });
    await mouse.up();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.editor.page.keyboard.press(key);
  }
}

/** `npm run screenshots`: takes the pictures in media/screenshots in a real editor. Needs ImageMagick. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Point } from '../../core/geometry/polygon';
import { SQUARE, writeTemplate } from '../../core/template/write';
import { findOnPath } from '../../scripts/programs';
import { packageVsix, ROOT } from '../../scripts/vsix';
import { Editor } from './harness/editor';
import { PreviewDriver } from './harness/preview';

const SETTINGS = {
  'breadcrumbs.enabled': false,
  'editor.cursorBlinking': 'solid',
  'editor.inlayHints.enabled': 'off',
  'editor.lightbulb.enabled': 'off',
  'editor.occurrencesHighlight': 'off',
  'editor.scrollbar.horizontal': 'hidden',
  'editor.scrollbar.vertical': 'hidden',
  'editor.selectionHighlight': false,
  'editor.stickyScroll.enabled': false,
  'window.commandCenter': false,
  'window.customTitleBarVisibility': 'never',
  'workbench.activityBar.location': 'hidden',
  'workbench.layoutControl.enabled': false,
  'workbench.statusBar.visible': false,
};
const PICTURES = join(ROOT, 'media', 'screenshots');
const FRAMES = join(ROOT, 'out', 'frames');

function magick(...args: string[]) {
  const program = findOnPath('magick', 'convert');
  if (!program) throw new Error('Install ImageMagick, which joins the frames and packs the pictures.');
  execFileSync(program, args);
}

/** Films the pointer's work, a screenshot a frame. Screenshots hold no pointer, so it draws one. */
class Film {
  private readonly frames: string[] = [];

  constructor(
    private readonly editor: Editor,
    private at: Point,
  ) {}

  async frame(hundredths = 5) {
    const path = join(FRAMES, `${this.frames.length}.png`);
    await shoot(this.editor, path);
    const arrow = `translate ${this.at.x},${this.at.y} polygon 0,0 0,16 4,12 7,18 9,17 7,11 12,11`;
    magick(path, '-fill', 'white', '-stroke', 'black', '-draw', arrow, path);
    this.frames.push('-delay', String(hundredths), path);
  }

  async glide(to: Point, steps = 6) {
    const from = this.at;
    for (let step = 1; step <= steps; step++) {
      const share = (1 - Math.cos((Math.PI * step) / steps)) / 2;
      this.at = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      await this.editor.page.mouse.move(this.at.x, this.at.y);
      await this.frame(step < steps ? 5 : 25);
    }
  }

  async drag(from: Point, to: Point) {
    await this.glide(from, 4);
    await this.editor.page.mouse.down();
    await this.glide(to, 8);
    await this.editor.page.mouse.up();
  }

  save(path: string) {
    magick('-loop', '0', ...this.frames, '+dither', '+remap', '-layers', 'optimize', path);
  }
}

/** The editors, without the window around them. */
async function shoot({ page }: Editor, path: string) {
  await page.screenshot({ path, clip: (await page.locator('.part.editor').boundingBox())! });
}

async function openBeside(editor: Editor, name: string, content: string | Uint8Array) {
  const preview = new PreviewDriver(editor);
  await preview.open(name, content);
  await editor.execute('vscode.setEditorLayout', {
    orientation: 0,
    groups: [{ size: 0.42 }, { size: 0.58 }],
  });
  await preview.frame.getByText('No problems').waitFor();
  await editor.page.locator('.view-line .mtk1 ~ :not(.mtk1)').first().waitFor();
  return preview;
}

async function stills(editor: Editor) {
  const preview = await openBeside(editor, 'cat.asc', readFileSync(join(ROOT, 'examples', 'cat.asc')));
  const save = async (name: string) => {
    await shoot(editor, join(FRAMES, name));
    magick(join(FRAMES, name), '-strip', '-quality', '95', join(PICTURES, name));
  };
  await editor.page.locator('.view-line').nth(17).click();
  await preview.frame.getByText(/^Vertex /).waitFor();
  await save('preview.png');

  await editor.page.keyboard.press('Control+Home');
  await preview.button('Puzzle').click();
  await preview.describes(/in a puzzle/);
  await save('puzzle.png');
}

/** A square becomes a cat's head. */
async function animation(editor: Editor) {
  const points = Float64Array.of(0, 0, 12, 0, 12, 12, 0, 12);
  const preview = await openBeside(
    editor,
    'kitten.asc',
    writeTemplate({ ...SQUARE, title: 'Kitten', points }),
  );
  const at = await preview.ruler(12);
  const film = new Film(editor, at(7, 6));
  await film.frame(80);
  const strokes = [
    [6, 0, 4, 4],
    [8, 2, 8, 4],
    [12, 6, 14, 8],
    [6, 12, 6, 14],
    [0, 6, -2, 8],
  ];
  for (const [fromX, fromY, x, y] of strokes) {
    await film.drag(at(fromX, fromY), at(x, y));
    await preview.frame.getByText(new RegExp(`^Vertex \\d+: ${x}, ${y}$`)).waitFor();
    await film.frame(50);
  }
  await film.glide(at(6, 9));
  await film.frame(200);
  film.save(join(PICTURES, 'editing.gif'));
}

async function main() {
  await packageVsix();
  for (const folder of [FRAMES, PICTURES]) mkdirSync(folder, { recursive: true });
  const takes = [
    { take: stills, viewport: { width: 1080, height: 680 }, deviceScaleFactor: 1.5 },
    { take: animation, viewport: { width: 900, height: 580 } },
  ];
  for (const { take, ...screen } of takes) {
    const editor = new Editor();
    try {
      await editor.start({ ...screen, settings: SETTINGS });
      await editor.execute('workbench.action.closeSidebar');
      await take(editor);
    } finally {
      await editor.stop();
    }
  }
}

void main();

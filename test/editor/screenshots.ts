/** `npm run screenshots`: takes the pictures in media/screenshots in a real editor. Needs ImageMagick. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import type { Point } from '../../core/geometry/polygon';
import { findOnPath } from '../../scripts/programs';
import { packageVsix, ROOT } from '../../scripts/vsix';
import { Editor } from './harness/editor';
import { ImportDriver } from './harness/importing';
import { PreviewDriver } from './harness/preview';
import { eventually } from './harness/until';

const SETTINGS = {
  'breadcrumbs.enabled': false,
  'editor.cursorBlinking': 'solid',
  'editor.hover.above': false,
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
/** In shares of the fish's box. */
const FIN = [
  [0.24, 0.1],
  [0.28, -0.04],
  [0.34, -0.15],
  [0.42, -0.24],
  [0.51, -0.29],
  [0.6, -0.3],
  [0.57, -0.19],
  [0.56, -0.07],
  [0.58, 0.04],
  [0.61, 0.17],
];
const STAR = `Jigwin piece template version 1.0
Title: Star
Author: Ann
Corners: 9,3,5,7
1, 50, 0
2, 65, 30
3, 98, 35
4, 74, 59
5, 79, 92
6, 50, 77
7, 21, 92
8, 26, 59
9, 2, 35
`;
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

  async glide(to: Point, steps = 3, rest = 15) {
    const from = this.at;
    for (let step = 1; step <= steps; step++) {
      const share = (1 - Math.cos((Math.PI * step) / steps)) / 2;
      this.at = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      await this.editor.page.mouse.move(this.at.x, this.at.y);
      await this.frame(step < steps ? 7 : rest);
    }
  }

  async click(at: Point, clickCount = 1) {
    await this.glide(at);
    await this.editor.page.mouse.click(at.x, at.y, { clickCount });
    await this.frame(30);
  }

  async press(button: Locator) {
    const { x, y, width, height } = (await button.boundingBox())!;
    await this.click({ x: x + width / 2, y: y + height / 2 });
  }

  async stroke([first, ...rest]: readonly Point[]) {
    await this.glide(first);
    await this.editor.page.mouse.down();
    for (const at of rest) await this.glide(at, 1, 7);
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
  return preview;
}

/** A star is being typed, and its last row has a typo. */
async function typing(editor: Editor) {
  const preview = await openBeside(editor, 'star.asc', STAR);
  await editor.execute('workbench.action.focusFirstEditorGroup');
  await editor.page.keyboard.press('Control+End');
  await editor.type('10. 35, 30');
  await editor.page.locator('.squiggly-error').first().waitFor();
  await preview.frame.getByText('10 vertices').waitFor();
  await editor.page.keyboard.press('Home');
  await editor.page.keyboard.press('ArrowRight');
  await editor.page.keyboard.press('ArrowRight');
  await editor.execute('editor.action.showHover');
  await editor.page.locator('.monaco-hover').getByText('"10, 35, 30"').waitFor();
  await saveStill(editor, 'typing.png');
}

async function saveStill(editor: Editor, name: string) {
  await shoot(editor, join(FRAMES, name));
  magick(join(FRAMES, name), '-strip', '-quality', '95', join(PICTURES, name));
}

async function stills(editor: Editor) {
  const save = (name: string) => saveStill(editor, name);
  await typing(editor);

  await editor.closeAll();
  const imported = new ImportDriver(editor);
  await imported.import('sail-boat.svg', readFileSync(require.resolve('@mdi/svg/svg/sail-boat.svg')));
  await imported.describes(/alone/);
  await editor.execute('notifications.clearAll');
  await save('import.png');

  await editor.closeAll();
  await editor.evaluate(
    (vscode, path) => vscode.commands.executeCommand('jigwin.showGallery', vscode.Uri.file(path)),
    join(ROOT, 'examples'),
  );
  await editor
    .preview()
    .getByText(/^\d+ templates/)
    .waitFor();
  for (const name of ['Cat', 'Duck', 'Rabbit'])
    await editor
      .preview()
      .getByRole('option', { name })
      .click({ modifiers: ['Control'] });
  await save('gallery.png');
}

/** From an empty file to a fish: half of it with the smooth pen, a fin by Redraw, and a tab. */
async function animation(editor: Editor) {
  const preview = await openBeside(editor, 'fish.asc', '');
  await preview.button('Draw with the pen').click();
  for (const name of ['Smooth', 'Mirror top and bottom']) await preview.pickTool(name);
  const sheet = await preview.places();
  const film = new Film(editor, sheet(-0.3, 0.1));
  await film.frame(60);
  await film.click(sheet(-0.45, 0));
  await film.click(sheet(-0.3, -0.2));
  await film.click(sheet(-0.02, -0.25));
  await film.click(sheet(0.24, -0.09), 2);
  await film.click(sheet(0.44, -0.25), 2);
  await film.click(sheet(0.38, 0));
  await film.press(preview.button('Close'));
  await preview.describes(/eight neighbours/);
  await film.frame(90);

  await film.press(preview.button('Mirror top and bottom'));
  await film.press(preview.button('Piece'));
  await film.press(preview.button('Redraw a stretch'));
  await preview.describes(/alone/);
  const { x, y, width, height } = await preview.pieceBox();
  const on = ([across, down]: number[]) => ({ x: x + across * width, y: y + down * height });
  const vertices = preview.frame.getByText(/^\d+ vertices$/);
  const before = await vertices.textContent();
  await film.stroke(FIN.map(on));
  await vertices.filter({ hasNotText: before! }).waitFor();
  await film.frame(70);

  await film.press(preview.button('Select and move vertices'));
  const fish = await preview.pieceBox();
  const belly = (across: number, down: number) => ({
    x: fish.x + across * fish.width,
    y: fish.y + fish.height + down,
  });
  await editor.page.keyboard.down('Shift');
  await film.stroke([belly(0.2, 25), belly(0.33, 5), belly(0.45, -15), belly(0.58, -35)]);
  await editor.page.keyboard.up('Shift');
  await film.press(preview.button('Smooth, add a tab and more'));
  await film.press(preview.frame.getByRole('menuitem', { name: 'Add Tab' }));
  await eventually(async () => assert.notDeepEqual(await preview.pieceBox(), fish));
  await film.frame(70);
  await editor.page.keyboard.press('Escape');
  await film.press(preview.button('Neighbours'));
  await preview.describes(/eight neighbours/);
  await film.frame(300);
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

/** Writes media/screenshots/gift.png: exported puzzles of the starters and the default picture. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { ROOT } from '../../scripts/vsix';
import { launchChromium } from '../editor/harness/browser';
import { dragsHome } from '../pages/game/solver';
import { PHONE, PuzzleDriver } from './puzzle-driver';

function render(names: string, grid: string): string {
  const output = join(ROOT, `out/gift-${grid}.html`);
  const templates = names.split(' ').map((name) => `examples/${name}.asc`);
  const args = ['dist/jigwin.js', 'render', ...templates, '--grid', grid, '-o', output];
  assert.equal(spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status, 0);
  return output;
}

async function afterMoves(browser: Browser, device: BrowserContextOptions, path: string, moves: number) {
  const context = await browser.newContext({ ...device, reducedMotion: 'reduce' });
  await context.addInitScript('Math.random = () => 0.3');
  const puzzle = await PuzzleDriver.open(context, path);
  const twin = await puzzle.twin();
  for (const { from, to } of dragsHome(twin)) {
    if (moves-- === 0) break;
    await puzzle.dragWithMouse(from, to);
    twin.press(from);
    twin.move(to);
    twin.release();
  }
  await puzzle.settled();
  const shot = await puzzle.page.screenshot();
  await context.close();
  return `<img src="data:image/png;base64,${shot.toString('base64')}" style="height: 680px; border-radius: 14px">`;
}

async function main() {
  mkdirSync(join(ROOT, 'out'), { recursive: true });
  const browser = await launchChromium();
  try {
    const desktop = { viewport: { width: 1040, height: 680 } };
    const shots = [
      await afterMoves(browser, desktop, render('cat duck butterfly rabbit fish heart', '9x6'), 30),
      await afterMoves(browser, PHONE, render('cat duck butterfly rabbit', '6x6'), 36),
    ];
    const page = await browser.newPage({ viewport: { width: 1420, height: 680 } });
    await page.setContent(`<body style="display: flex; gap: 20px; margin: 0">${shots.join('')}</body>`);
    await page.screenshot({ path: join(ROOT, 'media/screenshots/gift.png'), omitBackground: true });
  } finally {
    await browser.close();
  }
}

void main();

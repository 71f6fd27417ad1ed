/** Writes media/screenshots/gift.png: exported puzzles of the starters and the default picture. */
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { ROOT } from '../../scripts/vsix';
import { jigwin } from '../cli/jigwin';
import { launchChromium } from '../editor/harness/browser';
import { PHONE, PuzzleDriver } from './puzzle-driver';

function render(names: string, grid: string): string {
  const [puzzle, output] = ['jigsaw', 'html'].map((suffix) => join(ROOT, `out/gift-${grid}.${suffix}`));
  const run = (...args) => assert.equal(jigwin(['render', ...args, '--force'], { cwd: ROOT }).status, 0);
  run(...names.split(' ').map((name) => `examples/${name}.asc`), '--grid', grid, '-o', puzzle);
  const greeting = { title: 'For Oma', message: 'Happy 80th birthday!', cornerRadius: 0.25 };
  writeFileSync(puzzle, JSON.stringify({ ...JSON.parse(readFileSync(puzzle, 'utf8')), ...greeting }));
  run(puzzle, '-o', output);
  return output;
}

async function afterMoves(browser: Browser, device: BrowserContextOptions, path: string, moves: number) {
  const context = await browser.newContext({ ...device, reducedMotion: 'reduce' });
  await context.addInitScript('Math.random = () => 0.3');
  const puzzle = await PuzzleDriver.open(context, path);
  await puzzle.play('mouse', moves);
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
      await afterMoves(browser, PHONE, render('cat duck butterfly rabbit', '6x6'), Infinity),
    ];
    const page = await browser.newPage({ viewport: { width: 1420, height: 680 } });
    await page.setContent(`<body style="display: flex; gap: 20px; margin: 0">${shots.join('')}</body>`);
    await page.screenshot({ path: join(ROOT, 'media/screenshots/gift.png'), omitBackground: true });
  } finally {
    await browser.close();
  }
}

void main();

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, jigwin, runJigwin } from './jigwin';

export const example = (name) => readFileSync(join(__dirname, `../../examples/${name}.asc`));
export const CAT = example('cat');

/** Runs in a folder that has `a.asc` and the given files. With `options`, in a process of its own. */
export async function render(args, files = {}, options = undefined) {
  const cwd = folderWith({ 'a.asc': CAT, ...files });
  const before = readdirSync(cwd);
  const again = (more) => (options ? jigwin : runJigwin)(['render', ...more.split(' ')], { cwd, ...options });
  const result = await again(args);
  const written = readdirSync(cwd).filter((name) => !before.includes(name));
  return { ...result, cwd, again, written, read: (name = written[0]) => readFileSync(join(cwd, name)) };
}

export async function output(args, files) {
  const { status, stderr, read } = await render(args, files);
  assert.deepEqual([status, stderr], [0, '']);
  return read();
}

export function assertRefused(result, status, message) {
  assert.deepEqual([result.status, result.stdout, result.written ?? []], [status, '', []]);
  assert.match(result.stderr, message);
  assert.doesNotMatch(result.stderr, /\n\s+at /);
}

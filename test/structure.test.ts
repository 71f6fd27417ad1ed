/** What docs/architecture.md says of the source as a whole, and no rule of ESLint can see. */
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '..');
const FOLDERS = ['core', 'system', 'import', 'export', 'server', 'cli', 'client', 'pages'];

const sources = new Map(
  FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, String(name))),
  )
    .filter((path) => path.endsWith('.ts'))
    .map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]),
);

describe('the source', () => {
  it('declares no type name twice', () => {
    const places = new Map<string, string[]>();
    for (const [path, text] of sources)
      for (const [, name] of text.matchAll(
        /^(?:export )?(?:abstract )?(?:interface|type|class|enum) (\w+)/gm,
      ))
        places.set(name, [...(places.get(name) ?? []), path]);
    assert.ok(places.has('Template'));
    assert.deepEqual(
      [...places].filter(([, paths]) => paths.length > 1),
      [],
    );
  });

  it('has no circle of imports, not even of types', () => {
    const circles: string[] = [];
    const done = new Set<string>();
    const visit = (path: string, trail: string[]) => {
      if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(' → '));
      if (trail.includes(path) || done.has(path)) return;
      for (const [, target] of sources.get(path)?.matchAll(/(?:from |import\()'(\.[^']*)'/g) ?? [])
        visit(join(dirname(path), `${target}.ts`), [...trail, path]);
      done.add(path);
    };
    for (const path of sources.keys()) visit(path, []);
    assert.deepEqual(circles, []);
  });
});

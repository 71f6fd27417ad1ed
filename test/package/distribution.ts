/** npm run test:package. Apart from `npm test`, since installing from git needs git and the registry. */
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PackageManager, listFiles } from '@vscode/vsce';
import manifest from '../../package.json';
import { ROOT, VSIX, packageVsix } from '../../scripts/vsix';
import { folderWith } from '../cli/jigwin';

const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v5H1z"/></svg>';

const shell = (command: string, cwd: string) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

describe('the VSIX', () => {
  it('holds only what runs, and all that the manifest names', async () => {
    const files = await listFiles({ cwd: ROOT, packageManager: PackageManager.None });
    const named = JSON.stringify({ ...manifest, scripts: [], files: [] }).match(
      /(dist|media|syntaxes)\/[\w./-]+/g,
    );
    const loaded = [
      'gallery.css',
      'gallery.js',
      'language-server.js',
      'lodepng.wasm',
      'magick.wasm',
      'picture-worker.js',
      'preview.css',
      'preview.js',
      'puzzle.css',
      'puzzle.js',
      'resvg.wasm',
      'server-worker.js',
      'standalone.css',
      'standalone.js',
    ];
    for (const library of readdirSync(join(ROOT, 'dist', 'libraries'))) loaded.push(`libraries/${library}`);
    const papers = ['LICENSE', 'README.md', 'CHANGELOG.md', 'dist/licenses.txt', 'package.json'];
    assert.deepEqual(
      new Set(files),
      new Set([...named!, ...loaded.map((name) => `dist/${name}`), 'media/icons/preview.svg', ...papers]),
    );
  });

  it('is under 8 MB, of which ImageMagick takes 5', async () => {
    await packageVsix();
    assert.ok(statSync(VSIX).size < 8_000_000);
  });

  it('has the licences of what is bundled, and of nothing else', () => {
    const licenses = readFileSync(join(ROOT, 'dist', 'licenses.txt'), 'utf8');
    for (const name of [
      '@resvg/resvg-wasm',
      'robust-predicates',
      'vscode-languageclient',
      'vscode-languageserver',
    ]) {
      assert.match(licenses, new RegExp(`^${name} \\d`, 'm'));
    }
    assert.doesNotMatch(licenses, /^(@mdi\/svg|jsts|mocha) /m);
  });
});

describe('the command, installed outside the checkout', () => {
  function installAndUse(source: string) {
    const cwd = folderWith({ 'package.json': '{}', 'my drawing.svg': DRAWING });
    shell(`npm install --no-audit --no-fund --prefer-offline "${source}"`, cwd);
    const jigwin = join(cwd, 'node_modules', '.bin', 'jigwin');
    shell(`"${jigwin}" import "my drawing.svg" -o piece.asc`, cwd);
    const { files } = JSON.parse(shell(`"${jigwin}" check --json piece.asc`, cwd));
    assert.deepEqual([files[0].vertices, files[0].diagnostics], [4, []]);
    shell(`"${jigwin}" render piece.asc -o piece.png`, cwd);
    assert.equal(readFileSync(join(cwd, 'piece.png')).toString('latin1', 1, 4), 'PNG');
    shell(`"${jigwin}" import --text "Zoe 7" -o word.asc`, cwd);
    shell(`"${jigwin}" render piece.asc word.asc --picture piece.png -o gift.html`, cwd);
    assert.match(readFileSync(join(cwd, 'gift.html'), 'utf8'), /Zoe 7/);
  }

  it("imports, checks and renders from npm pack's tarball", () => {
    const folder = folderWith();
    shell(`npm pack --pack-destination "${folder}"`, ROOT);
    installAndUse(join(folder, readdirSync(folder)[0]));
  });

  it('does so from a git URL', () => {
    installAndUse(`git+${pathToFileURL(ROOT)}#${shell('git rev-parse HEAD', ROOT).trim()}`);
  });
});

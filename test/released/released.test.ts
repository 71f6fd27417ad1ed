/** What each release promised. Its folder holds files that it wrote, and what it declared and said of them. */
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contributes } from '../../package.json';
import { folderWith, runJigwin } from '../cli/jigwin';
import first from './0.1.0/release.json';
import second from './0.2.0/release.json';

const MISNUMBERED = 'Corners: 1,2,3,4\n1,0,0\n22,1,0\n3,1,1\n4,0,1\n';
const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v5H1z"/></svg>';

/** Each call with its exit code, run in turn in one folder. */
const RELEASES = {
  '0.1.0': {
    ...first,
    calls: [
      [0, '--version'],
      [1, 'check --strict bad.asc'],
      [2, 'check missing.asc'],
      [0, 'fix --dry-run bad.asc'],
      [0, 'format --check fixed.asc'],
      [0, 'new heart --output square.asc --force'],
      [2, 'new -o square.asc'],
      [0, 'render starter.asc -o a.png --view piece --size 60'],
      [0, 'render starter.asc --output a.svg --grid 3x4 --picture a.png'],
      [1, 'render bad.asc -o b.png'],
      [
        0,
        'import drawing.svg --output square.asc --title T --author A --max-vertices 9 --join 5 --threshold 40 --force',
      ],
      [1, 'install bad.asc --to Pieces --force'],
      [0, 'install bad.asc --to Pieces --force --allow-errors'],
    ],
  },
  '0.2.0': {
    ...second,
    calls: [
      [0, 'import drawing.svg -o a.asc --crop 0,0,9,9 --keep 4,4 --drop 0.5,8 --holes open --min-width 3'],
      [0, 'import drawing.svg --split -o Pieces'],
      [0, 'import points.csv --y-up -o -'],
      [0, 'import --text Oma -o oma.asc'],
      [0, 'import starter.svg -o again.asc'],
      [0, 'render starter.asc oma.asc --grid 9x9 --fun 3 --seed 2 -o gift.html'],
      [0, 'render starter.asc --cut 300 -o cuts.dxf'],
      [0, 'render starter.asc --cut 300 -o cuts.svg'],
      [0, 'render starter.asc --cut 200 -o cuts.svg'],
    ],
  },
};

for (const [version, release] of Object.entries(RELEASES)) {
  describe(`release ${version}`, () => {
    const folder = join(__dirname, version);
    let cwd: string;
    const read = (name: string) => readFileSync(join(cwd, name));
    const run = (line: string) => runJigwin(line.split(' '), { cwd });
    const names = release.files.map(({ path }) => path).join(' ');

    beforeEach(() => {
      cwd = folderWith({
        'bad.asc': MISNUMBERED,
        'drawing.svg': DRAWING,
        'points.csv': 'x,y\n0,0\n4,0\n4,3\n0,3\n',
        'Pieces/bad.asc': 'old',
      });
      cpSync(folder, cwd, { recursive: true });
    });

    it('has its commands and settings declared, with the same defaults', () => {
      const commands = contributes.commands.map(({ command }) => command);
      assert.deepEqual(
        release.commands.filter((command) => !commands.includes(command)),
        [],
      );
      const settings = Object.assign({}, ...contributes.configuration.map(({ properties }) => properties));
      for (const [name, value] of Object.entries(release.settings))
        assert.equal(settings[name]?.default, value, name);
    });

    it('has its rule codes', async () => {
      const codes = Object.keys(release.settings).flatMap(
        (name) => /^jigwin\.rules\.(.*)/.exec(name)?.[1] ?? [],
      );
      assert.equal(
        (await run(`check ${codes.map((code) => `--rule ${code}=off`).join(' ')} bad.asc`)).status,
        0,
      );
    });

    it('has its flags and exit codes', async () => {
      for (const [status, line] of release.calls) assert.equal((await run(line)).status, status, line);
    });

    it('has its JSON fields', async () => {
      const [{ message, ...place }] = JSON.parse(
        (await run('check --json bad.asc')).stdout,
      ).files[0].diagnostics.filter(({ code }) => code === 'id-sequence');
      assert.match(message, /22/);
      assert.deepEqual(place, {
        code: 'id-sequence',
        severity: 'error',
        line: 3,
        column: 1,
        endLine: 3,
        endColumn: 3,
      });
      await run('render square.asc -o a.json --size 300');
      const { width, height, pieces } = JSON.parse(String(read('a.json')));
      const { row, column, fun, points } = pieces[4];
      assert.deepEqual(
        [width, height, pieces.length, row, column, fun, points.length],
        [300, 300, 9, 1, 1, true, 4],
      );
    });

    it('has its files read as it read them', async () => {
      const { files } = JSON.parse((await run(`check --json ${names}`)).stdout);
      const said = files.map(({ path, title, author, corners, vertices, diagnostics }) => {
        return { path, title, author, corners, vertices, codes: diagnostics.map(({ code }) => code) };
      });
      assert.deepEqual(said, release.files);
    });

    it('has its files left byte for byte by fix and format', async () => {
      assert.deepEqual([(await run(`fix ${names}`)).status, (await run(`format ${names}`)).status], [0, 0]);
      for (const { path } of release.files)
        assert.deepEqual(read(path), readFileSync(join(folder, path)), path);
    });
  });
}

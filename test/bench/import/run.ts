/** npm run bench:import -- [FOLDER] [--count N]: imports evenly spaced icons and judges the pieces. */
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { isSimple } from '../../oracle';
import { pointsIn } from '../../import/importing';
import { narrowestOnBoard } from '../../sturdiness';
import { folderWith, jigwin } from '../../cli/jigwin';
import { contactSheet } from './contact-sheet';
import { GOAL, judge, likeness } from './judge';
import { loadResvg } from '../../resvg';

/** Names in one call, as Windows limits a command's length. */
const BATCH = 100;

/** In cells. */
const THIN = 0.03;
const LIKENESS = 0.85;
const SHEET = join(__dirname, '../../../out/import-contact-sheet.html');

function evenlySpaced(items, wanted) {
  const count = Math.min(wanted, items.length);
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}

function importAll(folder, names, flags = []) {
  const output = folderWith();
  for (let start = 0; start < names.length; start += BATCH) {
    const { stderr } = jigwin(
      ['import', '-o', output, ...flags, '--', ...names.slice(start, start + BATCH)],
      {
        cwd: folder,
      },
    );
    for (const line of stderr.split('\n')) if (line.startsWith('jigwin:')) console.log(line);
  }
  const { files } = JSON.parse(jigwin(['check', '--json', output]).stdout);
  return names.map((name) => {
    const svg = readFileSync(join(folder, name), 'utf8');
    const path = join(output, name.replace(/svg$/, 'asc'));
    const points = existsSync(path) ? pointsIn(readFileSync(path, 'latin1')) : [];
    const report = files.find((file) => basename(file.path) === basename(path));
    const isClean = report?.diagnostics.every(({ severity }) => severity === 'info') && isSimple(points);
    const corners = report?.corners ?? [];
    const widths = isClean
      ? narrowestOnBoard({ points, corners: corners.map((id) => id - 1) })
      : { own: 0, all: 0 };
    return { name, svg, points, corners, isClean, widths };
  });
}

function share(measure, results, passes, goal) {
  const passed = results.filter(passes).length;
  const percent = results.length > 0 ? (100 * passed) / results.length : 100;
  const result = `${passed} of ${results.length} (${percent.toFixed(1)}%)`;
  return { measure, result, goal: goal ? `${goal}%` : '', met: percent >= goal };
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { count: { type: 'string', default: '500' } },
    allowPositionals: true,
  });
  const [folder = join(dirname(require.resolve('@mdi/svg/package.json')), 'svg')] = positionals;
  const icons = readdirSync(folder).filter((name) => name.endsWith('.svg'));
  const names = evenlySpaced(icons.sort(), Number(values.count));
  await loadResvg();

  const results = importAll(folder, names).map((piece) => ({ ...piece, ...judge(piece.svg, piece.points) }));
  const thickened = importAll(folder, names, ['--min-width', '3']).map((piece, i) => ({
    ...piece,
    likeness: likeness(piece.svg, piece.points, results[i].points),
  }));
  const isSturdy = ({ widths }) => widths.all >= THIN;
  const ofKind = (wanted) => results.filter(({ kind }) => kind === wanted);
  const rows = [
    share('Clean template', results, ({ isClean }) => isClean, 99),
    share('One part: IoU 0.97', ofKind('one'), ({ score }) => score >= GOAL, 95),
    share('Close parts: 97% kept, 97% inside', ofKind('close'), ({ score }) => score >= GOAL, 90),
    share(
      '  inside the closing alone',
      ofKind('close'),
      ({ kept, insideDisc }) => Math.min(kept, insideDisc) >= GOAL,
      0,
    ),
    share('No thin part', results, isSturdy, 0),
    share('  with --min-width 3', thickened, isSturdy, 95),
    share(
      `  and an IoU of ${LIKENESS} with itself`,
      thickened,
      (piece) => isSturdy(piece) && piece.likeness >= LIKENESS,
      95,
    ),
    share(
      'Sturdy, and pinches no neighbour',
      results.filter(({ widths }) => widths.own >= THIN),
      isSturdy,
      99,
    ),
  ];
  for (const { measure, result, goal, met } of rows) {
    console.log(measure.padEnd(36) + result.padEnd(22) + (goal && `${met ? 'meets' : 'MISSES'} ${goal}`));
  }

  results.sort((a, b) => Number(a.isClean ?? false) - Number(b.isClean ?? false) || a.score - b.score);
  mkdirSync(dirname(SHEET), { recursive: true });
  writeFileSync(SHEET, contactSheet(results));
  console.log(`Contact sheet, the worst first: ${SHEET}`);
  if (rows.some(({ met }) => !met)) process.exitCode = 1;
}

void main();

/** `npm run bench [-- NAME...]`: runs all benchmarks or those named, and prints a Markdown table. */
import { cpus } from 'node:os';
import type { Row } from './measure';

/** Each module checks that both sides give the right answer before it times them. */
const BENCHES: Record<string, () => Promise<{ run(): Promise<Row[]> }>> = {
  keystroke: () => import('./keystroke'),
  'long-work': () => import('./long-work'),
  crossings: () => import('./crossings'),
  'pixel-map': () => import('./pixel-map'),
  dragging: () => import('./dragging'),
  play: () => import('./play'),
  cutting: () => import('./cutting'),
  'puzzle-drag': () => import('./puzzle-drag'),
  editor: () => import('./editor'),
  activation: () => import('./activation'),
  'start-up': () => import('./start-up'),
  retrace: () => import('./retrace'),
  importing: () => import('./importing'),
  'import-command': () => import('./import-command'),
  'large-photo': () => import('./large-photo'),
  cutout: () => import('./cutout/compare'),
  growth: () => import('./growth'),
};

function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumSignificantDigits: 3 });
}

function ratioOf(ours: number, peer: number): string {
  if (ours === 0) return 'none';
  return ours < peer ? `${figure(peer / ours)}× less` : `${figure(ours / peer)}× as much`;
}

function isMissed({ ours, peer, reach }: Row): boolean {
  return !!peer && !!reach && !(ours <= reach.ratio * peer.value);
}

function cellsOf(row: Row): string[] {
  const { work, unit, ours, peer, reach } = row;
  const own = [work, `${figure(ours)} ${unit}`];
  if (!peer) return [...own, '', '', ''];
  return [
    ...own,
    `${peer.name}: ${figure(peer.value)} ${unit}`,
    ratioOf(ours, peer.value),
    reach ? `${reach.words}: ${isMissed(row) ? 'MISSED' : 'met'}` : '',
  ];
}

function table(rows: readonly Row[]): string {
  const head = ['Work', 'Jigwin', 'Peer', 'Ratio', 'Reach'];
  const body = rows.map(cellsOf);
  const widths = head.map((title, column) =>
    Math.max(title.length, ...body.map((row) => row[column].length)),
  );
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

async function main(names: string[]): Promise<number> {
  const unknown = names.filter((name) => !Object.hasOwn(BENCHES, name));
  if (unknown.length > 0) {
    console.error(
      `No benchmark is named ${unknown.join(' or ')}. There are: ${Object.keys(BENCHES).join(', ')}.`,
    );
    return 2;
  }
  const rows: Row[] = [];
  for (const name of names.length > 0 ? names : Object.keys(BENCHES)) {
    console.error(`Measuring ${name}…`);
    rows.push(...(await (await BENCHES[name]()).run()));
  }
  console.log(`\nNode ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n\n${table(rows)}`);
  return rows.some(isMissed) ? 1 : 0;
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));

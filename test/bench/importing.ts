/** Import as the editor does it, in a worker of its own, and the memory that the command needs. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boundingBox } from '../../core/geometry/polygon';
import { PictureWorker } from '../../pictures/picture-worker';
import { JIGWIN, folderWith } from '../cli/jigwin';
import { DIST, INPUTS, pointsIn } from '../pictures/importing';
import { jpeg, svg } from '../pictures/samples';
import { faster, interleavedMedians, median, within } from './measure';
import type { Row } from './measure';
import { MEMORY_PROBE, peakMegabytes } from './memory';

const ROUNDS = 5;
const MEMORY_LIMIT = 400;

/** The values that each slider passes as it is dragged. */
const DRAGS = {
  maxVertices: [180, 150, 120, 90, 60, 30],
  join: [10, 8, 6, 14, 16, 18],
  threshold: [20, 25, 30, 35, 40, 45],
  minWidth: [1, 2, 3, 4, 5, 6],
};

const DRAWINGS = {
  'an icon in parts': require.resolve('@mdi/svg/svg/sail-boat.svg'),
  'a photo of a sketch': join(INPUTS, 'sheet-on-a-table.jpg'),
};

async function timed(work: Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work;
  return performance.now() - start;
}

async function movedControls(name: string, path: string): Promise<Row[]> {
  const first: number[] = [];
  const moves = Object.keys(DRAGS).map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    const worker = new PictureWorker({ folder: DIST });
    const drawing = worker.open({ bytes: readFileSync(path), fileName: '' });
    first.push(await timed(drawing.trace()));
    for (const [index, [setting, values]] of Object.entries(DRAGS).entries()) {
      for (const value of values) moves[index].push(await timed(drawing.trace({ [setting]: value })));
    }
    worker.dispose();
  }
  return Object.keys(DRAGS).map((setting, index) => ({
    work: `Moving \`${setting}\` on ${name}`,
    unit: 'ms',
    ours: median(moves[index]),
    peer: { name: 'The first trace', value: median(first) },
    reach: faster(5),
  }));
}

/** Twelve discs, each with a shadow of its own over the whole page, as design programs write them. */
async function shadows(): Promise<Row> {
  const filter =
    '<filter id="f" x="0" y="0" width="20" height="20" filterUnits="userSpaceOnUse"><feOffset in="SourceAlpha" dy=".2"/>' +
    '<feGaussianBlur stdDeviation=".3"/><feBlend in="SourceGraphic"/></filter>';
  const trace = (style: string) => async (): Promise<void> => {
    const discs = Array.from({ length: 12 }, (_, i) => `<circle cx="${7 + i / 2}" cy="10" r="2" ${style}/>`);
    const worker = new PictureWorker({ folder: DIST });
    const { pieces } = await worker.open({ bytes: svg(filter + discs.join('')), fileName: '' }).trace();
    worker.dispose();
    assert.ok(Math.abs(boundingBox(pieces[0].shape.points).bottom - 12) < 0.1);
  };
  const contenders = { ours: trace('filter="url(#f)"'), peer: trace('') };
  const { ours, peer } = await interleavedMedians(contenders, { rounds: ROUNDS, warmUp: 1 });
  return {
    work: 'Importing an SVG with drop shadows',
    unit: 'ms',
    ours,
    peer: { name: 'Without them', value: peer },
    reach: within(1.5),
  };
}

function largePhoto(): Row[] {
  const [width, height] = [8000, 6000];
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const level = (Math.hypot(x - 4000, y - 3000) < 2000 ? 40 : 220) + ((x * 7 + y * 13) % 23);
    data.fill(level, 4 * pixel, 4 * pixel + 3);
  }
  const cwd = folderWith({ 'photo.jpg': jpeg({ width, height, data }) });
  return [[], ['--crop', '1500,500,5000,5000']].map((flags) => {
    const args = ['--require', MEMORY_PROBE, JIGWIN, 'import', 'photo.jpg', '-o', '-', ...flags];
    const { stdout, stderr, pid } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    assert.ok(Math.abs(boundingBox(pointsIn(stdout)).left - 2000) < 20, stderr);
    return {
      work: `Importing a 48-megapixel JPEG${flags.length > 0 ? ', with a box' : ''}`,
      unit: 'MB',
      ours: peakMegabytes(pid),
      peer: { name: 'The limit', value: MEMORY_LIMIT },
      reach: within(1),
    };
  });
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, path] of Object.entries(DRAWINGS)) rows.push(...(await movedControls(name, path)));
  return [...rows, await shadows(), ...largePhoto()];
}

/** Import as the editor does it, in a worker of its own, and the memory that the command needs. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { boundingBox } from '../../core/geometry/polygon';
import { PictureWorker } from '../../pictures/picture-worker';
import { JIGWIN, folderWith } from '../cli/jigwin';
import { DIST, pointsIn } from '../pictures/importing';
import { jpeg, svg } from '../pictures/samples';
import { interleavedMedians, within } from './measure';
import type { Row } from './measure';
import { MEMORY_PROBE, peakMegabytes } from './memory';

const ROUNDS = 5;
const MEMORY_LIMIT = 400;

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
  return [await shadows(), ...largePhoto()];
}

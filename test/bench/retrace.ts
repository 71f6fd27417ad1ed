import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PictureWorker } from '../../import/picture-worker';
import { DIST, INPUTS } from '../import/importing';
import { faster, median } from './measure';
import type { Row } from './measure';

const DRAWINGS = {
  'an icon in three parts': require.resolve('@mdi/svg/svg/sail-boat.svg'),
  'a photo of a sketch': join(INPUTS, 'sheet-on-a-table.jpg'),
};

/** The values that each control is dragged through. */
const CONTROLS = {
  Detail: { maxVertices: [150, 100, 60, 40, 20] },
  Joining: { join: [13, 14, 15, 16, 17] },
  Threshold: { threshold: [30, 35, 40, 45, 55] },
  'Min. width': { minWidth: [1, 2, 3, 4, 5] },
};
const ROUNDS = 5;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** As in the editor: the first trace starts a worker and reads the file, and the controls then use both. */
async function measure(name, path): Promise<Row[]> {
  const first = [];
  const moves = Object.fromEntries(Object.keys(CONTROLS).map((control) => [control, []]));
  for (let round = 0; round < ROUNDS; round++) {
    const worker = new PictureWorker({ folder: DIST });
    const drawing = worker.open({ bytes: readFileSync(path), fileName: path });
    first.push(await timed(() => drawing.trace()));
    for (const [control, setting] of Object.entries(CONTROLS)) {
      const [[key, values]] = Object.entries(setting);
      for (const value of values) moves[control].push(await timed(() => drawing.trace({ [key]: value })));
    }
    worker.dispose();
  }
  return Object.entries(moves).map(([control, times]) => ({
    work: `${control} moved, for ${name}`,
    unit: 'ms',
    ours: median(times),
    peer: { name: 'The first trace', value: median(first) },
    reach: faster(5),
  }));
}

export async function run(): Promise<Row[]> {
  const rows = [];
  for (const [name, path] of Object.entries(DRAWINGS)) rows.push(...(await measure(name, path)));
  return rows;
}

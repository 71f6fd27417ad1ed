/** Import as the editor does it, in a worker of its own. */
import assert from 'node:assert/strict';
import { boundingBox } from '../../core/geometry/polygon';
import { PictureWorker } from '../../import/picture-worker';
import { DIST } from '../import/importing';
import { svg } from '../import/samples';
import { interleavedMedians, within } from './measure';
import type { Row } from './measure';

const ROUNDS = 5;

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

export async function run(): Promise<Row[]> {
  return [await shadows()];
}

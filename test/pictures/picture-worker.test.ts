import assert from 'node:assert/strict';
import { PictureWorker } from '../../pictures/picture-worker';
import { DIST } from './importing';
import { ENDLESS_SVG, svg } from './samples';

const quick = { bytes: svg('<circle r="9"/>'), fileName: 'quick.svg' };
const endless = { bytes: ENDLESS_SVG, fileName: 'endless.svg' };

describe('PictureWorker', () => {
  it('ends a drawing that takes too long', async () => {
    const worker = new PictureWorker({ folder: DIST, limitSeconds: 0.5 });
    await assert.rejects(worker.import(endless), /took over 0.5 seconds/);
  });

  it('can be cancelled, and then does the next job', async () => {
    const worker = new PictureWorker({ folder: DIST });
    await worker.import(quick);
    const cancel = new AbortController();
    const [first, second] = [worker.import(endless, cancel.signal), worker.import(quick)];
    setImmediate(() => cancel.abort());
    await assert.rejects(first, { name: 'AbortError' });
    assert.match((await second).text, /Title: Quick/);
  });
});

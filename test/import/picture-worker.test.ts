import assert from 'node:assert/strict';
import { PictureWorker } from '../../import/picture-worker';
import { folderWith } from '../cli/jigwin';
import { DIST } from './importing';
import { ENDLESS_SVG, svg } from './samples';

const quick = { bytes: svg('<circle r="9"/>'), fileName: 'quick.svg' };
const endless = { bytes: ENDLESS_SVG, fileName: 'endless.svg' };

describe('PictureWorker', () => {
  it('ends a drawing that takes too long', async () => {
    const worker = new PictureWorker({ folder: DIST, limitSeconds: 0.5 });
    await assert.rejects(worker.open(endless).trace(), /too much work.*Remove its filters/);
  });

  it('does not count the time in which a job only waits, as on a busy machine', async () => {
    const script = `const { parentPort } = require('node:worker_threads');
      parentPort.on('message', () => setTimeout(() => parentPort.postMessage({ result: 'done' }), 1200));`;
    const worker = new PictureWorker({
      folder: folderWith({ 'picture-worker.js': script }),
      limitSeconds: 0.5,
    });
    assert.equal(await worker.open(quick).trace(), 'done');
  });

  it('can be cancelled, and then does the next job', async () => {
    const worker = new PictureWorker({ folder: DIST });
    await worker.open(quick).trace();
    const cancel = new AbortController();
    const [first, second] = [worker.open(endless).trace({}, cancel.signal), worker.open(quick).trace()];
    setImmediate(() => cancel.abort());
    await assert.rejects(first, { name: 'AbortError' });
    assert.match((await second).pieces[0].text, /Title: Quick/);
  });
});

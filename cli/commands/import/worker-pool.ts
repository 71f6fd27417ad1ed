import { availableParallelism, freemem } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { PictureWorker } from '../../../import/picture-worker';

/** What a worker may need for a picture of the largest size. */
const BYTES_PER_WORKER = 512 * 2 ** 20;

/** Does the work for each item, on as many cores as the memory allows. The results are in the items' order. */
export function mapOnWorkers<Item, Result>(
  items: readonly Item[],
  work: (item: Item, worker: PictureWorker) => Promise<Result>,
): Promise<Result>[] {
  // By default V8 spends longer optimising the WebAssembly decoders than a small drawing spends in them. A thread
  // that starts after a flag has changed cannot use Node's cache of its own code, so this waits for the first.
  process.once('worker', (thread) =>
    thread.once('online', () => setFlagsFromString('--wasm-tiering-budget=200000000')),
  );
  const count = Math.max(1, Math.min(availableParallelism(), Math.floor(freemem() / BYTES_PER_WORKER)));
  const waiting: ((worker: PictureWorker) => void)[] = [];
  return items.map((item, index) => {
    const turn = new Promise<PictureWorker>((resolve) => {
      if (index < count) resolve(new PictureWorker());
      else waiting.push(resolve);
    });
    const result = turn.then((worker) =>
      work(item, worker).finally(() => {
        const next = waiting.shift();
        if (next) next(worker);
        else worker.dispose();
      }),
    );
    // The caller awaits the results in order, so a later one may be rejected before it has a handler.
    result.catch(() => undefined);
    return result;
  });
}

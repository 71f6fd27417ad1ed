import assert from 'node:assert/strict';
import { withOrderedWrites } from '../../../client/global-state';
import { useEditor } from '../harness/editor';

describe('the global state', () => {
  const editor = useEditor({});

  it('loses none of many changes in quick succession', async () => {
    const stored = await editor.evaluate(async (_vscode, source, { globalState }) => {
      const state = eval(`(${source})`)(globalState);
      const writes = [];
      for (let i = 0; i < 500; i++) {
        writes.push(
          state.update('count', state.get('count', 0) + 1),
          state.update(`key ${i - 1}`, undefined),
        );
        writes.push(state.update(`key ${i}`, i));
        await new Promise((resolve) => setTimeout(resolve));
      }
      await Promise.all(writes);
      return [globalState.get('count'), state.keys()];
    }, String(withOrderedWrites));
    assert.deepEqual(stored, [500, ['count', 'key 499']]);
  });
});

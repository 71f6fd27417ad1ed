import assert from 'node:assert/strict';
import drawings from './drawings.json';
import { assertShape, importBytes } from './importing';

describe('the example drawings', () => {
  for (const { name, text, expect } of drawings) {
    it(name, async () => {
      const imported = importBytes(Buffer.from(text), { fileName: name });
      if ('refused' in expect) await assert.rejects(imported, RegExp(expect.refused));
      else assertShape((await imported).points, expect);
    });
  }
});

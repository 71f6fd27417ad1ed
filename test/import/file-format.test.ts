import assert from 'node:assert/strict';
import { formatOf } from '../../import/file-format';
import { dxf } from './samples';

describe("a file's format", () => {
  it('is not taken from the first letters of a list', async () => {
    for (const name of ['BM1', 'GIF', 'ID3', 'FLV', 'MP+', '999'])
      assert.equal(await formatOf(Buffer.from(`${name},0,0\nB,4,0\nC,4,3\n`)), undefined, name);
    assert.equal(await formatOf(Buffer.from('\ufeff0,0\r\n4,0\r\n4,3\r\n', 'utf16le')), undefined);
  });

  it('is DXF after any amount of comments', async () => {
    for (const count of [0, 1, 20_000]) {
      const comments = Buffer.from('999\r\nA comment\r\n'.repeat(count));
      assert.equal(await formatOf(Buffer.concat([comments, dxf([])])), 'DXF');
    }
  });
});

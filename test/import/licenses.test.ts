import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './importing';

const read = (name) => readFileSync(join(DIST, name), 'latin1');

describe('the licences that ship', () => {
  it('name each Rust library that resvg.wasm names', () => {
    const crates = new Set(read('resvg.wasm').match(/(?<=registry\/src\/[\w.-]+\/)[\w-]+?(?=-\d+\.\d)/g));
    const words = new Set(read('licenses.txt').match(/[\w-]+/g));
    assert.ok(crates.size > 30);
    assert.deepEqual(
      [...crates].filter((crate) => !words.has(crate)),
      [],
    );
  });

  it("hold the terms of resvg, of ImageMagick's libraries and of the font", () => {
    const licenses = read('licenses.txt');
    for (const terms of [
      'Mozilla Public License Version 2.0',
      '[ heif ',
      '[ jpeg-turbo ',
      'SIL OPEN FONT LICENSE',
    ]) {
      assert.ok(licenses.includes(terms), terms);
    }
  });
});

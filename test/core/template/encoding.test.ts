import assert from 'node:assert/strict';
import fc from 'fast-check';
import { decode, encode, isLossless, safestEncoding } from '../../../core/template/encoding';

describe('encodings', () => {
  it('are told by their mark, else by being valid UTF-8', () => {
    for (const [bytes, charset, marked] of [
      [Buffer.from('Title: Café'), 'utf-8', false],
      [Buffer.from('\ufeffTitle: Café'), 'utf-8', true],
      [Buffer.from('Title: Café', 'latin1'), 'windows-1252', false],
      [Buffer.from('\ufeffTitle: Café', 'utf16le'), 'utf-16le', true],
      [Buffer.from('\ufeffTitle: Café', 'utf16le').swap16(), 'utf-16be', true],
      [Buffer.from('Title: Café', 'utf16le'), 'utf-16le', false],
    ]) {
      assert.deepEqual(decode(bytes), { text: 'Title: Café', encoding: { charset, marked } });
    }
  });

  it('read the upper row of Windows-1252', () => {
    assert.equal(decode(Uint8Array.of(0x80, 0x93, 0x96, 0x9f)).text, '€“–Ÿ');
  });

  it('give every byte back, or say that half a UTF-16 character is lost', () => {
    const marks = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
    fc.assert(
      fc.property(marks, fc.uint16Array(), (mark, units) => {
        const bytes = Uint8Array.from([...mark, ...new Uint8Array(units.buffer)]);
        const decoded = decode(bytes);
        const { text, encoding } = decoded;
        if (isLossless(bytes, decoded)) assert.deepEqual(encode(text, encoding), bytes);
        else assert.match(`${encoding.charset} ${text}`, /^utf-16.*\ufffd/s);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('avoid Windows-1252 for text that would read back as UTF-8', () => {
    assert.deepEqual(
      ['é', 'Ã©', 'Ż'].map((text) => safestEncoding(text).charset),
      ['windows-1252', 'utf-8', 'utf-8'],
    );
  });
});

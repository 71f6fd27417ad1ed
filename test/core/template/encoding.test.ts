import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fixFile } from '../../../core/check/fix';
import { parse } from '../../../core/template/parse';
import { POINTS, sample } from '../../templates';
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

describe('a template that version 0.1.0 read', () => {
  /** Bytes 0x80 to 0x9F as it decoded them. The five that Windows-1252 leaves open are controls. */
  const UPPER_ROW = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
  const everyByte = String.fromCharCode(...Array.from({ length: 128 }, (_, i) => 128 + i));
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const world = 'Łódź 猫 😀';
  const templateOf = (title, id) => sample({ 2: `Title: <${title}>`, 5: `${id}, 0.5, -0.25` }, '\r\n');

  for (const [name, title, read, save, saveFixed = save] of [
    ['Windows-1252', everyByte, UPPER_ROW + everyByte.slice(32), latin1],
    ['UTF-8', world, world, Buffer.from],
    ['marked UTF-8', world, world, (text) => Buffer.from(`\ufeff${text}`), Buffer.from],
    ['UTF-16', world, world, (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), Buffer.from],
    ['big-endian UTF-16', 'Café', 'Café', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), latin1],
    ['Windows-1252 under a UTF-8 mark', 'Café', 'Café', (text) => latin1(`\xef\xbb\xbf${text}`), latin1],
  ]) {
    it(`reads the same in ${name}, and is written back byte for byte`, () => {
      const bytes = save(templateOf(title, 2));
      const { text, encoding } = decode(bytes);
      const { keys, rows } = parse(text);
      assert.deepEqual([keys.Title.text, [...rows.points]], [`<${read}>`, POINTS]);
      assert.deepEqual(Buffer.from(encode(text, encoding)), bytes);
    });

    it(`loses nothing but its faults to a fix in ${name}`, () => {
      for (const id of [2, 22]) {
        assert.deepEqual(
          Buffer.from(fixFile(save(templateOf(title, id))).bytes),
          saveFixed(templateOf(title, 2)),
        );
      }
    });
  }
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import inPolygon from 'point-in-polygon';
import { checkText } from '../../core/check/check';
import { boundingBox, signedArea } from '../../core/geometry/polygon';
import { normalizingTransform } from '../../core/puzzle/normalize';
import { pairs } from '../oracle';
import { importInput, worker } from './importing';
import { boxFont } from './samples';

const titan = (name) => readFileSync(require.resolve(`@fontsource/titan-one/files/titan-one-${name}`));

/** A .ttc file: a header of 16 bytes, and then the font, with its tables' places moved by as much. */
function collectionOf(font) {
  for (let table = 0; table < font[5]; table++)
    font.writeUInt32BE(font.readUInt32BE(20 + 16 * table) + 16, 20 + 16 * table);
  return Buffer.concat([Buffer.from('ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10', 'latin1'), font]);
}

describe('a piece from text', () => {
  for (const text of ['Zoë 7', 'Łódź', 'i', 'page&Ro', 'Happy 80th!']) {
    it(`makes "${text}" one sturdy piece`, async () => {
      const result = await importInput({ text });
      const codes = checkText(result.text).problems.map(({ code }) => code);
      assert.deepEqual(
        [codes.filter((code) => code !== 'non-ascii-text'), result.notes, result.warnings],
        [[], [], []],
      );
      assert.ok(result.text.includes(`Title: ${text}\r\n`));
    });
  }

  it('opens an O at its bottom, so that it is no C, unless holes are to be filled', async () => {
    const isInk = async (holes) => {
      const { points } = await importInput({ text: 'O' }, { holes });
      const { right, bottom } = boundingBox(points);
      const places = [
        [0.5, 0.5],
        [0.5, 0.95],
        [0.5, 0.05],
        [0.05, 0.5],
        [0.95, 0.5],
      ];
      return places.map(([x, y]) => inPolygon([x * right, y * bottom], pairs(points)));
    };
    assert.deepEqual(await isInk(undefined), [false, false, true, true, true]);
    assert.deepEqual(await isInk('fill'), [true, true, true, true, true]);
  });

  it('lets a word reach beyond its cell, and sets two long words in two lines', async () => {
    const [{ shape }] = (await importInput({ text: 'Emma' })).pieces;
    assert.ok(
      boundingBox(shape.points).right > 1.2 * 2 * normalizingTransform(shape.points, shape.corners).halfUnit,
    );
    assert.ok(boundingBox((await importInput({ text: 'HELL FELL' })).points).bottom > 140);
  });

  it('takes an accent that is typed apart from its letter', async () => {
    assert.equal(
      (await importInput({ text: ' e\u0308\u200b' })).text,
      (await importInput({ text: 'ë' })).text,
    );
  });

  it("uses the user's font, and makes a light one bold", async () => {
    const { points } = await importInput({ text: 'I', font: boxFont(20) });
    assert.ok(Math.abs(signedArea(points) / (11 * 79) - 1) < 0.03, `area ${signedArea(points)}`);
  });

  it('takes a symbol font, and the first font of a collection', async () => {
    const { text } = await importInput({ text: 'I', font: boxFont(90) });
    for (const font of [boxFont(90, 0xf049), collectionOf(boxFont(90))])
      assert.equal((await importInput({ text: 'I', font })).text, text);
  });

  it('names a font only if it has every letter', async () => {
    const names = [worker.fontName(boxFont(90), 'I I'), worker.fontName(boxFont(90), 'IЖ')];
    names.push(worker.fontName(Buffer.from('no font'), 'I'));
    assert.deepEqual(await Promise.all(names), ['Box Regular', undefined, undefined]);
  });

  it('warns when thickening spoils the letters', async () => {
    assert.match((await importInput({ text: 'Emma' }, { minWidth: 8 })).warnings.join(), /not be readable/);
  });

  it('says when the letters come out small', async () => {
    assert.match(
      (await importInput({ text: 'MMMMMMMMMM' }, { minWidth: 0 })).notes.join(),
      /letters are small/,
    );
  });

  it('names the letters that the font lacks, and what else is wrong', async () => {
    const refusals = [
      [{ text: 'AЖ😀Ж' }, /built-in font lacks "Ж" \(U\+0416\) and "😀" \(U\+1F600\)\./],
      [{ text: 'Łódź', font: titan('latin-400-normal.woff') }, /The font lacks "Ł" .* and "ź"/],
      [{ text: ' \n' }, /no letters/],
      [{ text: 'a'.repeat(41) }, /limit is 40/],
      [{ text: 'שלום' }, /drawing program/],
      [{ text: 'a', font: titan('latin-400-normal.woff2') }, /WOFF2/],
      [{ text: 'a', font: titan('latin-400-normal.woff').subarray(0, 900) }, /font is damaged/],
      [
        { text: 'I', font: Buffer.from(boxFont(90).toString('latin1').replace('CFF ', 'CBDT'), 'latin1') },
        /colour emoji/,
      ],
      [{ text: 'a', font: Buffer.alloc(0) }, /is no font/],
    ];
    for (const [input, message] of refusals) await assert.rejects(importInput(input), message);
  });
});

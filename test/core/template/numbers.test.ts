import assert from 'node:assert/strict';
import fc from 'fast-check';
import { toWholeNumbers } from '../../../core/geometry/whole-numbers';
import { formatNumber, roundTo } from '../../../core/template/number';
import { parse } from '../../../core/template/parse';
import { PlainRowScanner } from '../../../core/template/plain-row';
import { readRow } from '../../../core/template/row';
import { Flag } from '../../../core/template/entries';
import { SQUARE, writeTemplate } from '../../../core/template/write';

describe('numbers', () => {
  it('are written plainly and read back exactly', () => {
    fc.assert(
      fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
        assert.match(formatNumber(value), /^(?!-0$)-?\d+(\.\d+)?$/);
        assert.equal(parse(`1, ${formatNumber(value)}, 0`).rows.points[0], value + 0);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('round as written', () => {
    const rounded = [
      [1.005, 2],
      [-2.5, 0],
      [-0.001, 2],
      [0.1 + 0.2, 6],
      [1234, -2],
      [1e300, 9],
    ].map((pair) => roundTo(...pair));
    assert.deepEqual(rounded, [1.01, -3, 0, 0.3, 1200, 1e300]);
  });

  it('scale to whole ones where the digits allow', () => {
    assert.deepEqual(toWholeNumbers(Float64Array.of(0.1, 0.3, -7, 0.125)), {
      points: Float64Array.of(100, 300, -7000, 125),
      scale: 1000,
    });
    assert.equal(toWholeNumbers(Float64Array.of(1e12, 0.0001)).scale, 1);
  });

  it('are the same to the quick scanner as to the full reader', () => {
    const cell = fc.stringMatching(/^[ \t]?[+-]?\d{0,10}(\.\d{0,10})?[ \t]?$/);
    let scanned = 0;
    fc.assert(
      fc.property(fc.nat(), fc.array(cell, { minLength: 2, maxLength: 4 }), (id, cells) => {
        const text = [id, ...cells].join(',');
        const scanner = new PlainRowScanner(text);
        if (!scanner.scan(0, text.length)) return;
        scanned++;
        const row = readRow(text, { start: 0, end: text.length }, 0);
        assert.deepEqual(
          row.cells.map(({ value }) => value),
          [...scanner.values],
        );
        assert.equal(row.flags, scanner.width > 3 ? Flag.extras : 0);
        assert.equal(row.width, scanner.width);
      }),
      { seed: 1, numRuns: 3000 },
    );
    assert.ok(scanned > 1000);
  });
});

describe('a written template', () => {
  it('has the safest form', () => {
    const lines = [
      'Jigwin piece template version 1.0',
      'Title: Square',
      'Corners: 1,2,3,4',
      '1, 0.0, 0.0',
      '2, 1.0, 0.0',
      '3, 1.0, 1.0',
      '4, 0.0, 1.0',
      '',
    ];
    assert.equal(writeTemplate(SQUARE), lines.join('\r\n'));
  });

  it('cannot be given keys or rows through its title or author', () => {
    for (const text of [
      'a\nCorners: 4,3,2,1',
      'a Author: b',
      'a\u2028 1, 5, 5',
      'a 1, 5, 5 2, 6, 6',
      'Take 0, 1, 2',
    ]) {
      const { keys, rows, corners } = parse(writeTemplate({ ...SQUARE, title: text }));
      assert.deepEqual([keys.Author, rows.points, corners], [undefined, SQUARE.points, SQUARE.corners], text);
    }
  });
});

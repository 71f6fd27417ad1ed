import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkText } from '../../../core/check/check';
import { applyEdits } from '../../../core/edit/text-edit';
import { startRow } from '../../../core/edit/typing';
import { ring } from '../../shapes';
import { HEAD, ROWS, sample, templateOf, textOf, withRows } from '../../templates';

/** The text once each line that starts with ⏎ has been numbered, as the extension does it: one by one. */
function numbered(marked) {
  const lines = marked.split('\n').flatMap((line, index) => (line.startsWith('⏎') ? index : []));
  let text = marked.replaceAll('⏎', '');
  for (; lines.length > 0; lines.shift()) text = applyEdits(text, startRow(text, lines));
  return text;
}

const after = (row, ...typed) => sample({ [row + 3]: [ROWS[row - 1], ...typed.map((text) => `⏎${text}`)] });
const rowsOf = (text) => text.split('\n').slice(3, -1);

describe('Enter at the end of a row', () => {
  it('starts the next, renumbers the rest and keeps the corners on their points', () => {
    const rest = ['5, 1.0, 1.0', '6, 0.5, 0.75', '7, 0.0, 1.0'];
    assert.equal(numbered(after(3, '')), withRows([...ROWS.slice(0, 3), '4, ', ...rest], '1,3,5,7'));
  });

  it('adds only the id at the last row, with or without a final line break', () => {
    assert.equal(numbered(after(6, '')), `${sample()}7, \n`);
    assert.equal(numbered(`${sample({}, '\r\n')}⏎`), `${sample({}, '\r\n')}7, `);
  });

  it('goes on while the corners name rows that are still to come', () => {
    assert.equal(
      numbered(`${textOf([...HEAD, ...ROWS.slice(0, 2)])}⏎`)
        .split('\n')
        .at(-1),
      '3, ',
    );
  });

  it("follows the rows' style, and keeps x in its column as an id grows", () => {
    const around = (row) =>
      rowsOf(numbered(withRows([1, 2, 3, 4, 5, 6, 7, 8].map(row).concat('⏎', row(9))))).slice(-2);
    assert.deepEqual(
      around((id) => `${id},${id},0`),
      ['9,', '10,9,0'],
    );
    assert.deepEqual(
      around((id) => `${id},   ${id},  0`),
      ['9,   ', '10,  9,  0'],
    );
    assert.deepEqual(
      around((id) => ` ${id}, ${id}, 0`),
      [' 9, ', '10, 9, 0'],
    );
    assert.deepEqual(
      around((id) => `00${id}, ${id}, 0, 0, 0`),
      ['009, ', '010, 9, 0, 0, 0'],
    );
  });

  it('takes what was typed meanwhile as x and y, unless it is a whole row', () => {
    assert.equal(rowsOf(numbered(after(3, '4, 0.5')))[3], '4, 4, 0.5');
    assert.equal(numbered(after(3, '4, 1.2, 0.5')), numbered(after(3, '1.2, 0.5')));
  });

  it('gives the same text however far the typing runs ahead', () => {
    const number = fc.integer({ min: -90, max: 90 }).map((tenths) => tenths / 10);
    const typed = fc.array(
      fc.tuple(number, number).map((point) => point.join(', ')),
      { maxLength: 6 },
    );
    const property = fc.property(fc.integer({ min: 1, max: 6 }), typed, (row, points) => {
      let slow = sample();
      points.forEach((point, index) => {
        const line = row + 3 + index;
        const lines = numbered(slow.split('\n').toSpliced(line, 0, '⏎').join('\n')).split('\n');
        slow = lines.with(line, lines[line] + point).join('\n');
      });
      assert.equal(numbered(after(row, ...points)), slow);
      assert.deepEqual(
        checkText(slow).template.corners,
        [0, 2, 3, 5].map((corner) => corner + (corner < row ? 0 : points.length)),
      );
    });
    fc.assert(property, { seed: 1 });
  });

  it('does nothing after another kind of line, or in another kind of file', () => {
    const texts = [
      sample({ 3: [HEAD[2], '⏎'] }),
      sample({ 5: [ROWS[1], '# A note', '⏎'] }),
      `${sample()}\n⏎`,
      '1, 400, 0.5\n⏎\n2, 410, 0.7\n',
    ];
    for (const text of texts) assert.equal(numbered(text), text.replace('⏎', ''));
  });

  const doubts = {
    'a gap in the ids': [{ 8: null }, 9],
    'a mistyped id above': [{ 4: '11, 0.0, 0.0' }, 4],
    'a row without an id': [{ 8: '0.5, 0.75' }, 9],
    'a row without y': [{ 8: '5, 0.5' }, 9],
    'two rows on one line': [{ 8: `${ROWS[4]} ${ROWS[5]}`, 9: null }, 9],
    'a corner that the last row would become': [{ 3: 'Corners: 1,3,4,7' }, 3],
  };
  for (const [name, [faults, line]] of Object.entries(doubts)) {
    it(`does not renumber over ${name}`, () => {
      const text = sample({ 5: [ROWS[1], '⏎'], ...faults });
      assert.throws(() => numbered(text), { message: `Mend line ${line} first.` });
    });
  }

  it("leaves the cursor's line out of the few edits that a long file gets", () => {
    const lines = templateOf(ring(3000)).split('\r\n');
    const text = lines.toSpliced(10, 0, '').join('\r\n');
    const edits = startRow(text, [10]);
    assert.ok(edits.length < 500);
    assert.ok(edits.some(({ start, end, text }) => start === end && /^8, +$/.test(text)));
    assert.deepEqual(
      checkText(applyEdits(text, edits)).problems.map(({ code }) => code),
      ['missing-coordinate'],
    );
  });
});

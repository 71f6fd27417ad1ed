import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { HEAD, POINTS, ROWS, sample, withRows } from '../../templates';
import { check } from './has-problems';

describe('where the rows start', () => {
  for (const line of [
    '2005, Gray Design',
    '640, 480',
    '640, 480, 24',
    '1 2 2005 was the day',
    'Size: 1, 2, 3',
    '# 1, 2, 3',
    'id,x,y',
  ]) {
    check(`${line} is metadata`, sample({ 3: [HEAD[2], line] }));
  }
  check('a date above the keys is metadata', sample({ 2: ['1 2 2005', HEAD[1]] }));
  check('a mistyped first id is a row', sample({ 4: '11, 0.0, 0.0' }), 'id-sequence 4: 11');
  check('a first row being retyped is a row', sample({ 4: '1, ' }), 'missing-coordinate 4: 1,');
  check(
    "a spreadsheet's error in the first row is no comment",
    sample({ 4: '1,#DIV/0!,0' }),
    'bad-number 4: #DIV/0!',
  );
  check(
    'two bad ids in front are rows',
    sample({ 4: '71, 0.0, 0.0', 5: 'x, 0.5, -0.25' }),
    'id-sequence 4: 71',
    'bad-id 5: x',
  );
  check(
    'rows whose ids are all empty are rows',
    withRows(
      ['0,0', '1.0,0', '1.0,1', '0,1'].map((row) => `,${row}`),
      '1,2,3,4',
    ),
    'bad-id 4: ,0,0\n,1.0,0\n,1.0,1\n,0,1',
  );
  check('a first row without y is a row', sample({ 4: '1, 0.0' }), 'missing-coordinate 4: 1, 0.0');
  check(
    'a comment under an odd first row costs no vertex',
    sample({ 4: ['1;0;0', '# tip'] }),
    'bad-separator 4: 1;0;0',
    'stray-line 5: # tip',
  );
  check('a byte-order mark in the text is no part of the signature', `\ufeff${sample()}`);
});

describe('numbers', () => {
  check('may be spelt loosely', sample({ 5: '002,.5,-.25', 6: '+3 , +1. ,\t0' }));
  check('may have any number of digits', sample({ 5: `2, 0.5${'0'.repeat(400)}1, -0.25` }));
  for (const bad of [
    'abc',
    '1.2.3',
    'NaN',
    'Infinity',
    '0x10',
    '1e999',
    '1e-999',
    '-',
    '0.5mm',
    '#N/A',
    '1 000.5',
    '9'.repeat(400),
  ]) {
    check(`${bad.slice(0, 12)} is not one`, sample({ 5: `2, ${bad}, -0.25` }), `bad-number 5: ${bad}`);
  }
  check(
    'a thousands mark is not guessed at',
    sample({ 5: '2;1.234,5;7' }),
    'bad-separator 5: 2;1.234,5;7',
    'bad-number 5: 1.234,5',
  );
  check(
    'an empty y before extras is missing',
    sample({ 5: '2, 0.5, , 7' }),
    'missing-coordinate 5: 2, 0.5, , 7',
  );
  check('a row being typed has one problem', sample({ 9: [ROWS[5], '7, '] }), 'missing-coordinate 10: 7,');
  check(
    'prose that starts with a number has no id problem',
    sample({ 9: [ROWS[5], '2005, Gray Design, Ltd'] }),
    'bad-number 10: Gray Design',
  );
  check('an exponent after y is ignored', sample({ 5: '2, 0.5, -0.25, 1e3' }));
  check(
    'a run is one problem',
    sample({ 5: '2, 5e-1, -0.25', 6: '3, 1.0, 0E0' }),
    'number-form 5: 5e-1, -0.25\n3, 1.0, 0E0',
  );

  for (const [row, ...codes] of [
    ['2;0,5;-0,25', 'bad-separator'],
    ['2; 0.5; -0.25; 0; 1', 'bad-separator'],
    ['2 0,5 -0,25', 'bad-separator'],
    ['2\t\t0.5\t\t-0.25', 'bad-separator'],
    ['2, 0.5 -0.25', 'bad-separator'],
    ['2 0.5, -0.25', 'bad-separator'],
    ['2, 0,5; -0,25', 'bad-separator'],
    ['"2, 0.5, -0.25",,', 'bad-separator'],
    ['2,"0,5","-0,25"', 'bad-separator'],
    ['"2"," 0.5"," -0.25",""', 'bad-separator', 'trailing-text'],
    ['2;0,5;-0,25;;', 'bad-separator', 'trailing-text'],
    ['2 0.5 -0.25 # tip', 'bad-separator', 'trailing-text'],
    ['2, 0,5, -0,25 // approx.', 'decimal-comma', 'trailing-text'],
    ['２，０．５，－０．２５', 'bad-number'],
    ['2,\xa00.5,\xa0\u20130.25\u200b', 'bad-number'],
    ['2, 0.5, -0.25 ; tip', 'trailing-text'],
    ['2, 0.5, -0.25, 1, tip, 2', 'trailing-text'],
    ['2, 0.5, -0.25,, 1', 'trailing-text'],
    [', 0.5, -0.25', 'bad-id'],
    [';0,5;-0,25', 'bad-separator', 'bad-id'],
    ['x, 0,5, -0,25', 'bad-id', 'decimal-comma'],
    ['2, 0,5, -0,25,,', 'decimal-comma', 'trailing-text'],
    ['2, 0.\xad5, \u2212\u200b0.2\u200b5', 'bad-number'],
    ['2, 0.5, -0.25 ;3, 0.7, -0.1', 'trailing-text'],
    ['2, 0.5, -0.25;2, 0.7, -0.1', 'trailing-text'],
    ["2, 0.5, -0.25 ' 3, 0.7, -0.1", 'trailing-text'],
    ['2.0, 0.5, -0.25', 'bad-id'],
    ['0.5, -0.25', 'bad-id'],
  ]) {
    it(`${row} is read as meant`, () => {
      const { template, problems } = checkText(sample({ 5: row }));
      assert.deepEqual([...template.rows.points], POINTS);
      assert.deepEqual(
        problems.map(({ code }) => code),
        codes,
      );
    });
  }

  check(
    'commas without blanks are read by the format, with one warning',
    withRows(['1,0,0,0,0', '2,9,5,0,25', '3,9,9,9,0', '4,0,9,0,5'], '1,2,3,4'),
    'decimal-comma 4: 0,0,0,0',
  );
  check(
    'extras that never vary are no decimals',
    withRows(['1,0,0,0,1', '2,9,0,0,1', '3,9,9,0,1', '4,0,9,0,1'], '1,2,3,4'),
  );
});

describe('rows of two numbers', () => {
  check(
    'are points throughout',
    withRows(['0,0', '9,0', '9,9', '0,9'], '1,2,3,4'),
    'bad-id 4: 0,0\n9,0\n9,9\n0,9',
  );
  check(
    'lack y if they count',
    withRows(['1,0', '2,0', '3,9', '4,9'], '1,2,3,4'),
    'missing-coordinate 4: 1,0\n2,0\n3,9\n4,9',
  );
  it('may have decimal commas', () => {
    const { outline } = checkText(withRows(['0;0', '0,5;-0,25', '1,0;0', '1;1', '0,5;0,75', '0;1,0']));
    assert.deepEqual([...outline.points], POINTS);
  });
});

describe('ids', () => {
  const ids = (list, corners) =>
    withRows(
      list.map((id, row) => ROWS[row].replace(/\d/, id)),
      corners,
    );
  check('a gap is one problem', ids([1, 2, 4, 5, 6, 7], '1,4,5,7'), 'id-sequence 6: 4');
  check(
    'a typo after a gap is one more',
    ids([1, 3, 4, 55, 6, 7], '1,4,5,7'),
    'id-sequence 5: 3',
    'id-sequence 7: 55',
  );
  check('a mistyped corner answers to its position', ids([1, 2, 33, 4, 5, 6]), 'id-sequence 6: 33');
  check('so does one that repeats another', ids([1, 2, 2, 4, 5, 6]), 'id-sequence 6: 2');
  check('and the last', ids([1, 2, 3, 4, 5, 66]), 'id-sequence 9: 66');
  check('a deleted corner is unknown', sample({ 6: null }), 'corner-unknown 3: 3', 'id-sequence 6: 4');
  check('a swap is one problem', ids([1, 2, 3, 5, 4, 6], '1,3,5,6'), 'id-sequence 7: 5, 1.0, 1.0\n4');
  it('the message asks what a person would', () => {
    const [{ message }] = checkText(ids([1, 2, 3, 4, 6, 7], '1,3,4,7')).problems;
    assert.equal(message, 'Id 6 follows 4. Ids must run 1, 2, 3… Is a row missing?');
  });
});

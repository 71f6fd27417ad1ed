import assert from 'node:assert/strict';
import { checkFile, checkText } from '../../../core/check/check';
import { levelsFrom } from '../../../core/check/rules';
import { MAX_BYTES, MAX_ROWS } from '../../../core/template/template';
import { HEAD, POINTS, ROWS, problemsIn, sample, textOf, withRows } from '../../templates';

/** Under every kind of line end. */
function check(name, text, ...expected) {
  it(name, () => {
    for (const lineBreak of ['\n', '\r\n', '\r']) {
      const found = problemsIn(text.replaceAll('\n', lineBreak));
      assert.deepEqual(
        found.map((problem) => problem.replaceAll(lineBreak, '\n')),
        expected,
      );
    }
  });
}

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
    'a slip after a gap is one more',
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

describe('keys', () => {
  for (const key of ['CORNERS:', 'Corner:', 'Corners =', '\tCorners:', 'Corners：']) {
    check(`${key} is misspelt`, sample({ 3: `${key} 1,3,4,6` }), `key-spelling 3: ${key}`);
  }
  check(
    'the misspelt line with ids is the key',
    sample({ 3: ['corners = see below', 'corners: 1,3,4,6'] }),
    'key-spelling 4: corners:',
  );
  check(
    'a misspelt key among the rows is text if one is spelt right',
    sample({ 9: [ROWS[5], 'title: x'] }),
    'stray-line 10: title: x',
  );
  check(
    'a second Corners is not used',
    sample({ 3: [HEAD[2], 'Corners: 9'] }),
    'duplicate-key 4: Corners: 9',
  );
  check(
    'padding is no part of a value',
    sample({ 1: `${HEAD[0]},,,`, 2: 'Title: Cat,,,', 3: 'Corners: 1,3,4,6,' }),
  );
  check('one id four times is one problem', sample({ 3: 'Corners: 3,3,3,3' }), 'corner-repeated 3: 3');
  check('another version is noted', sample({ 1: HEAD[0].replace('1.0', '2.0') }), 'signature 1: 2.0');
  for (const list of [
    '1;3;4;6',
    '(1, 3, 4, 6)',
    '1-3-4-6',
    '1,3,4,6 // v2',
    '1.0,3.0,4.0,6.0',
    '1,3,4',
    '1,2,3,4,6',
    '1,3.4,6',
    'a,b,c,d',
  ]) {
    check(`Corners: ${list} is bad syntax`, sample({ 3: `Corners: ${list}` }), `corners-syntax 3: ${list}`);
  }
  check(
    'a negative corner is unknown',
    sample({ 3: 'Corners: 1, -3,4,-6' }),
    'corner-unknown 3: -3',
    'corner-unknown 3: -6',
  );

  it('a quoted title is a warning, and is read without its quotes', () => {
    const { template, problems } = checkText(sample({ 2: '"Title: Cat, ""sitting""",,' }));
    assert.equal(template.keys.Title.text, 'Cat, "sitting"');
    assert.deepEqual(
      problems.map(({ code, severity }) => [code, severity]),
      [['key-spelling', 'warning']],
    );
  });
});

describe('joined lines', () => {
  for (const title of [
    'Pieces 1, 2, 3',
    'Four Corners: 2 maps',
    'The Title: part 2',
    'About the Author: me',
  ]) {
    check(`"${title}" is only a title`, sample({ 2: `Title: ${title}` }));
  }
  check(
    'a comment may hold a row',
    sample({ 5: '2, 0.5, -0.25 // was 3, 1, 1' }),
    'trailing-text 5: // was 3, 1, 1',
  );
  for (const [name, text] of Object.entries({
    'the first row after the corners': textOf([HEAD[0], `${HEAD[2]} ${ROWS[0]}`, ...ROWS.slice(1)]),
    'rows after a title': textOf([HEAD[0], HEAD[2], [HEAD[1], ...ROWS].join(' ')]),
    'rows between semicolons': textOf([...HEAD, ROWS.join('; ')]),
    'a misspelt key': [HEAD[0], HEAD[1], 'corner = 1,3,4,6', ...ROWS].join(' '),
    'no-break spaces': [...HEAD, ...ROWS].join('\xa0'),
    'the corners after the rows': textOf([HEAD[0], ...ROWS.slice(0, 5), `${ROWS[5]} ${HEAD[2]}`]),
    'rows of a table': textOf([...HEAD, ROWS.map((row) => row.replaceAll(', ', '\t')).join(' ')]),
    'rows with only spaces': textOf([...HEAD, ROWS.join(' ').replaceAll(',', '')]),
  })) {
    it(`reads ${name}`, () => {
      const { outline, problems } = checkText(text);
      assert.deepEqual(
        { ...outline, points: [...outline.points] },
        { points: POINTS, corners: [0, 2, 3, 5] },
      );
      assert.equal(problems.filter(({ code }) => code === 'joined-lines').length, 1);
    });
  }
});

describe('stray lines', () => {
  check(
    'of different kinds are one problem',
    sample({ 5: ['', ',,,', "' note", 'hello', ROWS[1]] }),
    "stray-line 5: \n,,,\n' note\nhello",
  );
  check('include a last line of blanks', `${sample()}  `, 'stray-line 10:   ');
  check('include Ctrl-Z', `${sample()}\x1a`, 'stray-line 10: \x1a');
  check('include Ctrl-Z on the last row', `${sample().trimEnd()}\x1a`, 'stray-line 9: \x1a');
});

describe('the shape', () => {
  const points = (corners, ...pairs) =>
    withRows(
      pairs.map((pair, row) => `${row + 1}, ${pair}`),
      corners,
    );
  const codes = (text) => checkText(text).problems.map(({ code }) => code);
  it('is flat by the decimals as written', () => {
    assert.deepEqual(codes(points('1,2,3,4', '0, 0', '0.1, 0.3', '0.2, 0.6', '0.3, 0.9')), ['zero-area']);
  });
  it('touches by the decimals as written', () => {
    const text = points('1,2,4,5', '0, 0', '1, 0', '0.1, 0.3', '1, 1', '0.3, 0.9');
    assert.deepEqual(codes(text), ['self-intersection']);
  });
  it('points to both edges of a crossing', () => {
    const text = points('1,2,3,4', '0, 0', '1, 1', '1, 0', '0, 1');
    const [{ span, related, message }] = checkText(text).problems;
    assert.equal(text.slice(span.start, span.end), '1, 0, 0\n2, 1, 1');
    assert.equal(text.slice(related.span.start, related.span.end), '3, 1, 0\n4, 0, 1');
    assert.match(message, /at \(0\.5, 0\.5\)/);
  });
  it('is not judged while a coordinate is missing', () => {
    assert.deepEqual(codes(points('1,2,3,4', '0, 0', '1, 1', '1, 0', '0, 1', '?, 1')), ['bad-number']);
  });
  check(
    'a repeated vertex is no crossing',
    points('1,2,5,6', '0, 0', '1, 0', '1, 0', '1, 0', '1, 1', '0, 1'),
    'repeated-vertex 6: 3, 1, 0\n4, 1, 0',
  );
  check('an empty file lacks rows, not corners', '', 'too-few-vertices 1: ', 'signature 1: ');
});

describe('other kinds of file', () => {
  for (const [kind, text] of Object.entries({
    'a PGP key': '-----BEGIN PGP PUBLIC KEY BLOCK-----\n\nmQEN\n',
    'an LTspice schematic': 'Version 4\nSHEET 1 880 680\nWIRE 96 48 32 48\n',
    'an ESRI grid': 'NCOLS 2\nNROWS 2\n1 2\n3 4\n',
    'a CAN log': 'date Mon Jan 5 10:00:00 2015\nbase hex  timestamps absolute\n   0.01 1  1A  Rx   d 1 00\n',
    'an AsciiDoc document': 'Notes\n=====\n\nProse.\n',
    'a binary file': 'PK\x03\x04\0\0\x08',
  })) {
    it(`${kind} gets one notice`, () => {
      const { problems } = checkText(text);
      assert.deepEqual(
        problems.map(({ code }) => code),
        ['not-a-template'],
      );
      assert.ok(problems[0].message.includes(kind));
    });
  }
  it('LTspice is known in unmarked UTF-16 too', () => {
    assert.match(checkFile(Buffer.from('Version 4\nSHEET 1 880 680\n', 'utf16le')).foreign, /LTspice/);
  });
  check(
    'a file with corners is a template, whatever else it has',
    textOf(['= Cat', HEAD[2], ...ROWS]),
    'signature 1: = Cat',
  );
});

describe('limits', () => {
  const codes = ({ problems }) => problems.map(({ code }) => code);
  const rows = (count) =>
    withRows(Array.from({ length: count }, (_, row) => `${row + 1},${row},${row * row}`));
  it('hold at exactly the most rows', () => {
    assert.equal(checkText(rows(MAX_ROWS)).template.rows.count, MAX_ROWS);
    assert.deepEqual(codes(checkText(rows(MAX_ROWS + 1))), ['too-large']);
  });
  it('refuse an oversize template, but not an oversize grid', () => {
    const padded = (text) => Buffer.from(text.padEnd(MAX_BYTES + 1));
    assert.deepEqual(codes(checkFile(padded(sample()))), ['too-large']);
    assert.deepEqual(codes(checkFile(padded('ncols 9000\n'))), ['not-a-template']);
  });
  it('keep 200 problems, errors first, and count the rest', () => {
    const row = (index) => `${index + 1}, ${index % 2 ? '1' : index < 400 ? '1e0' : 'x'}, 0`;
    const { problems } = checkText(withRows(Array.from({ length: 500 }, (_, index) => row(index))));
    const levels = problems.map(({ severity }) => severity);
    assert.deepEqual(levels, [...Array(50).fill('error'), ...Array(150).fill('warning'), 'info']);
    assert.match(problems[200].message, /^50 more problems/);
  });
});

describe('levels', () => {
  it("from an editor's settings leave out the defaults, which would harden a milder case", () => {
    const settings = { encoding: 'error', winding: 'off', signature: 7 };
    assert.deepEqual(
      levelsFrom((code) => settings[code]),
      { winding: 'off' },
    );
  });
  it('can be changed or turned off', () => {
    const text = sample({ 1: null, 5: '22, 0.5, -0.25' });
    const { problems } = checkText(text, { 'id-sequence': 'off', signature: 'error' });
    assert.deepEqual(
      problems.map(({ code, severity }) => [code, severity]),
      [['signature', 'error']],
    );
  });
  it('do not hide why there is no outline', () => {
    const { problems, obstacle } = checkText(sample({ 5: '2, 0.5' }), { 'missing-coordinate': 'off' });
    assert.deepEqual([problems, obstacle.code], [[], 'missing-coordinate']);
  });
});

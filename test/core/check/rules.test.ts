import assert from 'node:assert/strict';
import { checkFile, checkText } from '../../../core/check/check';
import { levelsFrom } from '../../../core/check/rules';
import { MAX_BYTES, MAX_ROWS } from '../../../core/template/template';
import { HEAD, POINTS, ROWS, sample, textOf, withRows } from '../../templates';
import { check } from './has-problems';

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
  it('allow millions of empty cells, which are one problem for each line', () => {
    const cells = ','.repeat(2_000_000);
    const report = checkText(sample({ 5: ROWS[1] + cells, 9: [ROWS[5], cells] }));
    assert.deepEqual([codes(report), [...report.outline.points]], [['stray-line', 'trailing-text'], POINTS]);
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

import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { fixAll, fixFile } from '../../../core/check/fix';
import { attempt } from '../../../core/edit/attempt';
import { applyEdits } from '../../../core/edit/text-edit';
import { parse } from '../../../core/template/parse';
import { HEAD, ROWS, problemsIn, sample, textOf, withRows } from '../../templates';
import cases from './cases.json';

const fixesIn = (text) => [...new Set(checkText(text).problems.flatMap(({ fixes }) => fixes()))];
const caseText = (wanted) => cases.find(({ name }) => name === wanted).text;

/** The fix is offered under that title, and gives that text whatever the line ends. */
function check(kind, title, text, expected) {
  it(`${kind}: ${title} (${problemsIn(text)[0].split('\n')[0]})`, () => {
    for (const lineBreak of text.includes('\n') ? ['\n', '\r\n'] : ['\r\n']) {
      const [before, after] = [text, expected].map((version) => version.replaceAll('\n', lineBreak));
      const fix = fixesIn(before).find((offered) => offered.title === title);
      assert.ok(fix, `offered: ${fixesIn(before).map((offered) => offered.title)}`);
      assert.equal(fix.safe, kind === 'safe');
      assert.equal(applyEdits(before, fix.edits()), after);
    }
  });
}

describe('fixes', () => {
  describe('of metadata', () => {
    check('safe', 'Change to "Corners:"', sample({ 3: ' corner = 1,3,4,6' }), sample());
    check('safe', 'Remove the quotes', sample({ 2: '"Title: A, ""B""",,' }), sample({ 2: 'Title: A, "B"' }));
    check('safe', 'Change to "1,3,4,6"', sample({ 3: 'Corners: 1; 3; 4; 6' }), sample());
    check(
      'safe',
      'Change to "1,3,4,6"',
      sample({ 3: 'Corners: 1,3,4,6 // ears' }),
      sample({ 3: [HEAD[2], '// ears'] }),
    );
    check(
      'safe',
      'Change to "1,3,4,6"',
      sample({ 3: 'Corners: 1, 3, 4 and 6' }),
      sample({ 3: [HEAD[2], '# 1, 3, 4 and 6'] }),
    );
    check('choice', 'Remove "Title: Other"', sample({ 2: [HEAD[1], 'Title: Other'] }), sample());
    check('choice', 'Insert the signature', sample({ 1: null }), sample());
    check('choice', 'Correct the signature', sample({ 1: 'Jigwin piece template' }), sample());
    check('choice', 'Change the version to 1.0', sample({ 1: HEAD[0].replace('1.0', '7') }), sample());
  });

  describe('of corners', () => {
    check('choice', 'Insert the best four corners', sample({ 3: null }), sample());
    for (const list of ['', ' 1,3', ' 1,3,4,99', ' 1,3,3,6']) {
      check('choice', 'Replace the corners with the best four', sample({ 3: `Corners:${list}` }), sample());
    }
    check('choice', 'Reorder the corners to 1,3,4,6', sample({ 3: 'Corners: 1,3,6,4' }), sample());
    it('say so where no four will do', () => {
      const [fix] = fixesIn(textOf([HEAD[0], '1,0,0', '2,1,1', '3,2,2', '4,3,3']));
      assert.match(attempt(fix.edits).reason, /^No four/);
    });
  });

  describe('of lines', () => {
    check('safe', 'Move above the rows', sample({ 3: null, 9: [ROWS[5], HEAD[2]] }).trimEnd(), sample());
    check('safe', 'Remove the blank lines', sample({ 5: ['', ',,', ROWS[1]] }), sample());
    check('safe', 'Remove the blank line', `${sample().trimEnd()}\x1a`, sample().trimEnd());
    check(
      'safe',
      'Move the comment above the rows',
      sample({ 5: ['; tip', ROWS[1]] }),
      sample({ 3: [HEAD[2], '; tip'] }),
    );
    check(
      'choice',
      'Move "the ear" above the rows',
      sample({ 5: ['the ear', ROWS[1]] }),
      sample({ 3: [HEAD[2], '# the ear'] }),
    );
    check('choice', 'Remove "the ear"', sample({ 5: ['the ear', ROWS[1]] }), sample());
    it('keep CRLF where a row ends in CR CR LF', () => {
      const text = sample({}, '\r\n');
      assert.equal(fixAll(parse(text.replace('-0.25', '-0.25\r'))).text, text);
    });
    check('safe', 'Split into lines', [...HEAD, ...ROWS].join(' '), sample().trimEnd());
  });

  describe('of cells', () => {
    check(
      'safe',
      'Separate with commas',
      sample({ 5: '2;0,5;-0,25;0,0;1' }),
      sample({ 5: `${ROWS[1]}, 0.0, 1` }),
    );
    check(
      'safe',
      'Separate with commas',
      sample({ 5: '"2, 0.5, -0.25 # tip"' }),
      sample({ 5: `${ROWS[1]} # tip` }),
    );
    check('safe', 'Use decimal points', sample({ 5: '2,  0,50, -0,25' }), sample({ 5: '2,  0.50, -0.25' }));
    check('safe', 'Use plain characters', sample({ 5: '2,\xa00.5, \u22120.25\u200b' }), sample());
    check(
      'safe',
      'Write as a plain decimal',
      sample({ 5: '2, 5.0E-1, -.250' }),
      sample({ 5: '2, 0.50, -.250' }),
    );
    check('safe', 'Write as a plain decimal', sample({ 5: '2, 5e-1, -0,25' }), sample());
    check(
      'safe',
      'Remove the empty cells',
      sample({ 5: `${ROWS[1]}, , 7,,` }),
      sample({ 5: `${ROWS[1]}, 7` }),
    );
    check('choice', 'Remove "// tip"', sample({ 5: `${ROWS[1]} // tip` }), sample());
    check(
      'choice',
      'Move "tip" above the rows',
      sample({ 5: `${ROWS[1]}, tip` }),
      sample({ 3: [HEAD[2], '# tip (row 2)'] }),
    );
    it('do not guess at a thousands mark', () => assert.deepEqual(fixesIn(sample({ 5: '2;1.234,5;7' })), []));
  });

  describe('of ids', () => {
    const ids = (list, corners) =>
      withRows(
        list.map((id, row) => ROWS[row].replace(/\d/, id)),
        corners,
      );
    check('safe', 'Renumber the rows', ids([0, 1, 2, 3, 4, 5], '0,2,3,5'), sample());
    check('safe', 'Renumber the rows', ids([1, 2, 33, 4, 5, 6]), sample());
    check('safe', 'Renumber the rows', ids([1, '2.0', 'x', 4, 5, 6]), sample());
    check(
      'safe',
      'Renumber the rows',
      ids(['01', '02', '04', '05', '06', '07'], '1,4,5,7'),
      ids(['01', '02', '03', '04', '05', '06']),
    );
    check('safe', 'Write id 2', ids([1, 'x', 3, 4, 5, 6], '1,3,4,9'), sample({ 3: 'Corners: 1,3,4,9' }));
    check('choice', 'Read as (0.5, -0.25), removing "2.5"', ids([1, '2.5', 3, 4, 5, 6]), sample());
    check(
      'choice',
      'Read as (0.5, -0.25)',
      sample({ 5: '0.5, -0.25, 0' }),
      sample({ 5: '2, 0.5, -0.25, 0' }),
    );
    check(
      'choice',
      'Move the rows into the order of their ids',
      sample({ 5: ROWS[2], 6: ROWS[1] }),
      sample(),
    );
    check(
      'choice',
      'Renumber the rows in the order they stand',
      ids([1, 3, 2, 4, 5, 6], '1,2,4,6'),
      sample(),
    );
    check(
      'choice',
      'Renumber the rows, with the bottom-right corner at (1, 1)',
      ids([1, 2, 3, 4, 4, 5], '1,3,4,5'),
      sample(),
    );
    check(
      'safe',
      'Renumber the rows',
      ids([1, 'tip', 3, 4, 5, 6]),
      sample({ 3: [HEAD[2], '# tip (row 2)'] }),
    );
    check('choice', 'Read as (0.5, -0.25)', sample({ 5: `,${ROWS[1]}` }), sample());
    for (const [what, replacements] of Object.entries({
      'a row behind a comma': { 5: `,${ROWS[1]}` },
      'a row that is commented out oddly': { 9: [ROWS[5], 'REM 7, 0.0, 0.5'] },
      'a row among extra numbers': { 4: `${ROWS[0]}, ${ROWS[1]}`, 5: null },
      'a faulty row on the line before': { 4: `${ROWS[0]} x, 0.5, -0.25`, 5: null },
      'a row that reads as text': { 5: 'x 0.5 -0.25' },
      'a row that may lack its id': { 4: '0, 0' },
    })) {
      it(`leave ${what} to a person`, () => assert.deepEqual(fixAll(parse(sample(replacements))).edits, []));
    }
    it('leave a deleted corner to a person', () =>
      assert.deepEqual(fixAll(parse(sample({ 6: null }))).edits, []));
  });

  describe('of the shape', () => {
    const square = textOf([
      HEAD[0],
      'Corners: 1,2,3,4',
      '1, 0.0, 0.0',
      '2, 1.0, 0.0',
      '3, 1.0, 1.0',
      '4, 0.0, 1.0',
    ]);
    check('choice', 'Insert the square', '', square);
    check('choice', 'Insert the square', 'Title: Mine\n', square.replace('Corners', 'Title: Mine\nCorners'));
    check('choice', 'Remove vertex 7', caseText('closed-ring'), sample());
    check(
      'choice',
      'Remove vertex 7',
      caseText('closed-ring').replace('7, 0.0, 0.0', '7, 0.0, 1.0').replace('4,6', '4,7'),
      sample(),
    );
    check('choice', 'Remove vertex 1', `${sample()}${ROWS[0]}\n`, sample());
    check('choice', 'Reverse the rows', caseText('anticlockwise'), sample());
    check(
      'choice',
      'Rename the corners after where they lie',
      caseText('y-up'),
      caseText('y-up').replace('1,3,4,6', '6,4,3,1'),
    );

    it('clear a wrong placement, whichever of the seven it is', () => {
      const turns = ['3,4,6,1', '4,6,1,3', '6,1,3,4'];
      for (const corners of [
        ...turns,
        ...['1,3,4,6', ...turns].map((list) => [...list].reverse().join('')),
      ]) {
        const text = withRows(ROWS, corners);
        const fixes = checkText(text)
          .problems.find(({ code }) => code === 'corner-placement')
          .fixes();
        assert.equal(fixes.length, 2);
        for (const fix of fixes)
          assert.doesNotMatch(problemsIn(applyEdits(text, fix.edits())).join(), /placement/);
      }
    });
    it('clear a tucked corner', () => {
      const text = caseText('tucked-corner');
      assert.deepEqual(problemsIn(applyEdits(text, fixesIn(text)[0].edits())), []);
    });
  });
});

describe('fixing a file', () => {
  const faulty = sample({ 2: 'Title: Café €', 5: '22, 0.5, -0.25' });
  const repaired = sample({ 2: 'Title: Café €' });
  const windows1252 = (text) => Buffer.from(text.replace('€', '\x80'), 'latin1');
  const fixed = (bytes) => Buffer.from(fixFile(bytes).bytes);

  it('keeps its encoding', () => {
    assert.deepEqual(fixed(Buffer.from(faulty)), Buffer.from(repaired));
    assert.deepEqual(fixed(windows1252(faulty)), windows1252(repaired));
  });
  it('turns a marked one into Windows-1252 if it fits, else UTF-8', () => {
    assert.deepEqual(fixed(Buffer.from(`\ufeff${faulty}`, 'utf16le').swap16()), windows1252(repaired));
    const polish = sample({ 2: 'Title: Żółw' });
    assert.deepEqual(fixed(Buffer.from(`\ufeff${polish}`)), Buffer.from(polish));
  });
  it('leaves a point cloud alone, mark and all', () => {
    const cloud = Buffer.from('\ufeff1 0.5 0.5\n3 0.25 1\n\n4 1 1\n5 0 1\n');
    assert.equal(fixFile(cloud).bytes, cloud);
  });
  it('skips a rule that is turned off', () => {
    assert.equal(fixAll(parse(`${faulty}\n`), { 'id-sequence': 'off' }).text, faulty);
  });
  it('declines a step that would turn metadata into a row', () => {
    const text = sample({ 4: ['0, 5', 'l, 0.0, 0.0'] });
    assert.equal(fixAll(parse(text)).text, text);
  });
});

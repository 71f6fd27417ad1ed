import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { fixAll, fixFile } from '../../../core/check/fix';
import { attempt } from '../../../core/edit/attempt';
import { editsFor } from '../../../core/actions/intent';
import { format } from '../../../core/edit/format';
import { applyEdits } from '../../../core/edit/text-edit';
import { parse } from '../../../core/template/parse';
import { HEAD, POINTS, ROWS, problemsIn, sample, textOf, withRows } from '../../templates';
import ambiguities from './ambiguities.json';
import { check } from './has-problems';
import { action } from '../../intents';

const fixed = (text) => fixAll(parse(text)).text;
const faultsOf = (text) => checkText(text).problems.filter(({ severity }) => severity !== 'info');
const fixesOf = (text) => [...new Set(faultsOf(text).flatMap(({ fixes }) => fixes()))];
const titlesOf = (text) => fixesOf(text).map(({ title }) => title);
const pick = (text, title) =>
  applyEdits(
    text,
    fixesOf(text)
      .find((fix) => fix.title === title)
      .edits(),
  );
function meaningOf(text) {
  const { rows, corners } = parse(text);
  return { corners: corners?.map((vertex) => vertex + 1), points: [...rows.points] };
}
const numbered = (...rows) =>
  withRows(
    rows.map((row, index) => `${index + 1}${row}`),
    '1,2,3,4',
  );

describe('texts that tempt a repair to guess', () => {
  for (const { name, text, expect, meant } of ambiguities) {
    const wanted = meant && { corners: meant.corners, points: meant.points.flat() };
    if (expect === 'untouched') {
      it(`${name} is left alone`, () => {
        const bytes = Buffer.from(text);
        assert.equal(fixFile(bytes).bytes, bytes);
        assert.deepEqual(format(parse(text)), []);
      });
    } else if (expect === 'meant') {
      it(`${name} is fixed`, () => {
        assert.deepEqual(meaningOf(fixed(text)), wanted);
        assert.deepEqual(faultsOf(fixed(text)), []);
      });
    } else {
      it(`${name} keeps its digits and a problem, and a quick fix gives what was meant`, () => {
        const repaired = fixed(text);
        assert.equal(repaired.replace(/\D/g, ''), text.replace(/\D/g, ''));
        const outcomes = fixesOf(repaired).map(({ edits }) =>
          fixed(applyEdits(repaired, attempt(edits).edits ?? [])),
        );
        const right = outcomes.filter(
          (outcome) => JSON.stringify(meaningOf(outcome)) === JSON.stringify(wanted),
        );
        assert.ok(right.length > 0, `offered: ${titlesOf(repaired)}`);
        assert.deepEqual(faultsOf(right[0]), []);
      });
    }
  }
});

describe('a guess', () => {
  const odd = sample({ 5: '2,   0.53, -1,86' });

  it('is one problem that names the readings, each with a fix that shows its point', () => {
    const { problems, guess } = checkText(odd);
    assert.deepEqual(problemsIn(odd), ['odd-row 5: 2,   0.53, -1,86']);
    assert.equal(guess.message, problems[0].message);
    assert.match(
      guess.message,
      /not have as many numbers.*\(0\.53, -1\.86\), \(0\.53, -186\) or \(0\.53, -1\)/,
    );
    assert.deepEqual(titlesOf(odd), [
      'Read as (0.53, -1.86)',
      'Read as (0.53, -186)',
      'Read as (0.53, -1), removing "86"',
    ]);
    assert.equal(pick(odd, 'Read as (0.53, -1.86)'), sample({ 5: '2, 0.53, -1.86' }));
  });
  it('is left alone by formatting, and keeps the whole outline from being rewritten', () => {
    assert.ok(applyEdits(odd, format(parse(odd))).includes('\n2,   0.53, -1,86\n'));
    assert.match(editsFor(parse(odd), action('turn')).reason, /^Line 5 can be read in more than one way/);
  });
  it('does not keep certain faults elsewhere from being fixed', () => {
    assert.equal(fixed(odd.replace(ROWS[4], '55;0,5;0,75')), odd);
  });
  it('stays one when the rows round it lose their dialect', () => {
    const text = numbered(';0;0', ';10,5;0,5', '10,5;10,5', ';0,5;10,5');
    assert.ok(fixed(text).includes('2, 10.5, 0.5\n310,5;10,5\n'));
    assert.equal(titlesOf(fixed(text))[0], 'Read as (10.5, 10.5)');
  });

  for (const [rows, title] of [
    ['2, 0.5, -0.253, 1.0, 0.0', 'Read as the two points (0.5, -0.25) and (1, 0)'],
    ['2, 0.5, -0.25, 3, 1.0, 0.0', 'Read as the two points (0.5, -0.25) and (1, 0)'],
    ['2, 0.\n5, -0.25\n3, 1.0, 0.0', 'Read as (0.5, -0.25)'],
    ['20.5, -0.25\n3, 1.0, 0.0', 'Read as (0.5, -0.25)'],
    ['2, 2, 0.5, -0.25\n3, 1.0, 0.0', 'Read as (0.5, -0.25), removing the doubled id'],
    ['2, 0.5, -0.2 5\n3, 1.0, 0.0', 'Read as (0.5, -0.25)'],
    ['2, 0.5, -0.2e5\n3, 1.0, 0.0', 'Read as (0.5, -0.25)'],
    ['2,0,5,-0,25\n3, 1.0, 0.0', 'Read as (0.5, -0.25)'],
  ]) {
    it(`about ${JSON.stringify(rows)} is settled by "${title}"`, () => {
      const text = sample({ 5: rows, 6: null });
      assert.equal(fixed(text), text);
      assert.equal(pick(text, title), sample());
    });
  }

  it('is made of a pasted x, y and z that lies between its neighbours', () => {
    const text = withRows(['1, 60, 50', '2, 80, 50', '90, 55, 0', '3, 90, 70', '4, 60, 70'], '1,2,3,4');
    assert.equal(fixed(text), text);
    assert.deepEqual(titlesOf(text), ['Read as (55, 0), removing "90"', 'Read as (90, 55)']);
    assert.equal(checkText(text.replace('90, 55, 0', '90, 85, 55')).guess, null);
  });
  it('silences the rules about the shape, unless its own rule is off', () => {
    const text = sample({ 5: '2, 0,5, 7.5' });
    assert.deepEqual(problemsIn(text), ['odd-row 5: 2, 0,5, 7.5']);
    assert.match(problemsIn(text, { 'odd-row': 'off' }).join(), /^self-intersection/);
  });

  const game = (row) => `${row},0.000000,0`;
  check(
    "is not made of plain rows among the game's",
    withRows(ROWS.map((row, i) => (i === 1 || i === 5 ? row : game(row)))),
  );
  check('nor of plain rows after them', withRows([...ROWS.slice(0, 4).map(game), '5, 0.5, 1', '6, 0, 1']));
  check("nor of the game's among plain rows", sample({ 5: game(ROWS[1]), 9: '6,0,1,0,1' }));
  check(
    'nor of a plain row among rows with z',
    withRows(ROWS.map((row, i) => (i === 1 ? row : `${row}, 0`))),
  );
});

describe('a mark before three digits', () => {
  const xs = (text) => [...parse(text).rows.points].filter((_, i) => i % 2 === 0);
  for (const [name, text, expected] of [
    [
      'groups among German rows',
      numbered(';0;0,5', ';1.250;0', ';1.250,50;900', ';0;900'),
      [0, 1250, 1250.5, 0],
    ],
    [
      'groups among English rows',
      numbered('\t0\t0.5', '\t1,250\t0', '\t1,250.50\t900', '\t0\t900'),
      [0, 1250, 1250.5, 0],
    ],
    ['groups in quotes', numbered(',0,0', ',"1,250",0', ',"1,250.50",900', ',0,900'), [0, 1250, 1250.5, 0]],
    [
      'is decimal where others show it',
      numbered(';0;0,5', ';1,250;0', ';1,250;9', ';0;9'),
      [0, 1.25, 1.25, 0],
    ],
  ]) {
    it(name, () => {
      assert.deepEqual([xs(text), xs(fixed(text))], [expected, expected]);
      assert.doesNotMatch(problemsIn(fixed(text)).join(), /separator|number|odd/);
    });
  }
  it('is a guess where nothing shows which it is', () => {
    const text = numbered(';0;0', ';1.250;0', ';1.250;900', ';0;900');
    assert.deepEqual(titlesOf(fixed(text)), [
      'Read as (1.25, 0), and 1 more row likewise',
      'Read as (1250, 0), and 1 more row likewise',
    ]);
  });
  it('is a guess where one number would lie far from all others', () => {
    assert.ok(checkText(fixed(numbered(';0;0,5', ';9.125;0', ';9;9,5', ';0;9'))).guess);
  });
});

describe('typing', () => {
  it('a row above a corner, with its id, offers first to keep the corner on its point', () => {
    for (const [line, row, corner] of [
      [6, '3, 0.75, -0.125', 'top-right corner at (1, 0)'],
      [9, '6, 0.25, 0.75', 'bottom-left corner at (0, 1)'],
    ]) {
      const text = sample({ [line]: [row, ROWS[line - 4]] });
      const [first, second] = fixesOf(text);
      assert.equal(first.title, `Renumber the rows, with the ${corner}`);
      assert.match(second.title, /corner at \(0\.[27]5, /);
      const { rows, corners } = parse(applyEdits(text, first.edits()));
      assert.deepEqual(
        corners.flatMap((vertex) => [...rows.points.slice(2 * vertex, 2 * vertex + 2)]),
        [0, 0, 1, 0, 1, 1, 0, 1],
      );
    }
  });
  check(
    'one row more and a later one less are two problems',
    sample({ 5: [ROWS[1], '2, 0.75, -0.125'], 8: null }),
    'id-sequence 6: 2',
    'id-sequence 9: 6',
  );
  check(
    'so are one less and a later one more',
    sample({ 5: null, 8: [ROWS[4], '5, 0.25, 0.75'] }),
    'id-sequence 5: 3',
    'id-sequence 8: 5',
  );
  for (const [row, code] of [
    ['0.75, -0.125', 'bad-id'],
    ['75, -12', 'bad-id'],
    ['3, -1', 'missing-coordinate'],
  ]) {
    it(`${row}, without an id, is one problem`, () => {
      const problems = problemsIn(sample({ 5: [ROWS[1], row] }), {
        'self-intersection': 'off',
        'thin-part': 'off',
        'tucked-corner': 'off',
      });
      assert.deepEqual(problems, [`${code} 6: ${row}`]);
    });
  }
  it("after a corner's row is deleted, each title says where that corner goes", () => {
    const text = sample({ 6: null });
    const title = 'Renumber the rows, moving the top-right corner to (0.5, -0.25)';
    assert.ok(titlesOf(text).includes(title), titlesOf(text).join());
    assert.deepEqual(meaningOf(pick(text, title)).corners, [1, 2, 3, 5]);
    const last = sample({ 9: null });
    assert.deepEqual(
      meaningOf(pick(last, 'Fix the corners, moving the bottom-left corner to (0.5, 0.75)')).corners,
      [1, 3, 4, 5],
    );
  });
  for (const [name, rows] of Object.entries({
    rows: ROWS,
    'cells under a header': [
      'x\ty',
      ...ROWS.map((row) => row.slice(3).replace(', ', '\t').replaceAll('.', ',')),
    ],
  })) {
    it(`${name} pasted into an empty file are one problem, and a template after one fix`, () => {
      const text = textOf(rows);
      assert.deepEqual(
        checkText(text).problems.map(({ code }) => code),
        ['missing-corners'],
      );
      assert.equal(fixed(text), text);
      const template = pick(text, 'Make these rows a template');
      assert.deepEqual(
        [problemsIn(template), meaningOf(template)],
        [[], { corners: [1, 3, 4, 6], points: POINTS }],
      );
    });
  }
});

describe('a file that is not ours', () => {
  const faulty = sample({ 5: '22;0,5;-0,25' });
  for (const [name, text] of Object.entries({
    'a page without a heading': 'Some notes on pieces.\n\n* one\n* two\n',
    'a page with a table of numbers': 'These were measured by hand.\n\n,===\n1,2,3\n2,4,6\n3,6,9\n,===\n',
    'a page that names corners': 'The plate has a finish.\n\nCorners: rounded\n',
    'a listing': `....\n${faulty}....\n`,
    'a fenced block': `Try this:\n\n\`\`\`asc\n${faulty}\`\`\`\n`,
    'an indented block': `A template looks so:\n\n${faulty.replace(/^(?=.)/gm, '  ')}\nThat is all.\n`,
    'a page with a heading': `= Pieces\n\n${faulty}\nSave it in the folder.\n`,
    'a signed message': `-----BEGIN PGP SIGNED MESSAGE-----\n\n${faulty}`,
  })) {
    it(`gets one notice and no change: ${name}`, () => {
      assert.deepEqual(
        checkText(text).problems.map(({ code }) => code),
        ['not-a-template'],
      );
      assert.equal(fixed(text), text);
    });
  }
  it('is not rewritten for four numbers that name no rows', () => {
    const text = textOf(['Corners: 0 0 640 480', '10 10', '20 15', '30 10', '40 25']);
    assert.equal(fixed(text), text);
  });
  it('is ours with a note or a rule above it, or with only its corners', () => {
    for (const above of ['Drawn for my niece in May.\n', '-----\n'])
      assert.equal(fixed(above + faulty), above + sample());
    assert.equal(fixed(faulty.replace(`${HEAD[0]}\n`, '')), sample({ 1: null }));
  });
});

describe('a safe fix keeps text', () => {
  for (const word of ['耳', 'ok', '★', '\xd7\xf7', 'a\xad\xe9']) {
    it(`such as ${word}, in an id's place or among the corners`, () => {
      assert.ok(fixed(sample({ 5: `${word}, 0.5, -0.25` })).includes(word));
      assert.ok(fixed(sample({ 3: `Corners: 1,3,${word}4,6` })).includes(word));
    });
  }
  it('such as a label on each of several rows', () => {
    assert.match(
      fixed(withRows(ROWS.map((row, i) => (i > 3 ? `P${row}` : row)))),
      /# P5 \(row 5\)[^]*# P6 \(row 6\)\n1, /,
    );
  });
});

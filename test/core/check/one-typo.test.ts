import assert from 'node:assert/strict';
import { checkText } from '../../../core/check/check';
import { fixAll } from '../../../core/check/fix';
import { toProblems } from '../../../core/check/problems';
import { textFaults } from '../../../core/check/text-faults';
import { applyEdits } from '../../../core/edit/text-edit';
import { parse } from '../../../core/template/parse';
import { SIGNATURE } from '../../../core/template/write';
import { HEAD, ROWS, problemsIn, sample, textOf } from '../../templates';
import { STYLES, atEachKindOfRow, everyTypoIn } from '../../typos';

/** The shape is left out: a wrong digit gives another outline, which may have any number of faults. */
const textProblems = (template) => toProblems(template, textFaults(template), {});
const firstFix = (text) => textProblems(parse(text))[0].fixes()[0];

/** What is wrong with the way that the one typo in `text` is reported, if anything. */
function complaintAbout(text, clean) {
  const template = parse(text);
  const problems = textProblems(template);
  const { keys, lines } = template;
  if (problems.length === 0) return keys.Title && keys.Author ? undefined : 'a key is lost without a word';
  if (problems.length > 1) return problems.map(({ code }) => code).join(' and ');
  const [{ span, message, fixes }] = problems;
  const line = lines.lineAt([...text].findIndex((character, at) => character !== clean[at]));
  const hasNewLine = lines.count > clean.split('\n').length;
  if (lines.lineAt(span.start) > line + Number(hasNewLine) || lines.lineAt(span.end) < line)
    return 'elsewhere';
  const advice = /like "(.*)"\.$/.exec(message)?.[1];
  if (advice && !/^\d+(, [+-]?(\d+\.?\d*|\.\d+)){2}$/.test(advice)) return `the advice is ${advice}`;
  const [fix] = fixes();
  // No fix can know a digit that is lost.
  const hasEveryDigit = text.replace(/\D/g, '').length >= clean.replace(/\D/g, '').length;
  const left =
    fix && hasEveryDigit ? textProblems(parse(fixAll(parse(applyEdits(text, fix.edits()))).text)) : [];
  return left.length ? `"${fix.title}" leaves ${left[0].code}` : undefined;
}

describe('any one typo gives at most one problem, on its own line, whose advice and first fix are valid', () => {
  const POINTS = [
    [25, 110],
    [1250, -75],
    [2400, 130],
    [2310, 2200],
    [45, 2150],
  ];
  const head = textOf([SIGNATURE, 'Title: Star', 'Author: Ann', 'Corners: 1,3,4,5']);
  const rowsIn = (style) => textOf(POINTS.map(([x, y], row) => STYLES[style](row + 1, x, y)));

  function check(clean, typos) {
    assert.deepEqual(textProblems(parse(clean)), []);
    const complaints = [...new Set(typos)].flatMap((text) => {
      // A line that is commented out on purpose looks just the same.
      const complaint = !/^\s*;/m.test(text) && complaintAbout(text, clean);
      if (!complaint) return [];
      const changed = text.split('\n').filter((line) => !clean.split('\n').includes(line));
      return `${JSON.stringify(changed)}: ${complaint}`;
    });
    assert.ok(complaints.length === 0, complaints.slice(0, 20).join('\n'));
  }

  it('above the rows', () => {
    // Neither half of a key that Enter has cut in two is near enough to it.
    const cutsKey = (text) =>
      text.match(/Title:|Author:|Corners:/g).length < 3 && text.split('\n').length > 5;
    const typos = [...everyTypoIn(head)].filter((text) => !cutsKey(text));
    check(
      head + rowsIn('plain'),
      typos.map((text) => text + rowsIn('plain')),
    );
  });

  for (const style of ['plain', 'tight', 'whole numbers', 'aligned', "the game's"]) {
    it(`in rows of the style: ${style}`, () => {
      // A cut that leaves the next id on a line by itself looks just like the start of a new row.
      const typos = atEachKindOfRow(rowsIn(style), everyTypoIn(rowsIn(style))).filter(
        (text) => !/^(\d)\n\1,/m.test(text),
      );
      check(
        head + rowsIn(style),
        typos.map((text) => head + text),
      );
    });
  }
});

describe('a typo', () => {
  for (const [line, written, code, title] of [
    [3, 'Corners 1,3,4,6', 'key-spelling', 'Change to "Corners:"'],
    [3, 'Corners; 1,3,4,6', 'key-spelling', 'Change to "Corners:"'],
    [3, 'Cornres: 1,3,4,6', 'key-spelling', 'Change to "Corners:"'],
    [3, 'Corners:\n1,3,4,6', 'missing-coordinate', 'Read as "Corners:1,3,4,6"'],
    [2, 'Titel: Sample', 'key-spelling', 'Change to "Title:"'],
    [2, 'Title; Sample', 'key-spelling', 'Change to "Title:"'],
    [1, 'Jigwin peice template version 1.0', 'signature', 'Correct the signature'],
    [7, '4. 1.0, 1.0', 'bad-separator', 'Separate with commas'],
    [6, '3m 1.0, 0.0', 'bad-id', 'Read as (1, 0)'],
    [5, '2, 2, 0.5, -0.25', 'bad-id', 'Read as (0.5, -0.25), removing the doubled id'],
    [5, '2, 0.5. -0.25', 'missing-coordinate', 'Read as (0.5, -0.25)'],
  ]) {
    it(`in ${JSON.stringify(written)} is undone by "${title}"`, () => {
      const text = sample({ [line]: written });
      assert.deepEqual(
        problemsIn(text).map((problem) => problem.split(':')[0]),
        [`${code} ${line}`],
      );
      assert.equal(firstFix(text).title, title);
      assert.equal(
        applyEdits(text, firstFix(text).edits()).replaceAll(' ', ''),
        sample().replaceAll(' ', ''),
      );
    });
  }

  it('of a doubled id on most rows is one error, and no style of the file', () => {
    const text = sample().replace(/^[2-6], /gm, '$&$&');
    assert.deepEqual(
      textProblems(parse(text)).map(({ code }) => code),
      ['bad-id'],
    );
    assert.equal(fixAll(parse(text)).text, text);
    assert.equal(applyEdits(text, firstFix(text).edits()), sample());
  });

  it('is not seen in a note that only starts like a key', () => {
    for (const note of ['Authored by Ann', 'Corners are rounded', 'Autumn: 2005', 'Titles are fun'])
      assert.deepEqual(problemsIn(sample({ 2: [HEAD[1], note] })), []);
    const untitled = sample({ 2: 'Titles are fun' });
    assert.equal(fixAll(parse(untitled)).text, untitled);
  });

  it('is not seen in a row that is still being typed', () => {
    const row = '7, -0.25, 0.5';
    for (let length = 1; length < row.length; length++)
      assert.equal(checkText(sample() + row.slice(0, length)).guess, null, row.slice(0, length));
  });
});

describe('a template on one line with no-break spaces', () => {
  for (const lines of [
    [...HEAD, ...ROWS],
    [...HEAD.slice(1), ...ROWS],
    [HEAD[2], ...ROWS],
  ]) {
    it(`is fixed like one with plain spaces, if it starts with ${lines[0]}`, () => {
      const plain = lines.join(' ');
      const pasted = plain.replaceAll(' ', '\xa0');
      const codes = (text) => checkText(text).problems.map(({ code }) => code);
      assert.deepEqual(codes(pasted), codes(plain));
      assert.equal(applyEdits(pasted, firstFix(pasted).edits()), lines.join('\r\n'));
      assert.equal(fixAll(parse(pasted)).text, lines.join('\r\n'));
    });
  }
});

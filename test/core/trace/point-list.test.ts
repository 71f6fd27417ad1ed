import assert from 'node:assert/strict';
import { pieceFromPointList } from '../../../core/trace/piece';
import { readPointList } from '../../../core/trace/list/point-list';
import { titleFrom } from '../../../core/trace/title';

const POINTS = [
  [-0.5, 0],
  [1200.25, 0],
  [1200.25, 900],
  [-0.5, 900],
];
const rows = (write, eol = '\n') => POINTS.map(([x, y], i) => write(x, y, i + 1)).join(eol);
const plain = rows((x, y) => `${x},${y}`);
const local = (locale) => (value) => value.toLocaleString(locale);
const [german, english, french, swiss] = ['de', 'en', 'fr', 'de-CH'].map(local);
const comma = (value) => String(value).replace('.', ',');

describe('readPointList', () => {
  it('says so where it takes a mark for a decimal one that might group thousands', () => {
    assert.match(
      readPointList('0\t0\n1,200\t0\n1,200\t80\n0\t80').notes.join(),
      /^"1,200" on line 2 was read as 1\.2\./,
    );
    assert.deepEqual(readPointList('0\t0\n1,200\t0\n1,200\t1,800').notes, []);
  });

  const FORMS = {
    commas: plain,
    'old Mac line ends and a Ctrl-Z': `${rows((x, y) => `${x}, ${y}`, '\r')}\r\x1a`,
    'aligned columns': rows((x, y, id) => `  ${id}   ${x}  ${y} `),
    bars: rows((x, y) => `${x} | ${y}`),
    'decimal commas with blanks': rows((x, y) => `${comma(x)} ${comma(y)}`),
    'decimal commas with comma and blank': rows((x, y) => `${comma(x)}, ${comma(y)}`),
    'quoted decimal commas': rows((x, y) => `"${comma(x)}","${comma(y)}"`),
    'German thousands': rows((x, y) => `${german(x)};${german(y)}`),
    'English thousands': rows((x, y) => `"${english(x)}",${y}`),
    'French thousands': rows((x, y) => `${french(x)}\t${y}`),
    'Swiss thousands': rows((x, y) => `${swiss(x)};${y}`),
    exponents: rows((x, y) => `${x.toExponential()} ${y.toExponential().toUpperCase()}`),
    'look-alikes': plain.replaceAll('-', '\u2212').replaceAll('9', '９').replaceAll(',', ',\u00a0'),
    'lines quoted whole': rows((x, y) => `"${x},${y}"`),
    brackets: rows((x, y) => `(${x}, ${y}),`),
    units: rows((x, y) => `${x} mm;${y} mm`),
    'a CAD listing': `LWPOLYLINE  Layer: "0"\n${rows((x, y) => `   at point  X=  ${x}  Y=   ${y}  Z=   0.0000`)}`,
    'a constant z': rows((x, y) => `${x},${y},0`),
    'ids and z': rows((x, y, id) => `${10 * id},${x},${y},${id / 7}`),
    labels: rows((x, y, id) => `P${id},${x},${y},corner`),
    'empty columns and rows': `,,,\n${rows((x, y) => `,${x},${y},`, '\n,,,\n\n')}`,
    'a title block': `Cat, version 2\nSize,40,30\n\nx,y\n${plain}`,
    'a total below': `id,x,y\n${rows((x, y, id) => `${id},${x},${y}`)}\nTotal,2399.5,1800`,
    'a count above': `4\n${plain}`,
    comments: `# from 1, 2\n${rows((x, y) => `${x},${y}`, '\n// next\n')}`,
    'columns that a header names': `Depth,Y (mm),X (mm)\n${rows((x, y, id) => `${id % 2},${y},${x}`)}`,
    'a header in other words': `Nr;Rechts;Hoch\n${rows((x, y, id) => `${id};${x};${y}`)}`,
    'a repeated header': rows((x, y) => `x,y\n${x},${y}`),
    'a closing point and a doubled one': `-0.5,0\n${plain}\n-0.50,0`,
  };
  for (const [name, text] of Object.entries(FORMS)) {
    it(`reads ${name}`, () => assert.deepEqual([...readPointList(text).points], POINTS.flat()));
  }

  it('does not take a rising x for ids', () => {
    assert.deepEqual([...readPointList('1,0,0\n2,5,0\n3,0,0').points], [1, 0, 2, 5, 3, 0]);
  });

  it('says that it left a footer out', () => {
    assert.match(readPointList(`${plain}\nEND`).notes.join(), /line 5/);
  });

  const FAULTS = [
    ['a word in the first row', 'o,0\n4,0\n4,4\n0,4', /Line 1 has "o" for x/],
    ['a word in the last row', '0,0\n4,0\n4,4\n0,four', /Line 4 has "four" for y/],
    ['a spreadsheet error', '#DIV/0!,0\n4,0\n4,4\n0,4', /Line 1 has "#DIV\/0!" for x/],
    ['ids with one coordinate', '1,0\n2,4\n3,4\n4,0', /like ids/],
    ['a missing y', 'x;y\n0;0\n4;\n4;4\n0;4', /Line 3 has no y/],
    ['two marks', '0;0\n1.2.3;0\n4;4', /"1.2.3" on line 2 is not a number/],
    ['an overflow', '0,0\n1e999,0\n4,4', /line 2 is too large/],
    ['commas in both roles', '0,5,0,5\n4,5,0,5\n4,5,4,5', /Line 1 is ambiguous/],
    ['commas in both roles in one row', '0,0\n4,5,0\n4,4\n0,4', /Line 2 is ambiguous/],
    ['commas in both roles under a header', 'x,y\n0,5,0,5\n4,5,0,5\n4,5,4,5', /Line 2 is ambiguous/],
    ['a mark that may group thousands', '0;0\n1.200;0\n1.200;900', /"1.200" on line 2 is ambiguous/],
    ['three columns without ids', '5,0,1\n2,4,2\n7,4,9', /not clear which are x and y/],
    ['too few points', '0,0\n1,1\n0,0', /at least three points.* 2/],
    ['prose', 'Dear Tom,\nhello.', /No points/],
    ['a template', 'Corners: 1,2,3,4\n1,0,0\n2,1,0\n3,1,1\n4,0,1', /template already/],
  ];
  for (const [name, text, message] of FAULTS) {
    it(`refuses ${name}`, () => assert.throws(() => readPointList(text), message));
  }
});

describe('pieceFromPointList', () => {
  const pieceOf = (text, maxVertices) => [...pieceFromPointList(readPointList(text), maxVertices).points];
  const circle = Array.from({ length: 300 }, (_, i) => [Math.cos(i / 48), Math.sin(i / 48)]);

  it('keeps every point to the last digit, unless given a limit', () => {
    assert.deepEqual(pieceOf(circle.join('\n')), circle.flat());
    assert.equal(pieceOf(circle.join('\n'), 20).length, 40);
  });

  it('gives a triangle a fourth vertex with a plain number', () => {
    const points = pieceOf('0.1,0.1\n0.7,0.1\n0.4,0.7');
    assert.equal(points.length, 8);
    assert.match(points.join(' '), /^(0\.\d{1,4} ?)+$/);
  });

  it('names the lines of a crossing', () => {
    assert.throws(() => pieceOf('x,y\n0,0\n4,4\n4,0\n0,4'), /line 2 to 3 meets the one from line 4 to 5/);
  });

  it('refuses points on one line', () => {
    assert.throws(() => pieceOf('0,0\n0.1,0.3\n0.3,0.9'), /one line/);
  });
});

describe('titleFrom', () => {
  it('makes words of a file name', () => {
    const names = ['sleeping_cat-2.svg', 'McDuck of York.final.png', 'e\u0301clair.csv', '.png'];
    assert.deepEqual(names.map(titleFrom), ['Sleeping Cat 2', 'McDuck of York.final', 'Éclair', '.png']);
  });
});

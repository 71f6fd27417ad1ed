import assert from 'node:assert/strict';
import { pieceFromPointList } from '../../import/trace/piece';
import { readPointList, readRings } from '../../import/list/point-list';
import { titleFrom } from '../../import/title';

const POINTS = [
  [-0.5, 0],
  [1200.25, 0],
  [1200.25, 900],
  [-0.5, 900],
];
const rows = (write, eol = '\n') => POINTS.map(([x, y], i) => write(x, y, i + 1)).join(eol);
const plain = rows((x, y) => `${x},${y}`);
const notesOf = (text) => readPointList(text).notes.map(({ message }) => message);
const local = (locale) => (value) => value.toLocaleString(locale);
const [german, english, french, swiss] = ['de', 'en', 'fr', 'de-CH'].map(local);
const comma = (value) => String(value).replace('.', ',');

describe('readPointList', () => {
  it('says so where it takes a mark for a decimal one that might group thousands', () => {
    assert.match(notesOf('0\t0\n1,200\t0\n1,200\t80\n0\t80').join(), /^"1,200" on line 2 was read as 1\.2\./);
    assert.deepEqual(notesOf('0\t0\n1,200\t0\n1,200\t1,800'), []);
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
    'a label that starts with #': `name,x,y\n${rows((x, y, id) => `${id === 2 ? '#2 tip' : 'edge'},${x},${y}`)}`,
    'labels that all start with #': rows((x, y, id) => `#${id},${x},${y}`),
    'a quoted label over two lines': rows((x, y, id) => `${id === 2 ? '"the\n2, 3 tip"' : 'edge'},${x},${y}`),
    'a last label over two lines': rows((x, y) => `${x};${y};"left\r\near"`, '\r\n'),
    "R's header, one cell short": `"x" "y"\n${rows((x, y, id) => `"${id}" ${x} ${y}`)}`,
    'a short header over labels': `x\ty\tz\n${rows((x, y, id) => `P${id}\t${x}\t${y}\t${id % 2}`)}`,
    'a header without the constant z': `x,y\n${rows((x, y) => `${x},${y},0`)}`,
    'a header whose names have blanks': `X (mm) Y (mm) Z (mm)\n${rows((x, y) => `${x} ${y} 0`)}`,
    'millions of empty cells': `${plain.replace('\n', `${','.repeat(2_000_000)}\n`)}${'\n,,,'.repeat(200_000)}`,
    'a row of units': `x,y\n-,mm\n${plain}`,
    'labels that are words for totals': rows(
      (x, y, id) => `${['Count', 'Ann', 'Min', 'Max'][id - 1]},${x},${y}`,
    ),
    'a sum and a mean below labels': `${rows((x, y, id) => `P${id},${x},${y}`)}\nSum,2399.5,1800\nMean,599.9,450`,
    'a title with numbers': `Shape 12 0.5\n${rows((x, y) => `  ${x}  ${y}`)}`,
    'a title with numbers above ids': `Shape 12 0.5\n${rows((x, y, id) => `${id} ${x} ${y}`)}`,
    'a title with one number': `NACA 2412\n${rows((x, y) => `${x} ${y}`)}`,
    'a title with a quoted word': `"Cat" outline\n${plain}`,
    'a last point that nearly repeats the first': `${plain}\n-0.4999,0.0001`,
    'a last point that overshoots the first': `${plain}\n2,-3`,
    'edges from point to point': `x1,y1,x2,y2\n${rows((x, y, id) => `${x},${y},${POINTS[id % 4]}`)}`,
    'a closing point and a doubled one': `-0.5,0\n${plain}\n-0.50,0`,
  };
  for (const [name, text] of Object.entries(FORMS)) {
    it(`reads ${name}`, () => assert.deepEqual([...readPointList(text).points], POINTS.flat()));
  }

  it('does not take a rising x for ids', () => {
    assert.deepEqual([...readPointList('1,0,0\n2,5,0\n3,0,0').points], [1, 0, 2, 5, 3, 0]);
  });

  it('says that it left a footer out', () => {
    assert.match(notesOf(`${plain}\nEND`).join(), /line 5/);
  });

  it('names each line with numbers that it leaves out', () => {
    assert.match(notesOf(`Shape 12 0.5\n${plain.replaceAll(',', ' ')}`)[0], /^Line 1, .* title/);
    assert.match(notesOf(plain.replace('\n', '\n# 5,5\n'))[0], /^Line 2, .* comment/);
    assert.match(notesOf(`${plain}\n2,-3`)[0], /line 5, nearly repeats/);
    const numbered = rows((x, y, id) => `${id + 1},${x},${y}`);
    assert.match(notesOf(`1,100-0.5\n${numbered}`)[0], /^Line 1, .* left out/);
    assert.deepEqual(notesOf(`# my cat\n4\n${plain}`), []);
  });

  it('warns of a last row that may be the maximum or a point called Max', () => {
    const { points, warning } = readPointList(`${rows((x, y, id) => `P${id},${x},${y}`)}\nMax,1200.25,900`);
    assert.deepEqual([...points], POINTS.flat());
    assert.match(warning, /^Line 5, "Max"/);
  });

  it('counts the lines of a quoted label', () => {
    assert.deepEqual(readPointList('"a\n\nb",0,0\nc,4,0\n\nd,4,4').lines, [1, 4, 6]);
  });

  const FAULTS = [
    ['a first row with another separator', '0 0\n4,0\n4,4\n0,4', /Line 1 /],
    [
      'a labelled first row with another separator',
      'a 0 0\nb,4,0\nc,4,4\nd,0,4',
      /Line 1 seems to hold a point/,
    ],
    ['a last row with another separator', '0;0\n4;0\n4;4\n0\t4', /Line 4 seems to hold a point/],
    ['a comment that may be a labelled point', 'a,0,0\n#b,2,-1\nc,4,0\nd,4,4', /Line 2 starts as a comment/],
    ['#N/A in the first row', '#N/A,#N/A\n4,0\n4,4\n0,4', /Line 1 has "#N\/A" for x/],
    ['#N/A among blanks', '#N/A 0\n4 0\n4 4\n0 4', /Line 1 has "#N\/A" for x/],
    ['NaN in the last row', '0 0\n4 0\n4 4\nNaN NaN', /Line 4 has "NaN" for x/],
    ['two points on one line', '0.5 0\n4 0 4 4\n2 5\n0 4', /Line 2 does not have its numbers/],
    ['two points in a padded row', '0;0;;\n4;0;4;4\n2;5;;\n0;4;;', /Line 2 does not have its numbers/],
    ['two points on every line', 'x1;y1;x2;y2\n0;0;2;-1\n4;0;5;2\n4;4;0;4', /Line 2 holds two points/],
    ['a row that lacks its label', 'a;0;0;1\n4;0;1\nc;4;4;1\nd;0;4;1', /Line 2 does not have its numbers/],
    ['a header that may lack any name', 'x y\n5 0 1\n2 4 2\n7 4 9', /header on line 1 names 2/],
    ['a header among the points', '0,0\n4,0\nx,y\n4,4\n2,5\n0,4', /Line 3 looks like a header/],
    ['a quote that is not closed', 'a,0,0\n"b,4,0\nc,4,4\nd,0,4\ne,0,2', /quote on line 2/],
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

describe('a list of several outlines', () => {
  const RINGS = [
    [
      [0, 0],
      [4, 0],
      [4, 4],
      [0, 4],
    ],
    [
      [20, 0],
      [24, 1],
      [22, 5],
    ],
  ];
  const list = (write, between = '\n', rings = RINGS) =>
    rings.map((ring, part) => ring.map(([x, y], i) => write(x, y, part, i)).join('\n')).join(between);
  const pair = (x, y) => `${x},${y}`;

  for (const [name, text] of Object.entries({
    'a named column': `pid,vid,x,y\n${list((x, y, part, i) => `${part},${i},${x},${y}`)}`,
    'a last column': `x,y,ring\n${list((x, y, part) => `${x},${y},${part}`)}`,
    'a first column without a name': list((x, y, part, i) => `${part} ${i + 1} ${x} ${y}`),
    labels: list((x, y, part) => `${['cat', 'dog'][part]};${x};${y}`),
    'an empty line': list(pair, '\n\n'),
    titles: `Ring 1\n${list((x, y) => `${x} ${y}`, '\nRing 2\n')}`,
    'closing points': list(
      pair,
      '\n',
      RINGS.map((ring) => [...ring, ring[0]]),
    ),
  })) {
    it(`is split by ${name}, and not taken for one`, () => {
      assert.deepEqual(
        readRings(text).map(({ points }) => [...points]),
        RINGS.map((ring) => ring.flat()),
      );
      assert.throws(() => readPointList(text), {
        message: /holds 2 outlines, the second from line \d+/,
        remedies: ['split'],
      });
    });
  }

  it('is one outline where empty lines only part its sides, and says so', () => {
    const { points, notes } = readPointList('0,0\n2,-1\n4,0\n\n4,2\n2,3\n0,2');
    assert.equal(points.length, 12);
    assert.match(notes[0].message, /joined into one outline, though line 5/);
    assert.deepEqual(notes[0].remedies, ['split']);
  });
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

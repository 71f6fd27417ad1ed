import assert from 'node:assert/strict';
import { signedArea } from '../../core/geometry/polygon';
import { assertShape, importBytes } from './importing';
import { dxf } from './samples';

const line = (x, y, u, v, more = '') => `LINE ${more} 10 ${x} 20 ${y} 11 ${u} 21 ${v}`;
const pairs = (code, ...numbers) => numbers.map((value, i) => `${code + 10 * (i % 2)} ${value}`).join(' ');
const ring = (...numbers) => `LWPOLYLINE 70 1 ${pairs(10, ...numbers)}`;
const TRIANGLE = ring(0, 0, 40, 0, 0, 30);
const triangle = { area: 600, box: [0, -30, 40, 0] };
const disc = { area: 100 * Math.PI, box: [-10, -10, 10, 10] };
const halfDisc = (box) => ({ area: 50 * Math.PI, box });

function check(title, entities, expected, rest) {
  it(title, async () => {
    const { points, warnings } = await importBytes(dxf(entities, rest));
    assertShape(points, expected);
    assert.deepEqual(warnings, []);
  });
}

describe('importing a DXF', () => {
  it('gives loose lines their own coordinates, in any order and direction, and written twice', async () => {
    const sides = [
      line(0, 0, 4.5, 0),
      line(0, 3, 4.5, 3),
      line(0, 3, 0, 0),
      line(4.5, 3, 4.5, 0.0001),
      line(4.5, 0, 0, 0),
    ];
    assert.deepEqual([...(await importBytes(dxf(sides))).points], [0, -3, 4.5, -3, 4.5, 0, 0, 0]);
  });

  check('a circle', ['CIRCLE 10 0 20 0 40 10'], disc);
  check(
    'an arc through angle 0',
    ['ARC 10 0 20 0 40 10 50 270 51 90', line(0, 10, 0, -10)],
    halfDisc([0, -10, 10, 10]),
  );
  check(
    'a mirrored arc',
    ['ARC 10 5 20 0 40 10 50 270 51 90 230 -1', line(-5, 10, -5, -10)],
    halfDisc([-15, -10, -5, 10]),
  );
  check('a bulge', ['LWPOLYLINE 70 1 10 -10 20 0 10 10 20 0 42 1'], halfDisc([-10, -10, 10, 0]));
  check('a mirrored polyline', [`${TRIANGLE} 230 -1`], { ...triangle, box: [-40, -30, 0, 0] });
  check('an ellipse', ['ELLIPSE 10 0 20 0 11 0 21 20 40 0.25'], { ...disc, box: [-5, -20, 5, 20] });
  check(
    'an old polyline, without the frame of its spline',
    [
      'POLYLINE 70 5',
      'VERTEX 10 90 20 90 70 16',
      'VERTEX 10 0 20 0',
      'VERTEX 10 40 20 0',
      'VERTEX 10 0 20 30',
      'SEQEND',
    ],
    triangle,
  );
  const knots = '40 0 40 0 40 0 40 1 40 1 40 1';
  check(
    'a spline with weights',
    [
      `SPLINE 71 2 ${knots} 41 1 41 ${Math.SQRT1_2} 41 1 ${pairs(10, 20, 0, 20, 20, 0, 20)}`,
      line(0, 20, 0, 0),
      line(0, 0, 20, 0),
    ],
    { ...disc, box: [0, -20, 20, 0] },
  );
  const octagon = Array.from(
    { length: 16 },
    (_, i) => 10 * (i % 2 ? Math.sin : Math.cos)(((i >> 1) * Math.PI) / 4),
  );
  check('a spline that has only points to pass through', [`SPLINE 70 1 ${pairs(11, ...octagon)}`], disc);
  check(
    'a hatch alone',
    [
      'HATCH 10 0 20 0 91 1 92 1 93 2 72 1 10 -10 20 0 11 10 21 0 72 2 10 0 20 0 40 10 50 0 51 180 73 0 75 0 10 77 20 77',
    ],
    halfDisc([-10, 0, 10, 10]),
  );
  check(
    'a hatch over its outline',
    [TRIANGLE, `HATCH 92 2 72 0 73 1 ${pairs(10, 40, 0, 0, 30, 0, 0)} 75 0`],
    triangle,
  );
  check(
    'lines that branch',
    [line(0, 0, 40, 0), line(40, 0, 0, 30), line(0, 30, 0, 0), line(0, 0, 20, 15)],
    triangle,
  );
  check(
    'an outline with a small gap',
    [`LWPOLYLINE ${pairs(10, 0, 10, 0, 0, 40, 0, 0, 30, 0, 10.5)}`],
    triangle,
  );
  check('a part in a frame', [ring(-20, -20, 60, -20, 60, 50, -20, 50), TRIANGLE], triangle);
  check('coordinates far from the origin', [ring(5e6, 5e6, 5e6 + 4, 5e6, 5e6, 5e6 + 3)], {
    area: 6,
    box: [5e6, -5e6 - 3, 5e6 + 4, -5e6],
  });
  check(
    'a block, moved from its base, scaled and turned',
    ['INSERT 2 part 10 100 20 0 41 2 42 2 50 90'],
    { area: 2400, box: [40, -60, 100, 20] },
    { blocks: ['BLOCK 2 PART 10 10 20 0', TRIANGLE, 'ENDBLK'] },
  );
  check(
    'nothing that is frozen, off, invisible or on a sheet',
    [TRIANGLE, ...['8 cold', '8 off', '60 1', '67 1'].map((how) => `CIRCLE ${how} 10 0 20 0 40 99`)],
    triangle,
    { tables: ['LAYER 2 Cold 70 1', 'LAYER 2 Off 62 -7'] },
  );

  check(
    'a block on a layer that is off, without its entities on layer 0, and no block on a frozen one',
    ['INSERT 2 A 8 off', 'INSERT 2 A 8 cold 41 3'],
    triangle,
    {
      tables: ['LAYER 2 Cold 70 1', 'LAYER 2 Off 62 -7'],
      blocks: ['BLOCK 2 A', `${TRIANGLE} 8 cut`, 'CIRCLE 8 0 10 0 20 0 40 99', 'ENDBLK'],
    },
  );
  check(
    'no line whose type has gaps, given by itself, its layer or its insert',
    [TRIANGLE, line(-9, 0, 60, 0, '6 mine'), line(0, -9, 0, 60, '8 guides'), 'INSERT 2 A 6 HIDDEN2'],
    triangle,
    {
      tables: ['LTYPE 2 Mine 49 2 49 -1', 'LAYER 2 Guides 6 mine'],
      blocks: ['BLOCK 2 A', line(-9, 9, 60, 9, '6 ByBlock'), 'ENDBLK'],
    },
  );
  check('dashed lines, if there are no others', [`${TRIANGLE} 6 DASHED`], triangle);
  check('a wide polyline, with sharp corners', [`LWPOLYLINE 70 1 43 4 ${pairs(10, 0, 0, 40, 0, 0, 30)}`], {
    area: 600 * 1.2 ** 2,
    box: [-2, -34, 46, 2],
  });
  check(
    'an old polyline whose arcs are wide',
    ['POLYLINE 70 1 40 4 41 4', 'VERTEX 10 -8 20 0 42 1', 'VERTEX 10 8 20 0 42 1', 'SEQEND'],
    disc,
  );
  check(
    "LibreCAD's closed spline",
    [`SPLINE 70 11 71 2 40 0 40 0 40 0 40 1 40 2 40 2 40 2 ${pairs(10, -10, -10, 10, -10, 10, 10, -10, 10)}`],
    { area: 1000 / 3, box: disc.box },
  );
  check(
    'arcs and lines in the YZ plane',
    ['ARC 10 0 20 0 30 7 40 10 50 0 51 180 210 1 230 0', 'LINE 10 7 20 -10 30 0 11 7 21 10 31 0'],
    halfDisc([-10, -10, 10, 0]),
  );
  check('a sketch on a slope, at its true size', [`${TRIANGLE} 220 -0.6 230 0.8`], triangle);
  check('a block that stands upright', ['INSERT 2 A 220 -1 230 0'], triangle, {
    blocks: ['BLOCK 2 A', TRIANGLE],
  });
  check('level lines at several heights', [TRIANGLE, 'CIRCLE 10 9 20 9 30 5 40 2'], triangle);

  it('warns of a body in space, and of an outline that may be the dashed one', async () => {
    const warningsOf = async (other) => (await importBytes(dxf([TRIANGLE, other]))).warnings.join();
    assert.match(await warningsOf(line(0, 0, 9, 9, '31 20')), /not flat/);
    assert.match(await warningsOf('CIRCLE 6 DASHED 10 0 20 0 40 99'), /Dashed lines/);
  });

  it('opens a loop inside the outline as a hole, when asked', async () => {
    const washer = dxf(['CIRCLE 10 0 20 0 40 10', 'CIRCLE 10 0 20 0 40 5']);
    assertShape((await importBytes(washer)).points, disc);
    assertShape((await importBytes(washer, { holes: 'open' })).points, { area: 75 * Math.PI - 3.5 });
  });

  it('splits the copies of a block', async () => {
    const sheet = dxf(['INSERT 2 A 70 3 44 80'], { blocks: ['BLOCK 2 A', TRIANGLE, 'ENDBLK'] });
    const { pieces } = await importBytes(sheet, { split: true });
    assert.deepEqual(
      pieces.map(({ shape }) => Math.round(signedArea(shape.points) / 10)),
      [60, 60, 60],
    );
  });

  it('names what it leaves out', async () => {
    const { points, notes, warnings } = await importBytes(
      dxf([TRIANGLE, 'REGION', 'TEXT 1 a', 'TEXT 1 b', line(-9, 9, 60, 9, '6 CENTER2')]),
    );
    assertShape(points, triangle);
    assert.deepEqual(notes, ['Left out what is no outline: TEXT (2).', 'Left out a dashed line.']);
    assert.deepEqual(warnings, ['Left out what cannot be drawn: REGION (1).']);
    await assert.rejects(importBytes(dxf(['3DSOLID'])), /no lines.*3DSOLID/);
  });

  it('reads it however it was saved', async () => {
    const text = String(dxf([ring(0, 0, 40.1, 0, 0, 30)]));
    const forms = [
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(`999\nmade by hand\n${text.replaceAll('\r\n', ' \n  ')}`),
      Buffer.from(text.toLowerCase().replace('.', ',').replace('0\r\neof\r\n', '')),
    ];
    for (const bytes of forms) assertShape((await importBytes(bytes)).points, triangle);
  });

  it('says where it is damaged, and refuses what would never end', async () => {
    const refusals = [
      [dxf([TRIANGLE, TRIANGLE]).subarray(0, -40), /cut short/],
      [dxf([line(0, 0, 'x', 3)]), /line 24: a number/],
      [dxf(['LINE 10 0 20 0 11 5']), /line 18: the LINE lacks group 21/],
      [dxf(['LINE 10 0 0 20 0 11 5']), /line 22: the name of a record/],
      [dxf([`SPLINE 71 3 ${knots} ${pairs(10, 0, 0, 1, 1, 2, 0)}`]), /knots/],
      [dxf(['INSERT 2 B']), /block that is missing/],
      [dxf(['INSERT 2 A'], { blocks: ['BLOCK 2 A', 'INSERT 2 A'] }), /inside itself/],
      [dxf(['INSERT 2 A 70 9999 71 9999'], { blocks: ['BLOCK 2 A'] }), /too large/],
      [Buffer.from('AutoCAD Binary DXF\r\n\x1a\0'), /binary DXF files are not supported/],
    ];
    for (const [bytes, message] of refusals) await assert.rejects(importBytes(bytes), message);
  });
});

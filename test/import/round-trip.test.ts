import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '../../core/template/parse';
import { writeTemplate } from '../../core/template/write';
import { folderWith, runJigwin } from '../cli/jigwin';
import { assertShape, importBytes } from './importing';

const HOUSE = {
  title: 'Tom &\t"Zoë" <3',
  author: 'A. Maker',
  points: Float64Array.of(-1.25, 0, 0.123456789, -1, 1.25, 0, 1.25, 2, 0, 2, -1.25, 2),
  corners: [0, 2, 3, 5],
};

async function exported(template) {
  const cwd = folderWith({ 'a.asc': template });
  assert.equal((await runJigwin(['render', 'a.asc', '--view', 'piece', '-o', 'a.svg'], { cwd })).status, 0);
  return readFileSync(join(cwd, 'a.svg'), 'utf8');
}

const imported = (text, options) => importBytes(Buffer.from(text), options);

describe('an SVG that Jigwin exported', () => {
  let house;
  before(async () => (house = await exported(writeTemplate(HOUSE))));

  /** As a drawing program would save it, after a change to the list of vertices. */
  const reshaped = (change) =>
    house.replace(/ d="M([^"]*)Z"/, (_, data) => {
      const vertices = data.split(' ').map((pair) => pair.split(',').map(Number));
      return ` d="M${change(vertices).join(' ')}z"`;
    });

  it('comes back as it was', async () => {
    const { text, notes } = await imported(house, { defaultAuthor: 'Me' });
    assert.deepEqual([text, notes], [writeTemplate(HOUSE), []]);
  });

  it('comes back whole from release 0.2.0', async () => {
    const [drawing, template] = ['svg', 'asc'].map((suffix) =>
      readFileSync(join(__dirname, `../released/0.2.0/starter.${suffix}`), 'utf8'),
    );
    const { text, notes } = await imported(drawing);
    const contentOf = ({ points, corners, title, author }) => ({ points, corners, title, author });
    assert.deepEqual([contentOf(parse(text)), notes], [contentOf(parse(template)), []]);
  });

  it('does so for a template that is upside down and anticlockwise, and for a real piece', async () => {
    const mirrored = writeTemplate({
      ...HOUSE,
      points: HOUSE.points.map((value, i) => (i % 2 ? 0 - value : value)),
    });
    for (const template of [mirrored, readFileSync(join(__dirname, '../../examples/cat.asc'), 'utf8')]) {
      const [before, after] = [template, (await imported(await exported(template))).text].map((text) =>
        parse(text),
      );
      assert.deepEqual([after.points, after.corners], [before.points, before.corners]);
    }
  });

  it('is not changed by moving or resizing it whole, or by another first vertex', async () => {
    const forms = [
      house.replace(/<path[^>]*>/, '$&$&'),
      house.replace(/<path[^>]*>/, '<g transform="translate(-70 31)">$&</g>'),
      reshaped((vertices) => vertices.map(([x, y]) => [x / 2 + 9, y / 2])),
      reshaped((vertices) => [...vertices.slice(2), ...vertices.slice(0, 2)].reverse()),
    ];
    for (const form of forms) assert.equal((await imported(form)).text, writeTemplate(HOUSE));
  });

  it('takes a moved corner, and keeps all else exactly', async () => {
    const moved = reshaped((vertices) =>
      vertices.with(3, [vertices[3][0], (vertices[2][1] + 3 * vertices[3][1]) / 4]),
    );
    assert.equal(
      (await imported(moved)).text,
      writeTemplate({ ...HOUSE, points: HOUSE.points.with(7, 1.5) }),
    );
  });

  it('keeps the corners on their points when a vertex goes or a curve comes', async () => {
    const { text } = await imported(reshaped((vertices) => vertices.toSpliced(1, 1)));
    const points = HOUSE.points.filter((_, i) => i >> 1 !== 1);
    assert.equal(text, writeTemplate({ ...HOUSE, points, corners: [0, 1, 2, 4] }));

    const curved = await imported(reshaped(([a, b, c, ...rest]) => [a, 'Q', b, c, 'L', ...rest]));
    assertShape(curved.points, { area: 5 + 2.5 / 3, box: [-1.25, -0.5, 1.25, 2] });
    const corners = curved.pieces[0].shape.corners.flatMap((vertex) => [
      ...curved.points.slice(2 * vertex, 2 * vertex + 2),
    ]);
    assert.deepEqual(corners, [-1.25, 0, 1.25, 0, 1.25, 2, -1.25, 2]);
  });

  it("traces a shape that was added, in the template's units", async () => {
    const [[x, y], [, peak], [right]] = / d="M([^"]*)Z"/
      .exec(house)[1]
      .split(' ')
      .map((pair) => pair.split(',').map(Number));
    const attic = `<rect x="${x}" y="${peak}" width="${right - x}" height="${y - peak + 1}"/></svg>`;
    const { points, text, notes } = await imported(house.replace('</svg>', attic));
    assert.match(notes.join(), /was traced/);
    assertShape(points, { area: 7.5, box: [-1.25, -1, 1.25, 2] });
    assert.match(text, /Title: Tom.*\r\nAuthor: A. Maker/);
  });

  it('gives way to what the user asks for', async () => {
    const { text, points } = await imported(house, { title: 'Hut', maxVertices: 4 });
    assert.match(text, /Title: Hut\r\nAuthor: A. Maker/);
    assert.equal(points.length, 8);
  });

  it('is traced afresh, with a note, if its data is damaged or from a later version', async () => {
    assert.match((await imported(house.replace('version="1"', 'version="2"'))).notes.join(), /later version/);
    assert.match((await imported(house.replace('corners="1', 'corners="99'))).notes.join(), /is damaged/);
    const vast = house.replace(/matrix="[^"]*"/, 'matrix="5 0 0 -1e308 0 2"');
    assert.match((await imported(vast)).notes.join(), /is damaged/);
  });
});

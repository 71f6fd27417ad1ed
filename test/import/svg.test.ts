import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { folderWith } from '../cli/jigwin';
import { assertShape, importBytes } from './importing';
import { paint, png, svg } from './samples';

const SQUARE = '<rect x="2" y="2" width="8" height="8"/>';
const square = { area: 64, box: [2, 2, 10, 10], vertices: 4 };
const BLACK_PNG = png(paint(4, 4, () => [0, 0, 0]));
const embedded = (bytes, type = 'png') =>
  `<image x="2" y="2" width="8" height="8" href="data:image/${type};base64,${bytes.toString('base64')}"/>`;

function check(title, drawing, expected, request = {}) {
  it(title, async () => assertShape((await importBytes(drawing, request)).points, expected));
}

describe('importing an SVG', () => {
  it('writes round numbers where the drawing has them, from the top-left corner', async () => {
    const { points, notes } = await importBytes(svg('<rect x="2.5" y="3" width="12" height="9.2"/>'));
    assert.deepEqual([...points], [2.5, 3, 14.5, 3, 14.5, 12.2, 2.5, 12.2]);
    assert.deepEqual(notes, []);
  });

  describe('keeps the units', () => {
    check(
      'of a viewBox with another aspect than the page',
      svg(SQUARE, 'width="9cm" height="2cm" viewBox="-5 -5 30 40"'),
      square,
    );
    check('of a page without a viewBox', svg(SQUARE, 'width="1in" height="20"'), square);
    check('of a drawing without a size', svg(SQUARE, ''), square);
    check('of a small drawing on a large page', svg(SQUARE, 'viewBox="0 0 2100 2970"'), square);
    check('of a tiny viewBox', svg(`<g transform="scale(.001)">${SQUARE}</g>`, 'viewBox="0 0 .02 .015"'), {
      box: [0.002, 0.002, 0.01, 0.01],
      vertices: 4,
    });
  });

  describe('draws', () => {
    const page = '<rect width="20" height="20"';
    check('an embedded picture', svg(embedded(BLACK_PNG)), square);
    check('an embedded SVG', svg(embedded(svg(`${page}/>`), 'svg+xml')), square);
    check(
      'a scaled hairline',
      svg(
        `<g transform="scale(.01)" fill="none" stroke="red" stroke-width=".001"><rect x="200" y="200" width="800" height="800"/></g>`,
      ),
      square,
    );
    check(
      'UTF-16',
      Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${svg(SQUARE)}`, 'utf16le'),
      square,
    );
    check(
      'Latin-1',
      Buffer.from(`\n<?xml version="1.0"?><!-- <svg> café -->${svg(SQUARE)}`, 'latin1'),
      square,
    );
  });

  describe('takes as ink', () => {
    const on = (paper, content) => svg(`<rect width="20" height="20" fill="${paper}"/>${content}`);
    check('a light shape on dark paper', on('#102', `<g fill="#fff">${SQUARE}</g>`), square);
    check('a pale shape', on('#fff', `<g fill="#eee">${SQUARE}</g>`), square);
    check('a colour as bright as the paper', on('#808080', `<g fill="#a08060">${SQUARE}</g>`), square);
    check(
      'a pale part beside a dark one',
      on('#fff', '<path d="M2 2h8v8H2z" fill="#fec"/><path d="M2 2h4v8H2z"/>'),
      { area: 64, box: square.box },
    );
    check('a shape that touches the edge', on('#fff', '<path d="M0 0h10v10H0z"/>'), {
      area: 100,
      vertices: 4,
    });
    check('everything, if half the border is each colour', on('#fff', '<path d="M0 0h10v20H0z"/>'), {
      area: 400,
    });
    check('a shape that is translucent all over', svg(`<g opacity=".2">${SQUARE}</g>`), square);

    const shadowed = svg(`<rect x="2" y="2" width="16" height="8" opacity=".3"/>${SQUARE}`);
    check('no faint shadow', shadowed, square);
    check('a faint shadow, at a low threshold', shadowed, { area: 128 }, { threshold: 20 });
    const greyed = on('#fff', `<rect x="2" y="2" width="16" height="8" fill="#aaa"/>${SQUARE}`);
    check('only the darkest, at a high threshold', greyed, square, { threshold: 60 });
  });

  describe('with several parts', () => {
    const bars = svg('<path d="M2 2h16v6H2zM2 11h16v7H2z"/>');

    it('keeps the largest, and says what would join the rest', async () => {
      const { points, notes } = await importBytes(bars);
      assertShape(points, { box: [2, 11, 18, 18], vertices: 4 });
      assert.match(notes.join(), /Left out 1 part .*46% of the ink.* 19%/);
    });

    check('closes a wider gap when told to', bars, { area: 256 }, { join: 25 });
    check('closes a gap of exactly the limit', svg('<path d="M0 0h20v8H0zM0 10.4h20V20H0z"/>'), {
      area: 400,
    });
    check('closes none at 0', svg('<path d="M2 2h8v8H2zM10.2 2h3v8h-3z"/>'), square, { join: 0 });
    check('does not round a part of its own accord', svg('<path d="M2 2h7v8h1V2h8v12H2zM2 15h16v3H2z"/>'), {
      area: 248,
      vertices: 8,
    });
    check('drops a speck beside the shape', svg(`${SQUARE}<circle cx="10.4" cy="6" r=".08"/>`), square);

    check(
      'fills a dashed outline',
      svg(
        '<circle cx="10" cy="10" r="8" fill="none" stroke="red" stroke-width=".05" stroke-dasharray="1.3 .7"/>',
      ),
      { area: 64 * Math.PI },
    );
    check(
      'fills an outline drawn in two strokes',
      svg(
        '<path d="M4 3.6L10 1l9 9-4 5M14.6 15.5L10 19 1 10l2.6-6" fill="none" stroke="red" stroke-width=".05"/>',
      ),
      { area: 187 },
    );

    it('joins two tips by more than a thread', async () => {
      const { points } = await importBytes(svg('<path d="M1 4l8 6-8 6zM19 4l-8 6 8 6z"/>'));
      const waist = [...points].filter((_, i) => i % 2 && Math.abs(points[i - 1] - 10) < 2);
      assert.ok(waist.length >= 2 && waist.every((y) => Math.abs(y - 10) > 0.2), `${waist}`);
    });
  });

  it('gives a polygon its own vertices and no more, however it is turned', async () => {
    for (const [index, count] of [4, 5, 6, 8, 10, 14].entries()) {
      const corners = Array.from({ length: count }, (_, i) => {
        const radius = count >= 8 && i % 2 ? 3 : 9;
        return [Math.cos, Math.sin].map((along) => 10 + radius * along(index + (2 * Math.PI * i) / count));
      });
      assertShape((await importBytes(svg(`<polygon points="${corners.join(' ')}"/>`))).points, {
        vertices: count,
      });
    }
  });

  it('stays within any limit on vertices, corners included', async () => {
    for (const shape of ['<circle cx="10" cy="10" r="8"/>', '<path d="M10 1l9 17Q10 19 1 18z"/>']) {
      for (const maxVertices of [4, 5, 9]) {
        const vertices = (await importBytes(svg(shape), { maxVertices })).points.length / 2;
        assert.ok(vertices >= 4 && vertices <= maxVertices, `${vertices} of ${maxVertices}`);
      }
    }
  });

  it('reports live text, but neither an empty element nor a comment', async () => {
    const warningsOf = async (content) => (await importBytes(svg(SQUARE + content))).warnings.join();
    assert.match(await warningsOf('<text x="1">\n<tspan>Tom</tspan></text>'), /Live text/);
    assert.equal(await warningsOf('<text/><text> <tspan/> </text><!-- <text>a</text> --><desc>b</desc>'), '');
  });

  it('reports linked images, and neither fetches nor reads them', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(BLACK_PNG, () => requests++));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const file = join(folderWith({ 'black.png': BLACK_PNG }), 'black.png');
    try {
      for (const href of [`http://127.0.0.1:${server.address().port}/black.png`, file]) {
        const { points, warnings } = await importBytes(
          svg(`${SQUARE}<image width="19" height="19" href="${href}"/>`),
        );
        assertShape(points, square);
        assert.match(warnings.join(), /linked image ".*black\.png" was left out/);
      }
    } finally {
      server.close();
    }
    assert.equal(requests, 0);
  });

  it('reports an embedded image that it cannot draw, and refuses one past the limits', async () => {
    const { warnings } = await importBytes(
      svg(SQUARE + embedded(Buffer.from('RIFF\n\0\0\0WEBPVP8 '), 'webp')),
    );
    assert.match(warnings.join(), /embedded image.*WebP/);
    const huge = Buffer.from(BLACK_PNG).fill(1, 16, 24);
    await assert.rejects(importBytes(svg(embedded(huge))), /50 megapixels/);
  });

  it('names what is wrong with a drawing that it refuses', async () => {
    await assert.rejects(importBytes(svg('\n<g>')), /damaged.*line 2/);
    await assert.rejects(importBytes(svg(SQUARE).subarray(0, 80)), /damaged/);
    await assert.rejects(importBytes(svg(SQUARE, 'width="0"')), /no size/);
    await assert.rejects(
      importBytes(svg(`<g opacity=".3">${SQUARE}</g>`), { threshold: 50 }),
      /threshold of 50%/,
    );
  });
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { plainPaint } from '../../import/svg/colours';
import { INPUTS, assertShape, importBytes } from './importing';
import { svg } from './samples';

const shape = (attributes = '') => `<polygon points="2,2 14,2 2,12" ${attributes}/>`;
const triangle = { area: 60, box: [2, 2, 14, 12] };
const outline = (attributes) => shape(`fill="none" stroke-width=".02" ${attributes}`);

function check(title, content, expected = triangle) {
  it(title, async () => {
    const { points, notes, warnings } = await importBytes(svg(content));
    assertShape(points, expected);
    assert.deepEqual([...notes, ...warnings], []);
  });
}

const warningsOf = async (content) => (await importBytes(svg(content))).warnings.join();
const notesOf = async (content) => (await importBytes(svg(content))).notes.join();

describe("an SVG as today's programs write it", () => {
  it('has its colours rewritten for resvg', () => {
    const colours = {
      'light-dark(rgb(1, 2, 3), #fff)': 'rgb(1, 2, 3)',
      'RGB(0 0 0 / 50%)': 'rgba(0, 0, 0, 0.5)',
      'color(srgb 1 0 0)': 'rgb(255, 0, 0)',
      'oklch(100% 0 0)': 'rgb(255, 255, 255)',
      'color-mix(in srgb, red 25%, transparent)': 'rgba(255, 0, 0, 0.25)',
      '#f00 icc-color(print, 0, 1, 1, 0)': 'rgb(255, 0, 0)',
      'url("#a") hsl(0deg 0% 0%)': 'url(#a) rgb(0, 0, 0)',
      currentcolor: 'currentColor',
      'rgb(': undefined,
    };
    for (const [colour, plain] of Object.entries(colours)) assert.equal(plainPaint(colour), plain, colour);
  });

  check('a mesh', `<meshgradient id="m"/>${shape('fill="url(#m)"')}`);
  check(
    'no shadow of a filter',
    `<filter id="f"><feDropShadow dx="3" stdDeviation=".2"/></filter>${shape('filter="url(#f)"')}`,
  );
  check('no shadow of CSS', shape('style="filter:drop-shadow(3px 3px 0 #000)"'));

  check('a translucent scrap far off the page', `${shape()}<circle cx="900" r="5" opacity=".5"/>`);
  check(
    'a translucent shape in a clipped group that starts far off the page',
    `<clipPath id="c"><rect width="20" height="20"/></clipPath>
     <g clip-path="url(#c)"><path d="M-30-99H20V20H-30z" fill="#fff"/>${shape('opacity=".9"')}</g>`,
  );

  check(
    'a layer whose name has markup in it',
    `<g id="Black &amp; &quot;White&quot; &lt;2>">${shape('id="a>b"')}</g>`,
  );
  check(
    'links to such names',
    `<defs><path id="a&amp;b" d="M0 0H20V20H0z"/></defs><clipPath id="c&amp;d">${shape()}</clipPath>
     <filter id="f"><feOffset result="x&amp;y"/><feOffset in="x&amp;y"/></filter>
     <use xmlns:l="http://www.w3.org/1999/xlink" l:href="#a&amp;b" clip-path="url(#c&amp;d)" filter="url(#f)"/>`,
  );

  check(
    'a vast white background',
    `<rect x="-1e9" y="-1e9" width="2e9" height="2e9" fill="#fff"/>${shape()}`,
  );
  check('a stray curve very far away', `${shape()}<circle cx="1e30" cy="1e30" r="1e29"/>`);
  for (const far of ['1e6', '1e8', '2e9'])
    check(
      `a white wedge that runs ${far} units away`,
      `<path d="M0 0H20V20H0z" fill="#fff"/><path d="M2 2H14V12H2z"/><path d="M20-3 ${far} ${far} -4 17z" fill="#fff"/>`,
    );

  it('refuses a shape too vast to be drawn, and does not leave it out', async () => {
    const beside = (vast) => importBytes(svg(shape() + vast));
    await assert.rejects(beside('<circle cx="1e9" cy="9" r="1e9"/>'), /thousands of times as large/);
    await assert.rejects(beside('<path d="M2 1e30 7 2 12 7z"/>'), /over two billion/);
  });

  it("reads Illustrator's entities, and SVG without a namespace", async () => {
    const entities = '<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "stroke:red">';
    for (const text of [
      `<?xml version="1.0"?><!DOCTYPE svg [${entities}]><svg xmlns="&ns;" viewBox="0 0 20 20">${outline('style="&st0;"')}</svg>`,
      `<svg viewBox="0 0 20 20"><defs>${shape('id="a"')}</defs><use xlink:href="#a"/></svg>`,
    ]) {
      assertShape((await importBytes(Buffer.from(text))).points, triangle);
    }
  });

  it('draws an embedded picture of any format', async () => {
    const data = readFileSync(join(INPUTS, 'plain.webp')).toString('base64');
    const { points } = await importBytes(svg(`<image width="20" href="data:image/webp;base64,${data}"/>`));
    assertShape(points, { area: 138, box: [4, 4, 16, 18] });
  });

  it('draws a colour that it cannot know in black, and names each style that it cannot draw', async () => {
    const { points, warnings } = await importBytes(svg(outline('stroke="var(--brand)"')));
    assertShape(points, triangle);
    assert.match(warnings.join(), /"stroke: var\(--brand\)" cannot be drawn/);
    assert.match(await warningsOf(shape('style="--a:var(--b);--b:var(--a);fill:var(--a)"')), /fill: var/);
    assert.match(await warningsOf(shape('style="clip-path:circle(40%)"')), /clip-path: circle/);
    assert.match(await warningsOf(shape('style="transform:translateX()"')), /transform: translateX/);
    assert.match(await warningsOf(shape('style="rotate:9deg"')), /rotate: 9deg/);
    assert.match(await warningsOf(`<style>*{rotate:x\n  9deg}</style>${shape()}`), /"rotate: x 9deg"/);
    assert.match(await warningsOf(`<style>a{</style>${shape()}`), /style sheet is damaged/);
    assert.match(await warningsOf(`<style>@import "a.css";</style>${shape()}`), /linked style sheet/);
    assert.match(await warningsOf(`<style>@media (hover){a{fill:none}}</style>${shape()}`), /@media rule/);
    assert.match(
      await warningsOf(`<style>@container (width>0){a{fill:none}}</style>${shape()}`),
      /@container/,
    );
    assert.match(await warningsOf(shape('stroke-width="2ch"')), /stroke-width: 2ch/);
    assert.match(await warningsOf(shape('style="transform:scale(.9);transform-box:fill-box"')), /origin/);
    assert.match(await warningsOf(`${shape()}<rect x="calc(1px + 2%)"/>`), /x: calc/);
    assert.match(await warningsOf(shape('filter="url(other.svg#f)"')), /filter: url/);
    assert.match(await warningsOf(`<g><set attributeName="display" to="none"/>${shape()}</g>`), /animated/);
    assert.match(
      await warningsOf(`${shape()}<clipPath><use clip-path="url(#c)"/></clipPath>`),
      /clip inside/,
    );
  });

  it('enlarges the page for a cut line just off it, or warns if the page has a background', async () => {
    const cutLine = '<path d="M-1-1H21V21L10 15-1 21z" fill="none" stroke="red" stroke-width=".02"/>';
    assertShape((await importBytes(svg(cutLine + shape()))).points, { box: [-1, -1, 21, 21], area: 418 });
    assert.match(
      await warningsOf(`<rect width="20" height="20" fill="#fff"/>${cutLine}${shape()}`),
      /off the page/,
    );
  });

  it('says when the page cuts the piece, or holds none of it', async () => {
    assert.match(await notesOf('<circle cx="10" cy="16" r="7"/>'), /runs off the page/);
    assert.equal(await notesOf('<circle cx="10" cy="13" r="7"/>'), '');
    assert.equal(await notesOf(`<rect x="-9" y="-9" width="40" height="40" fill="#fff"/>${shape()}`), '');
    await assert.rejects(importBytes(svg('<circle cx="50" r="7"/>')), /lies off the page/);
  });

  it('refuses what is no SVG, or would never end, in one line', async () => {
    const laughs = [1, 2, 3].map((n) => `<!ENTITY e${n} "${`&e${n - 1};`.repeat(300)}">`).join('');
    const refusals = [
      [gzipSync(svg(shape())).subarray(0, 40), /compressed SVG is damaged/],
      [gzipSync('1,2'), /holds no SVG/],
      [Buffer.from('<?xml version="1.0"?><gpx/>'), /not an SVG/],
      [
        Buffer.from(`<!DOCTYPE svg [<!ENTITY e0 "${'a'.repeat(999)}">${laughs}]><svg>&e3;</svg>`),
        /too large/,
      ],
    ];
    for (const [bytes, message] of refusals) await assert.rejects(importBytes(bytes), message);
  });
});

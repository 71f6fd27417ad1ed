/** Chromium is the oracle: an SVG's imported outline must cover what Chromium paints. */
import assert from 'node:assert/strict';
import { decode } from 'fast-png';
import inPolygon from 'point-in-polygon';
import { launchChromium } from '../editor/harness/browser';
import { importBytes } from '../import/importing';
import { svg } from '../import/samples';
import { pairs } from '../oracle';

const [SIDE, ZOOM] = [100, 2];
const house = (attributes = '') => `<polygon points="20,45 50,20 80,45 80,90 20,90" ${attributes}/>`;
const disc = (attributes = '') => `<circle cx="50" cy="55" r="44" ${attributes}/>`;
const line = (attributes) => `<path d="M20 50H80" stroke="red" stroke-width="30" ${attributes}/>`;
/** The house, or the disc round it if the style sheet makes that show. */
const styled = (css) =>
  `<style><![CDATA[circle{fill:none}${css}]]></style>${house()}<g>${disc('id="a" class="b"')}</g>`;
const clipped = (clip, definitions = '') =>
  `<defs>${definitions}</defs><clipPath id="c">${clip}</clipPath>${disc('clip-path="url(#c)"')}`;
const arrow = (attributes) =>
  `<marker id="m" viewBox="0 0 10 10" refX="2" refY="5" markerWidth="3" markerHeight="3" ${attributes}><path d="M0 0 10 5 0 10z"/></marker>`;
const symbol = (size, used = '') =>
  `<symbol id="s" viewBox="0 0 100 100" ${size}>${house()}</symbol><use href="#s" x="10" y="5" ${used}/>`;

/** Each paints one shape without holes. */
const DRAWINGS = {
  'a clip': clipped(house()),
  'a clip by a use that is moved, of a shape that is moved': clipped(
    '<use href="#a" x="4" transform="rotate(9 50 50)"/>',
    house('id="a" transform="translate(9 9) scale(.7)"'),
  ),
  'a clip in the units of the shape': `<clipPath id="c" clipPathUnits="objectBoundingBox"><path d="M0 0H1L0 1z"/></clipPath>${disc('clip-path="url(#c)"')}`,
  'a clip of a clipped shape': clipped(
    house('clip-path="url(#d)" transform="translate(5)"'),
    '<clipPath id="d"><rect width="60" height="70"/></clipPath>',
  ),
  'a mask': `<mask id="m">${house('fill="#fff"')}</mask>${disc('mask="url(#m)"')}`,
  'a mask whose type is in a style sheet': `<style>mask{mask-type:alpha}</style><mask id="m">${house()}</mask>${disc(`style="mask:url('#m')"`)}`,
  'a filter, a mask and a clip that are missing': house(
    'filter="url(#a)" mask="url(#b)" style="clip-path:url(#c)"',
  ),
  'a filter that names something else': `<g id="a"/>${house('filter="url(#a)"')}`,
  'a filter that moves': `<filter id="f" x="-1" width="3"><feOffset dx="9"/></filter>${house('filter="url(#f)"')}`,
  'a gradient': `<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>${house('fill="url(#g)"')}`,
  'a pattern': `<pattern id="p" width="1" height=".5"><rect width="40" height="50"/></pattern>${house('fill="url(#p)"')}`,
  'a paint that is missing': house() + disc('fill="url(#gone)"'),
  'a stroke': line('stroke-linecap="round"'),
  'a non-scaling stroke under an uneven scale': `<defs><path id="p" d="M.2 50h.6" stroke="red" stroke-width="60" vector-effect="non-scaling-stroke"/></defs><use href="#p" transform="scale(100 1)"/>`,
  'dashes by pathLength': line('pathLength="4" stroke-dasharray="2 9" stroke-dashoffset="-1"'),
  'inherited dashes by the pathLength of a circle': `<g fill="none" stroke="red" stroke-width="20" stroke-dasharray="25 100"><circle cx="30" cy="30" r="40" pathLength="100"/></g>`,
  'arrows at both ends': `${arrow('orient="auto-start-reverse"')}<path d="M35 40 65 60" stroke="#000" stroke-width="10" marker-start="url(#m)" marker-end="url(#m)"/>`,
  'markers by their shorthand': `${arrow('orient="auto"')}<path d="M35 40 65 60" stroke="#000" stroke-width="10" style="marker:url(#m)"/>`,
  'a symbol sized by its use': symbol('width="30" height="30"', 'width="80" height="60"'),
  'a symbol with a size of its own': symbol('width="60" height="70"'),
  'a symbol without a size': symbol(''),
  'a nested page': `<svg x="10" y="10" width="60" height="60" viewBox="0 0 100 50" preserveAspectRatio="xMinYMin slice">${disc()}</svg>`,
  percentages: '<rect x="10%" y="20%" width="40%" height="50%"/>',
  'rem and em': '<rect x="1rem" y="1em" width="4rem" height="3em"/>',
  "rem by the root's font":
    '<style>svg{font-size:20px}</style><rect font-size="10" x="1rem" y="1em" width="3rem" height="5em"/>',
  'other units':
    '<rect x="2.5MM" y="5vh" width="1e1vmax" height="50Q" stroke="red" style="stroke-width:1pc"/>',
  'geometry in CSS': '<circle r="9" style="r:30px;cx:40px;cy:50%"/>',
  'a corner radius that is auto':
    '<rect x="10" y="10" width="80" height="70" rx="5" ry="30" style="rx:auto"/>',
  'an ellipse with one radius': '<ellipse cx="50" cy="50" rx="30"/>',
  'a transform in CSS, round an origin': house('style="transform:rotate(.5turn);transform-origin:center"'),
  'an opacity in percent': house() + disc('opacity="0%"'),
  'a switch': `<switch>${disc('systemLanguage="xx"')}${house()}${disc()}</switch>`,
  'keywords for every property': `<g fill="none" stroke="red" stroke-width="20">${house('style="fill:initial;stroke:initial"')}</g>`,
  'a new colour': `<g fill="none">${house('fill="color(display-p3 0 0 1)"')}</g>`,
  'a variable of the root': styled(':root{--a:var(--b);--b:red}circle{fill:var(--a)}'),
  "a variable's fallback": styled('circle{fill:var(--none, var(--nor, #123))}'),
  'a variable that hides': styled('g{--c:none}circle{fill:var(--c, red)}'),
  'a variable set where a symbol is used': `<symbol id="s">${house('fill="var(--c, none)"')}</symbol><use href="#s" style="--c:red"/>`,
  'the strongest selector': styled('#a{fill:none}.b.b{fill:red}'),
  'an important rule': styled('g>:not(rect){fill:red!important}#a{fill:none}'),
  'a declaration beside a damaged one': `<g fill="none">${house('style="oops;fill:red"')}</g>`,
  'a nested rule': styled('svg{& circle{fill:red}}a:hover,::before{fill:none}'),
  'a rule in a layer': styled('@layer a{#a{fill:red}}'),
  'layers in their stated order': styled(
    '@layer b,a;circle{fill:red}@layer a{*{display:block}}@layer b{#a{display:none}}',
  ),
  'important rules in layers': styled(
    '@layer a.x{circle{fill:red!important}}@layer a{#a{fill:none!important}}',
  ),
  'a dark theme, and print': styled('@media (prefers-color-scheme:dark),print{circle{fill:red}}'),
  'a width that holds': styled('@media screen and (min-width:150px) and (max-width:20em){circle{fill:red}}'),
  'a width that does not': styled('@media (min-width:300px){circle{fill:red}}'),
  'a range of heights': styled('@media (100px < height <= 200px){circle{fill:red}}'),
  'a query that is negated': styled('@media not all and (orientation:landscape){circle{fill:red}}'),
  'a feature that is supported': styled('@supports (fill:red){circle{fill:red}}'),
};

describe('an SVG, as Chromium draws it', () => {
  const fileOf = (content) =>
    svg(content, `width="${ZOOM * SIDE}" height="${ZOOM * SIDE}" viewBox="0 0 ${SIDE} ${SIDE}"`);
  let sheet;

  before(async () => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({
        viewport: { width: ZOOM * SIDE, height: ZOOM * SIDE },
        locale: 'en',
      });
      const images = Object.values(DRAWINGS).map(
        (content) =>
          `<img style="display:block" src="data:image/svg+xml;base64,${fileOf(content).toString('base64')}">`,
      );
      await page.setContent(`<body style="margin:0">${images.join('')}`);
      sheet = decode(await page.screenshot({ fullPage: true, omitBackground: true }));
    } finally {
      await browser.close();
    }
  });

  for (const [index, [title, content]] of Object.entries(DRAWINGS).entries()) {
    it(title, async () => {
      const { points, warnings } = await importBytes(fileOf(content));
      const outline = pairs(points);
      let [painted, wrong] = [0, 0];
      for (let y = 0; y < ZOOM * SIDE; y++) {
        for (let x = 0; x < ZOOM * SIDE; x++) {
          const alpha = sheet.data[4 * ((index * ZOOM * SIDE + y) * sheet.width + x) + 3];
          const isInside = inPolygon([(x + 0.5) / ZOOM, (y + 0.5) / ZOOM], outline);
          if (alpha > 127) painted++;
          if (Math.abs(alpha - (isInside ? 255 : 0)) > 192) wrong++;
        }
      }
      assert.ok(wrong < 0.01 * painted, `${wrong} pixels differ, of ${painted}`);
      assert.deepEqual(warnings, []);
    });
  }
});

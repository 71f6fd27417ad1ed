/** Whatever is done to a drawing, it gives a template without errors, or a refusal in one line. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { checkText } from '../../core/check/check';
import { Refusal } from '../../core/refusal';
import { toLineArt } from '../../import/dxf/loops';
import { readModel } from '../../import/dxf/model';
import { parseSvg, serialize } from '../../import/svg/document';
import { prepare } from '../../import/svg/prepare';
import { INPUTS, worker } from '../import/importing';
import { boxFont, dxf, jpeg, paint, png, svg, withOrientation } from '../import/samples';

const STYLED = svg(
  `<style>:root{--a:light-dark(rgb(1 2 3/50%),#fff);--b:var(--a,red)} .c,#d>:not(a){fill:var(--b)!important}
   @media screen{g{& path{stroke:color-mix(in srgb,red 20%,oklch(.5 .1 9))}}}</style>
   <filter id="f"><feDropShadow dx="1"/></filter><symbol id="s"><circle class="c" r="5" cx="9" cy="9"/></symbol>
   <g id="d" style="transform:rotate(9deg) translateX(1px);transform-origin:center top" filter="url(#f)">
   <use href="#s" style="--b:color(srgb 1 0 0)"/><path d="M2 2h9v9z" fill="url(#m) #000" vector-effect="non-scaling-stroke"/></g>`,
);

const DRAWN = dxf(
  [
    'LINE 8 A 10 0 20 0 11 9 21 0',
    'ARC 10 -9 20 4 40 4 50 90 51 270 230 -1',
    'SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 41 1 41 2 41 1 10 9 20 8 10 4 20 12 10 0 20 8',
    'SPLINE 12 -1 22 0 11 0 21 8 11 -3 21 4 11 0 21 0',
    'INSERT 2 B 10 2 20 2 41 2 50 30 70 2 44 3',
    'POLYLINE 70 1',
    'VERTEX 10 1 20 1 42 0.5',
    'VERTEX 10 2 20 1',
    'SEQEND',
    'HATCH 92 1 72 3 10 5 20 5 11 1 21 0 40 0.5 50 0 51 360 73 0 92 2 10 7 20 2 10 8 20 2 10 8 20 3 75 0',
  ],
  {
    tables: ['LAYER 2 A 62 7 70 0'],
    blocks: ['BLOCK 2 B 10 0 20 0', 'ELLIPSE 10 0 20 0 11 0.4 21 0 40 0.5', 'ENDBLK'],
  },
);

const EXPORTED = svg(
  `<metadata><j:piece xmlns:j="urn:jigwin:piece" version="1" title="A" corners="1,3,4,5"
   points="0,1 1,0 2,1 2,3 0,3" matrix="5 0 0 5 2 2"/></metadata><path d="M2,7 7,2 12,7 12,17 2,17Z"/>`,
);

const NUMBERS = ['0', '1', '-1', '2', '3', '4', '7', '12', '0.001', '1e-320', '1e9', '-1e308', '999'];
const MARKS = [
  ...'(){};:,"\'#&<>/%\\ \n',
  '',
  'var(--a)',
  'var(',
  'calc(1)',
  'url(',
  '!important',
  '\r\n0\r\n',
];

/** Exchanges numbers and words, which leaves more of a file readable than noise does. */
const textDamage = (sample) => {
  const tokens = String(sample).split(/(-?[\d.]+|[\w-]+)/);
  const words = tokens.filter((_, i) => i % 2);
  const numbers = [...tokens.keys()].filter((i) => /^-?[\d.]+$/.test(tokens[i]));
  const change = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...numbers), fc.constantFrom(...NUMBERS)) },
    fc.tuple(fc.nat(tokens.length - 1), fc.oneof(fc.constantFrom(...words), fc.constantFrom(...MARKS))),
  );
  return fc
    .array(change, { minLength: 1, maxLength: 3 })
    .map((changes) => changes.reduce((changed, [at, token]) => changed.with(at, token), tokens).join(''));
};

const byteDamage = (samples) => {
  const bytes = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0xff, 0xc0, 0xd9, 0xda, 0xe1), fc.nat(255));
  // Most of what decides how the rest is read lies in the first bytes.
  const places = fc.oneof(fc.nat(48), fc.nat(250), fc.nat(1500));
  const splice = fc.tuple(places, fc.option(fc.nat(900), { freq: 2 }), fc.array(bytes, { maxLength: 4 }));
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(splice, { maxLength: 4 }))
    .map(([sample, splices]) => {
      const damaged = [...sample];
      for (const [at, length, insert] of splices) damaged.splice(at, length ?? insert.length, ...insert);
      return Uint8Array.from(damaged);
    });
};

/** The worker turns a crash into a refusal too, which is no answer here. */
function requireRefusal(error) {
  if (!(error instanceof Refusal) || /too complex or damaged|took over/.test(error.message)) throw error;
  assert.match(error.message, /^\S.*\.$/);
}

const fuzzing = (inputs, work) => (parameters) =>
  fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      try {
        await work(input);
      } catch (error) {
        requireRefusal(error);
      }
    }),
    parameters,
  );

async function importCleanly(input) {
  const { pieces } = await worker.open(input).trace();
  const faults = checkText(pieces[0].text).problems.filter(({ severity }) => severity !== 'info');
  assert.deepEqual(
    faults.map(({ code }) => code),
    [],
  );
}

const asFile = (text) => ({ bytes: Buffer.from(text), fileName: 'a.svg' });
const pixels = paint(9, 5, (x, y) => [20 * x, 40 * y, 0]);
const BITMAPS = [
  png(pixels),
  jpeg(pixels),
  withOrientation(jpeg(pixels), 6),
  ...['gif', 'webp', 'tiff', 'avif'].map((suffix) => readFileSync(join(INPUTS, `plain.${suffix}`))),
];

export const fuzzSvgStyles = fuzzing(textDamage(STYLED), async (text) => {
  const root = await parseSvg(Buffer.from(text));
  await prepare(root, new Set());
  assert.doesNotMatch(serialize(root), /NaN|undefined/);
});

export const fuzzDxfOutlines = fuzzing(textDamage(DRAWN), (text) => {
  const { shapes, strokes } = toLineArt(readModel(text).solid, 0.003);
  for (const line of [...shapes.flat(), ...strokes])
    assert.ok(line.length >= 4 && line.every(Number.isFinite));
});

export const fuzzDrawings = fuzzing(fc.oneof(textDamage(STYLED), textDamage(DRAWN)), (text) =>
  importCleanly(asFile(text)),
);

/** A template comes back with whatever faults it had, so only its numbers are checked. */
export const fuzzExportedPieces = fuzzing(textDamage(EXPORTED), async (text) => {
  const [{ shape }] = (await worker.open(asFile(text)).trace()).pieces;
  assert.ok(
    shape.points.every(Number.isFinite) && shape.corners.every((vertex) => 2 * vertex < shape.points.length),
  );
});

export const fuzzBitmaps = fuzzing(byteDamage(BITMAPS), async (bytes) => {
  const { width, height, data } = await worker.decode(bytes, { width: 200, height: 200 });
  assert.ok(width * height >= 1 && data.length === 4 * width * height);
});

const letters = fc.constantFrom(...'ABQRaegijkm0489ßØëåŐçą&%@#.,:!?-_"\'()  ');
export const fuzzLettering = fuzzing(
  fc.oneof(
    fc.record({ text: fc.string({ unit: letters, minLength: 1, maxLength: 4 }) }),
    fc.record({ text: fc.constant('II'), font: byteDamage([boxFont(90)]) }),
  ),
  (input) =>
    importCleanly(input).catch((error) => {
      // The built-in font must give a piece for any letters that it has.
      throw input.font || !input.text.trim() ? error : new Error(error.message);
    }),
);

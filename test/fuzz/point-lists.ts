import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkText } from '../../core/check/check';
import { writeTemplate } from '../../core/template/write';
import { pieceFromPointList } from '../../import/trace/piece';
import { readPointList, readRings } from '../../import/list/point-list';
import { Refusal } from '../../core/refusal';

/** Points around a centre, in tenths and none of them whole, so that no spelling of them is ambiguous. */
const rings = fc
  .array(fc.integer({ min: 100, max: 9000 }), { minLength: 3, maxLength: 12 })
  .map((radii) =>
    radii.map((radius, i) =>
      [Math.cos, Math.sin].map(
        (along) => (10 * Math.round(radius * along((2 * Math.PI * i) / radii.length)) + 5) / 10,
      ),
    ),
  );

const dialects = fc.record({
  marks: fc.constantFrom(
    [',', '.'],
    [', ', '.'],
    [';', ','],
    [';', '.'],
    ['\t', ','],
    [' ', '.'],
    [' ', ','],
  ),
  eol: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
  quote: fc.constantFrom('', '"'),
  above: fc.constantFrom('', 'My piece', '# exported 2, 3'),
  header: fc.boolean(),
  ids: fc.boolean(),
  closed: fc.boolean(),
});

function spell(ring, { marks: [separator, mark], eol, quote, above, header, ids, closed }) {
  const points = closed ? [...ring, ring[0]] : ring;
  const rows = [...(header ? [['id', 'x', 'y']] : []), ...points.map((point, i) => [i + 1, ...point])];
  const line = (cells) =>
    cells
      .slice(ids ? 0 : 1)
      .map((cell) => quote + String(cell).replace('.', mark) + quote)
      .join(separator);
  return [above, ...rows.map(line)].join(eol);
}

const splices = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.oneof(
      fc.constantFrom(...',;.\t\n "-e#(0', 'e308', 'e-320', 'x,y\n', '00000000000000001'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
  ),
  { minLength: 1, maxLength: 5 },
);

const spliced = (text, [at, length, insert]) =>
  text.slice(0, at % (text.length + 1)) + insert + text.slice((at % (text.length + 1)) + length);

/** No line of nothing but numbers is left out without a note. */
function accountsForEveryLine(text) {
  const rings = readRings(text);
  if (rings.some(({ notes }) => notes.length) || /["\x85\u2028\u2029]/.test(text)) return;
  const read = new Set(rings.flatMap(({ lines }) => lines));
  const missed = text
    .split(/\r\n?|\n/)
    .filter((line, index) => /^[-\d.,]*\d[ \t,;]+[-\d.,; \t]*\d$/.test(line) && !read.has(index + 1));
  // The point that closes a ring is dropped, as is one that is doubled.
  const values = new Set(
    rings.flatMap(({ points }) => [...points]).map((value) => String(value).replace(/\D/g, '')),
  );
  for (const line of missed) {
    const digits = line.replace(/\D/g, '');
    assert.ok(
      [...values].some((value) => digits.includes(value)),
      `"${line}" was dropped in silence`,
    );
  }
}

/** Every dialect reads as the same points, and a damaged list gives a clean template or a refusal. */
export function fuzzPointLists({ seed, numRuns }) {
  fc.assert(
    fc.property(rings, dialects, splices, (ring, dialect, damage) => {
      const text = spell(ring, dialect);
      assert.deepEqual([...readPointList(text).points], ring.flat());
      let piece;
      try {
        const damaged = damage.reduce(spliced, text);
        accountsForEveryLine(damaged);
        piece = pieceFromPointList(readPointList(damaged));
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      assert.deepEqual(
        checkText(writeTemplate(piece), { 'thin-part': 'off' }).problems.map(({ code }) => code),
        [],
      );
    }),
    { seed, numRuns },
  );
}

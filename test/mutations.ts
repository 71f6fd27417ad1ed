/** Templates as people spoil them, for property tests and fuzzing. */
import fc from 'fast-check';
import { ACTIONS } from '../core/actions/actions';
import { SIGNATURE } from '../core/template/write';
import { blob } from './shapes';

export const lineBreaks = fc.constantFrom('\n', '\r\n', '\r');

/** Ways to write a row that leave no doubt about what was meant. */
const ROW_STYLES = [
  (cells) => cells.join(','),
  (cells) => ` ${cells.join(' ,\t')} `,
  (cells) => cells.join(';').replaceAll('.', ','),
  (cells) => cells.join('\t'),
  (cells) => cells.join(' '),
  (cells) => cells.join(', ').replaceAll('.', ','),
  (cells) => `"${cells.join(', ')}"`,
  (cells) => `"${cells.join('","')}"`,
  (cells) => `${cells.join(',')},,`,
  (cells) => cells.join(',\xa0').replaceAll('-', '\u2212'),
  ([id, x, ...rest]) => [id, Number(x).toExponential(), ...rest].join(', '),
];
const CORNER_STYLES = [
  (ids) => `Corners: ${ids.join(',')}`,
  (ids) => `corners = ${ids.join(' ')}`,
  (ids) => `"Corners: ${ids.join(', ')}",,`,
  (ids) => `Corner:${ids.join(';')} # remark`,
];
const STRAYS = ['', '  ', ',,', '\x1a', '# comment', '// comment, 1, 2', "' comment", 'Author: Someone'];

const sometimes = (arbitrary) =>
  fc.option(arbitrary, { freq: 2, nil: undefined }).chain((value) => fc.constantFrom(value, undefined));

const rowFaults = fc.record({
  style: sometimes(fc.constantFrom(...ROW_STYLES)),
  skip: sometimes(fc.integer({ min: 2, max: 4 })),
  stray: sometimes(fc.constantFrom(...STRAYS)),
  extras: sometimes(fc.constant(['0.000', '7'])),
});

/** A template whose every fault has a safe fix, with what it means and the text that must survive. */
export const fixable = fc
  .record({
    seed: fc.nat(),
    faults: fc.array(rowFaults, { minLength: 4, maxLength: 14 }),
    firstId: fc.constantFrom(1, 1, 0),
    cornerStyle: fc.constantFrom(...CORNER_STYLES),
    cornersLast: fc.boolean(),
    lineBreak: lineBreaks,
    ended: fc.boolean(),
  })
  .map(({ seed, faults, firstId, cornerStyle, cornersLast, lineBreak, ended }) => {
    const numbers = [...blob(faults.length, seed)].map((value) =>
      (Math.round(value * 10) / 10 + 0.01).toFixed(2),
    );
    const corners = [0, 1, 2, 3].map((slot) => Math.floor((slot * faults.length) / 4));
    const ids = [];
    const rows = faults.flatMap(
      ({ style = (cells) => cells.join(', '), skip = 1, stray, extras = [] }, row) => {
        ids.push(row ? ids[row - 1] + (row > 1 ? skip : 1) : firstId);
        const line = style([ids[row], numbers[2 * row], numbers[2 * row + 1], ...extras]);
        return stray === undefined ? [line] : [line, stray];
      },
    );
    const cornerLine = cornerStyle(corners.map((vertex) => ids[vertex]));
    const body = cornersLast ? [...rows, cornerLine] : [cornerLine, ...rows];
    const text = [SIGNATURE, 'title: Cat, 2', 'A note', ...body].join(lineBreak) + (ended ? lineBreak : '');
    return { text, lineBreak, points: numbers.map(Number), corners };
  });

export const fragments = fc.oneof(
  fc.constantFrom(...'0123456789,,,..;;\t\t  \n\n\r"-+e#:=/\'x\x1a\0\xa0\u2212\u200b\ufeff\u2028é😀'),
  fc.constantFrom(
    '\r\n',
    'Corners: ',
    'Corners: 1,2,3,4',
    'Title: ',
    ' Author: ',
    'corner=',
    SIGNATURE,
    '1, 0, 0',
    ' 2, 1.5, 0',
  ),
  fc.constantFrom(
    '1e308',
    '-1e308',
    '5e-324',
    '1e999',
    '99999999999999999999',
    '0,5',
    '// ',
    '\n\n',
    '= Title\n',
  ),
);

/** Where to cut, as a share of the text, how much, and what to put there. */
export const splices = fc.tuple(
  fc.nat(9999).map((place) => place / 9999),
  fc.constantFrom(0, 0, 1, 1, 2, 5, 15, 60),
  fc.array(fragments, { maxLength: 3 }).map((parts) => parts.join('')),
);

/** Any text that is recognisably descended from a template. */
export const spoilt = fc.tuple(fixable, fc.array(splices, { maxLength: 8 })).map(([{ text }, cuts]) =>
  cuts.reduce((result, [share, length, insert]) => {
    const at = Math.floor(share * result.length);
    return result.slice(0, at) + insert + result.slice(at + length);
  }, text),
);

const vertex = fc.integer({ min: -1, max: 15 });
const coordinate = fc.oneof(
  fc.integer({ min: -2000, max: 2000 }).map((value) => value / 4),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);
const intent = (kind, fields = {}) =>
  fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });

export const intents = fc.oneof(
  intent('replace', { first: vertex, count: fc.nat(3), points: fc.array(coordinate, { maxLength: 6 }) }),
  intent('action', {
    id: fc.constantFrom(...ACTIONS.map(({ id }) => id)),
    selection: fc.array(vertex, { maxLength: 3 }),
    answer: fc.oneof(fc.nat(3), vertex),
    mirror: fc.constantFrom(undefined, 'x', 'y'),
  }),
  intent('setOutline', { points: fc.nat().map((seed) => [...blob(3 + (seed % 5), seed)].map(Math.round)) }),
);

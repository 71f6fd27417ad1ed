/** Large templates that each stress another part, by their number of rows. */
import { comb, ring, star, tangle } from './shapes';
import { templateOf } from './templates';

export const HARD_FILES = {
  comb: (rows) => templateOf(comb(rows)),
  star: (rows) => templateOf(star(rows)),
  tangle: (rows) => templateOf(tangle(rows)),
  // Each fault is another than its neighbour's, so that none merge.
  'an error on every row': (rows) =>
    templateOf(ring(rows)).replace(
      /^(\d+),(.*)$/gm,
      (row, id, rest) =>
        [row.replaceAll(',', ';'), `x,${rest}`, `${id},${rest.replace(/\./, '\uff0e')}`, `${row}\r\n`][
          id % 4
        ],
    ),
  'empty cells': (rows) => templateOf(ring(rows), `${','.repeat(60)}\r\n`),
  'one line': (rows) => templateOf(ring(rows), ' '),
};

export const HARD_COMMANDS = {
  check: ['check', 'a.asc'],
  fix: ['fix', 'a.asc'],
  format: ['format', 'a.asc'],
  render: ['render', 'a.asc', '-o', 'a.png'],
};

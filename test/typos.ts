/** Every typo of one character in a template's rows, and the styles of template to make them in. */
import { SIGNATURE } from '../core/template/write';

const pad = (value, width) => String(value).padStart(width);
const german = (text) => text.replaceAll('.', ',');

/** Each writes a row from its id, x and y, which are in hundredths. */
export const STYLES = {
  plain: (id, x, y) => `${id}, ${x / 100}, ${y / 100}`,
  tight: (id, x, y) => `${id},${x / 100},${y / 100}`,
  'whole numbers': (id, x, y) => `${id}, ${x}, ${y}`,
  'tight whole numbers': (id, x, y) => `${id},${x},${y}`,
  aligned: (id, x, y) =>
    `${id},${pad((x / 100).toFixed(2), 9 - String(id).length)},${pad((y / 100).toFixed(2), 8)}`,
  "the game's": (id, x, y) => `${id},${(x / 100).toFixed(6)},${(y / 100).toFixed(6)},0.000000,${id % 2}`,
  'five whole numbers': (id, x, y) => `${id}, ${x}, ${y}, 0, ${id % 2}`,
  'four numbers': (id, x, y) => `${id}, ${x / 100}, ${y / 100}, 0`,
  semicolons: (id, x, y) => german(`${id};${x / 100};${y / 100}`),
  tabs: (id, x, y) => `${id}\t${x / 100}\t${y / 100}`,
  blanks: (id, x, y) => `${id} ${x / 100} ${y / 100}`,
  'decimal commas': (id, x, y) => german(`${id}, ${x / 100}, ${y / 100}`),
  'no ids': (_, x, y) => `${(x / 100).toFixed(2)}, ${(y / 100).toFixed(2)}`,
};

const SEPARATORS = [',', ';', ' ', '\t', '\n'];
const LETTERS = ['x', 'e'];

/** Keys that lie beside a template's own on a keyboard. */
const NEAR_KEYS = [...',.; -/:m4\t'];

/** The text with one character dropped, doubled, added, replaced, or swapped with the next on its line. */
export function* everyTypoIn(text) {
  for (let at = 0; at < text.length; at++) {
    const [before, old, after] = [text.slice(0, at), text[at], text.slice(at + 1)];
    yield before + after;
    for (const key of [old, '\n', ...NEAR_KEYS]) yield before + key + old + after;
    if (old === '\n') continue;
    for (const key of NEAR_KEYS) yield before + key + after;
    if (after[0] !== '\n') yield before + after[0] + old + after.slice(1);
  }
}

/** The rows' text with a separator or line break added, dropped or exchanged, or with a stray letter. */
export function* typosIn(rows) {
  for (let at = 0; at <= rows.length; at++) {
    const [before, old, after] = [rows.slice(0, at), rows.charAt(at), rows.slice(at + 1)];
    for (const added of [...SEPARATORS, ...LETTERS]) yield before + added + old + after;
    if (!old || !/[,;. \t\n]/.test(old)) continue;
    yield before + after;
    for (const other of [...SEPARATORS, '.']) if (other !== old) yield before + other + after;
  }
}

/**
 * Whether a number has merely gained or lost its decimal mark, as `125` for `1.25`, or `.5` for ` 5`. The
 * row is then as well formed as the one that was meant, and no reader can tell.
 */
export function isAnotherNumber(rows, mistyped) {
  const hasDecimalCommas = /\d,\d/.test(rows) && /;|, /.test(rows);
  if (mistyped.length === rows.length) return !hasDecimalCommas && mistyped.replaceAll(',.', ', ') === rows;
  const marks = hasDecimalCommas ? /(?<=\d),(?=\d)/g : /\./g;
  return mistyped.replace(marks, '') === rows.replace(marks, '');
}

/** Of the mistyped texts, those with their typo in the first row, the middle one or the last. */
export function atEachKindOfRow(rows, texts) {
  const count = rows.split('\n').length - 1;
  return [...new Set(texts)].filter((text) => {
    let at = 0;
    while (at < rows.length && rows[at] === text[at]) at++;
    const row = rows.slice(0, at).split('\n').length - 1;
    return row === 0 || row === count >> 1 || row >= count - 1;
  });
}

export const headOf = (corners) => `${SIGNATURE}\nTitle: Sample\nCorners: ${corners.join(',')}\n`;

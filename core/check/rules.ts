export type Severity = 'error' | 'warning' | 'info';
export type Level = Severity | 'off';

export interface Rule {
  /** The level that applies unless the user sets another. */
  readonly level: Severity;
  readonly summary: string;
}

/** Every rule. Its code is the diagnostic's code and the key of its setting. */
export const RULES = {
  'missing-corners': { level: 'error', summary: 'There is no `Corners:` line.' },
  'corners-syntax': { level: 'error', summary: '`Corners:` is not four ids with commas between them.' },
  'corner-unknown': { level: 'error', summary: 'A corner names an id that no row has.' },
  'corner-repeated': { level: 'error', summary: 'Two corners name the same id.' },
  'corner-order': { level: 'error', summary: 'The four corners are not met in turn along the outline.' },
  'key-spelling': {
    level: 'error',
    summary: 'A key is misspelt. For `Title:` and `Author:` this is at most a warning.',
  },
  'duplicate-key': { level: 'warning', summary: 'There is a second `Corners:`, `Title:` or `Author:` line.' },
  'metadata-after-vertices': { level: 'error', summary: 'A key line stands among or after the rows.' },
  'stray-line': {
    level: 'error',
    summary: 'A blank line, comment or other text stands among or after the rows.',
  },
  'joined-lines': { level: 'error', summary: 'Several rows or keys share one line.' },
  'id-sequence': { level: 'error', summary: 'The ids do not run 1, 2, 3…' },
  'bad-id': { level: 'error', summary: 'An id is missing or is not a whole number.' },
  'missing-coordinate': { level: 'error', summary: 'A row has no x or no y.' },
  'bad-number': { level: 'error', summary: 'A coordinate is not a number, or holds a look-alike character.' },
  'bad-separator': { level: 'error', summary: 'Semicolons, tabs or spaces stand in place of commas.' },
  'decimal-comma': { level: 'warning', summary: 'A comma seems to stand for a decimal point.' },
  'odd-row': { level: 'warning', summary: 'A row has a count of numbers that suggests a typo.' },
  'number-form': { level: 'warning', summary: 'A number has an exponent.' },
  'trailing-text': { level: 'warning', summary: 'Something other than numbers follows y.' },
  encoding: {
    level: 'error',
    summary: 'The file is UTF-16, or (at most a warning) starts with a UTF-8 byte-order mark.',
  },
  'non-ascii-text': {
    level: 'info',
    summary: 'The title or author has characters that the game may show garbled.',
  },
  signature: { level: 'info', summary: 'The signature line is missing, or names a version other than 1.0.' },
  'too-few-vertices': { level: 'error', summary: 'There are fewer than four rows.' },
  'zero-area': { level: 'error', summary: 'All vertices lie on one line.' },
  'repeated-vertex': {
    level: 'info',
    summary: 'A vertex repeats the one before it, or the last repeats the first.',
  },
  'self-intersection': { level: 'warning', summary: 'Two edges cross, touch or overlap.' },
  'corner-placement': { level: 'info', summary: 'The corners lie mirrored or turned from their names.' },
  winding: { level: 'info', summary: 'The rows run top-left, bottom-left, bottom-right, top-right.' },
  'tucked-corner': { level: 'warning', summary: 'A straight cut from a corner would cross the piece.' },
  'thin-part': { level: 'info', summary: 'The piece or a neighbour has a part under 3% of a cell wide.' },
  'not-a-template': { level: 'info', summary: 'The file is another kind of `.asc`.' },
  'too-large': { level: 'error', summary: 'The file has over 250,000 rows or 20 MB.' },
  'too-many-problems': { level: 'info', summary: 'More than 200 problems were found; this counts the rest.' },
} as const satisfies Record<string, Rule>;

export type RuleCode = keyof typeof RULES;

/** The user's own levels, which replace the table's. */
export type Levels = Readonly<Partial<Record<RuleCode, Level>>>;

/** An editor's settings hold its defaults too. Those are dropped, so that a rule's milder case stays mild. */
export function levelsFrom(settingOf: (code: string) => unknown): Levels {
  const set = Object.entries(RULES).flatMap(([code, rule]) => {
    const level = settingOf(code);
    return isLevel(level) && level !== rule.level ? [[code, level] as const] : [];
  });
  return Object.fromEntries(set);
}

export function isRuleCode(code: string): code is RuleCode {
  return Object.hasOwn(RULES, code);
}

export function isLevel(level: unknown): level is Level {
  return level === 'error' || level === 'warning' || level === 'info' || level === 'off';
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULES } from '../../../core/check/rules';
import { contributes } from '../../../package.json';

describe('the rule table', () => {
  const expected = Object.entries(RULES).map(([code, { level, summary }]) => [code, level, summary]);

  it('is what docs/rules.md lists', () => {
    const page = readFileSync(join(__dirname, '../../../docs/rules.md'), 'utf8');
    const rows = Array.from(page.matchAll(/^\| `([a-z-]+)` +\| (\w+) +\| (.*?) +\|/gm), (row) =>
      row.slice(1),
    );
    assert.deepEqual(rows, expected);
  });

  it('is what the settings offer', () => {
    const settings = contributes.configuration
      .flatMap(({ properties }) => Object.entries(properties))
      .filter(([key]) => key.startsWith('jigwin.rules.'))
      .map(([key, setting]) => [
        key.slice('jigwin.rules.'.length),
        setting.default,
        setting.markdownDescription,
      ]);
    assert.deepEqual(settings, expected);
  });
});

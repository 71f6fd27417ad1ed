import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULES } from '../../../core/check/rules';

describe('the rule table', () => {
  const expected = Object.entries(RULES).map(([code, { level, summary }]) => [code, level, summary]);

  it('is what docs/rules.md lists', () => {
    const page = readFileSync(join(__dirname, '../../../docs/rules.md'), 'utf8');
    const rows = Array.from(page.matchAll(/^\| `([a-z-]+)` +\| (\w+) +\| (.*?) +\|/gm), (row) =>
      row.slice(1),
    );
    assert.deepEqual(rows, expected);
  });
});

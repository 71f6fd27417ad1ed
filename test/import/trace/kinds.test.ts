import assert from 'node:assert/strict';
import { KINDS } from './kinds';
import { assertOutline, trace } from './tracing';

describe('the subject, with no setting,', () => {
  for (const [kind, cases] of Object.entries(KINDS)) {
    describe(`in ${kind}`, () => {
      for (const [name, draw, expected] of cases) {
        it(name, async () => {
          const result = await trace(await draw());
          if (typeof expected === 'string') assert.equal(result.warning?.cause, expected);
          else assertOutline(result, expected);
        });
      }
    });
  }
});

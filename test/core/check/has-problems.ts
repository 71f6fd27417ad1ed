import assert from 'node:assert/strict';
import { problemsIn } from '../../templates';

/** Adds a test that the text has just these problems, under every kind of line end. */
export function check(name, text, ...expected) {
  it(name, () => {
    for (const lineBreak of ['\n', '\r\n', '\r']) {
      const found = problemsIn(text.replaceAll('\n', lineBreak));
      assert.deepEqual(
        found.map((problem) => problem.replaceAll(lineBreak, '\n')),
        expected,
      );
    }
  });
}

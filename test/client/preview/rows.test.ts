import assert from 'node:assert/strict';
import { spansOf, verticesOn } from '../../../client/preview/rows';

describe('rows and their lines', () => {
  // A stray line stands at 6, and two rows share line 8.
  const lines = [4, 5, 7, 8, 8, 9];

  it('finds the vertices under cursors in any order, each once', () => {
    const spans = [
      { first: 8, last: 8 },
      { first: 0, last: 4 },
      { first: 7, last: 8 },
    ];
    assert.deepEqual(verticesOn(lines, spans), [0, 2, 3, 4]);
  });

  it('finds none on a line that is no row', () => {
    assert.deepEqual(verticesOn(lines, [{ first: 6, last: 6 }]), []);
  });

  it('makes one span of each run of vertices', () => {
    assert.deepEqual(spansOf(lines, [5, 1, 0, 2]), [
      { first: 4, last: 7 },
      { first: 9, last: 9 },
    ]);
  });
});

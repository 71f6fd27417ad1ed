import assert from 'node:assert/strict';
import { planAction } from '../../../core/actions/action';
import { ACTIONS, actionForKey } from '../../../core/actions/actions';

const action = (id) => ACTIONS.find((other) => other.id === id);

describe('the actions', () => {
  it('share no id and no key', () => {
    const names = ACTIONS.flatMap(({ id, keys }) => [`id ${id}`, ...(keys?.names ?? [])]);
    assert.equal(new Set(names).size, names.length);
  });

  it('end their title in an ellipsis just when they ask something', () => {
    for (const { title, question, usual } of ACTIONS)
      assert.equal(title.endsWith('…'), question !== undefined && usual === undefined, title);
  });

  it('run from a key without asking', () => {
    const intentOf = (key) => planAction(actionForKey(key).action, [7], actionForKey(key).answer);
    assert.deepEqual(['3', 'insert', 'y', 'u'].map(intentOf), [
      { kind: 'makeCorner', vertex: 7, slot: 2 },
      { kind: 'insert', after: 7 },
      { kind: 'makeSymmetric', half: 'left' },
      { kind: 'thicken', width: 0.03 },
    ]);
  });

  it('take the row under the cursor for the whole piece, and two rows for a part', () => {
    assert.deepEqual(planAction(action('smooth'), [3], 0).vertices, []);
    assert.deepEqual(planAction(action('smooth'), [3, 4], 0).vertices, [3, 4]);
  });

  it('say what must be selected', () => {
    assert.match(planAction(action('insertVertex'), [], 0), /^Select one vertex first/);
    assert.match(planAction(action('addTab'), [], 0), /^Select the vertices first/);
  });

  it('suggest fewer vertices than there are to simplify', () => {
    const suggest = ([selected, count]) => action('simplify').question.about(selected, count).suggestion;
    assert.deepEqual(
      [
        [0, 5],
        [1, 100],
        [0, 5000],
        [2, 40],
        [9, 40],
        [6, 6],
      ].map(suggest),
      [4, 50, 100, 1, 5, 4],
    );
  });
});

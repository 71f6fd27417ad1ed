import assert from 'node:assert/strict';
import { ACTIONS } from '../../../core/actions/actions';
import { outcomeOf } from '../../intents';
import { sample } from '../../templates';

const action = (id) => ACTIONS.find((other) => other.id === id);

describe('the actions', () => {
  it('share no id and no key', () => {
    const names = ACTIONS.flatMap(({ id, keys }) => [`id ${id}`, ...(keys ?? [])]);
    assert.equal(new Set(names).size, names.length);
  });

  it('end their title in an ellipsis just when they ask something', () => {
    for (const { title, question, usual } of ACTIONS)
      assert.equal(title.endsWith('…'), question !== undefined && usual === undefined, title);
  });

  it('take the row under the cursor for the whole piece, and two rows for a part', () => {
    const rotated = (...selection) =>
      outcomeOf(sample(), { kind: 'action', id: 'rotate', selection, answer: 5 });
    assert.equal(rotated(3), rotated());
    assert.notEqual(rotated(3, 4), rotated());
  });

  it('say what must be selected', () => {
    assert.match(outcomeOf(sample(), { kind: 'action', id: 'makeCorner' }), /^Select one vertex first/);
    assert.match(outcomeOf(sample(), { kind: 'action', id: 'addTab' }), /^Select the vertices first/);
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

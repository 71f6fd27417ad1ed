import assert from 'node:assert/strict';
import { addStep, currentStep, followOutline, isEditedOutline } from '../../../client/import/trace-history';

const step = (outline, join) => ({ outline, settings: { join } });
const joinOf = (history) => currentStep(history).settings.join;

/** Traces each outline in turn, with joining 1, 2, 3… */
function traced(...outlines) {
  let history = { steps: [step('first', 0)], current: 0 };
  outlines.forEach(
    (outline, i) => (history = addStep(history, currentStep(history).outline, step(outline, i + 1))),
  );
  return history;
}

function joinsAlong(history, outlines, direction) {
  return outlines.map((outline) => joinOf((history = followOutline(history, outline, direction))));
}

describe('the history of tracing', () => {
  it('follows undo and redo through settings that gave the same outline', () => {
    const history = traced('a', 'b', 'a', 'c');
    assert.deepEqual(joinsAlong(history, ['a', 'b', 'a', 'first'], 'back'), [3, 2, 1, 0]);
    assert.deepEqual(joinsAlong({ ...history, current: 0 }, ['a', 'b', 'a', 'c'], 'forward'), [1, 2, 3, 4]);
  });

  it('makes no step of settings that left the outline alone', () => {
    const history = traced('a', 'a');
    assert.equal(joinOf(history), 2);
    assert.deepEqual(joinsAlong(history, ['first', 'a'], 'back'), [0, 2]);
  });

  it('goes back to the settings under an edited outline, and still knows it for edited', () => {
    const history = addStep(traced('a'), 'edited', step('b', 9));
    assert.deepEqual(joinsAlong(history, ['edited'], 'back'), [1]);
    assert.deepEqual(
      ['edited', 'unknown', 'a', 'b'].map((outline) => isEditedOutline(history, outline)),
      [true, true, false, false],
    );
  });

  it('stays short, and keeps its first outline and its last', () => {
    const history = traced(...Array.from({ length: 300 }, (_, i) => `outline ${i}`));
    assert.equal(history.steps.length, 100);
    assert.deepEqual(joinsAlong(history, ['outline 299', 'outline 298', 'first'], 'back'), [300, 299, 0]);
  });
});

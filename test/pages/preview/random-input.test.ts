import assert from 'node:assert/strict';
import { seededRandom } from '../../../core/puzzle/random';
import type { Corners } from '../../../core/template/corners';
import { describePicture, describeSelection } from '../../../pages/preview/model/wording';
import { tangle } from '../../shapes';
import { Rig, UNIT_SQUARE } from './rig';

const KEYS = ['n', 'p', 'i', '2', '+', '-', '0', ' ', 'ArrowUp', 'ArrowLeft', 'Delete', 'Enter', 'Escape'];
const TOOL_KEYS = ['v', 'w', 'x', 'b', 'r', 'm', '1', '3', 'c', 'e', 'd', ']'];
const OUTLINES = {
  'a tangle': [...tangle(12)],
  'one point': [1, 1, 1, 1, 1, 1, 1, 1],
  'a line': [0, 0, 1, 0, 2, 0, 3, 0],
  'a tiny square': UNIT_SQUARE.map((value) => value * 1e-200),
  'a huge square': UNIT_SQUARE.map((value) => value * 1e200),
  'a far square': UNIT_SQUARE.map((value) => value + 1e12),
};

describe('random input in the picture', () => {
  for (const [name, points] of Object.entries(OUTLINES)) {
    it(`asks only for finite coordinates, one edit at a time, on ${name}`, () => {
      const random = seededRandom(points.length);
      const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
      const corners: Corners = [0, 1, 2, 3];
      const rig = new Rig(points, corners);
      const { input, session } = rig;
      const anywhere = () => ({ x: 632 * random(), y: 632 * random(), shift: random() < 0.2 });
      const handle = () => pick([...rig.shown.handles.vertices, ...rig.shown.handles.midpoints, anywhere()]);
      let answered = 0;
      const answer = () => {
        if (!session.editor.isWaiting) return;
        answered++;
        rig.answer(points, random() < 0.8 ? corners : null);
      };
      const actions = [
        () => input.press(handle()),
        () => input.move(anywhere()),
        () => input.release(),
        () => input.keyDown({ name: pick(KEYS), shift: random() < 0.2 }),
        () => input.keyUp(),
        () => random() < 0.05 && rig.pick('pen'),
        () => random() < 0.3 && input.keyDown({ name: pick(TOOL_KEYS), shift: random() < 0.2 }),
        answer,
      ];
      for (let step = 0; step < 1500; step++) {
        pick(actions)();
        assert.ok(session.scene && rig.intents.length <= answered + 1);
        assert.doesNotMatch(describePicture(session) + describeSelection(session), /NaN|undefined|Infinity/);
      }
      assert.ok(answered > 0);
      // JSON writes what is not finite as null.
      assert.doesNotMatch(JSON.stringify(rig.intents), /null/);
    });
  }
});

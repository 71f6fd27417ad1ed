import assert from 'node:assert/strict';
import { SubjectTool } from '../../../pages/preview/import/subject-tool';
import { Rig } from './rig';

const PICTURE = { left: 0, top: 0, right: 400, bottom: 400 };
const CROP = { left: 100, top: 100, right: 300, bottom: 300 };

class SubjectRig extends Rig {
  constructor(settings = {}, offered = ['crop']) {
    super([150, 150, 250, 150, 250, 250, 150, 250]);
    const drawing = { kind: 'png', bytes: new Uint8Array(), box: PICTURE, isNew: true } as const;
    const mode = new SubjectTool(this.session);
    mode.receive({ type: 'drawing', drawing });
    mode.receive({ type: 'trace', trace: { settings, offered } });
    mode.enter();
  }

  /** The settings of each finished gesture, as they reach the extension, in whole units. */
  get traces() {
    const whole = (_, value) => (typeof value === 'number' ? Math.round(value) : value);
    return this.posted.flatMap((message) =>
      message.type === 'retrace' ? JSON.parse(JSON.stringify(message.settings, whole)) : [],
    );
  }
}

describe('pointing at the subject', () => {
  it('is not offered for a point list', () => {
    assert.equal(new SubjectRig({}, ['maxVertices']).session.mode, undefined);
  });

  it('takes a box, then clicks to keep, and with Shift to drop, and keeps the other settings', () => {
    const rig = new SubjectRig({ join: 5 });
    rig.drag(rig.at(300, 100), rig.at(100, 300));
    rig.click(rig.at(200, 200));
    rig.click({ ...rig.at(150, 120), shift: true });
    assert.equal(rig.traces.length, 3);
    assert.deepEqual(rig.traces[2], {
      join: 5,
      crop: CROP,
      keep: [{ x: 200, y: 200 }],
      drop: [{ x: 150, y: 120 }],
    });
  });

  it('shows a stroke as it goes, and makes one trace of it, within the box', () => {
    const rig = new SubjectRig({ crop: CROP });
    rig.pull(rig.at(200, 200), rig.at(380, 200));
    assert.equal(rig.posted.at(-1)?.type, 'previewTrace');
    rig.input.release();
    assert.equal(rig.traces.length, 1);
    const [{ keep }] = rig.traces;
    assert.ok(keep.length > 5 && keep.every(({ x }) => x >= 200 && x <= 300), JSON.stringify(keep));
  });

  it('lets a mark replace the opposite one under it', () => {
    const rig = new SubjectRig({ keep: [{ x: 200, y: 200 }] });
    rig.press('3');
    rig.click(rig.at(202, 200));
    assert.deepEqual(rig.traces, [{ drop: [{ x: 202, y: 200 }] }]);
  });

  it('resizes the box by a corner, within the picture, and forgets the marks outside', () => {
    const rig = new SubjectRig({ crop: CROP, keep: [{ x: 120, y: 280 }] });
    rig.drag(rig.at(300, 300), rig.at(410, 200));
    assert.deepEqual(rig.traces, [{ crop: { ...CROP, right: 400, bottom: 200 } }]);
  });

  it('changes nothing for Esc, a flat box or a click outside the box', () => {
    const rig = new SubjectRig({ crop: CROP });
    rig.pull(rig.at(200, 200), rig.at(280, 200));
    rig.press('Escape');
    rig.click(rig.at(20, 20));
    rig.press('1');
    rig.drag(rig.at(20, 20), rig.at(200, 21));
    assert.deepEqual(rig.traces, [{ crop: CROP }, { crop: CROP }, { crop: CROP }]);
    assert.match(rig.warnings.join(), /outside the box.*too small/);
  });

  it('works by keyboard alone', () => {
    const rig = new SubjectRig();
    const go = (...arrows) => arrows.forEach((arrow) => rig.press(`Arrow${arrow}`, { shift: true }));
    go('Left', 'Up');
    rig.press(' ');
    go('Right', 'Right', 'Down', 'Down');
    rig.press(' ');
    go('Left', 'Up');
    rig.press(' ');
    rig.press('Delete');
    const [{ crop }, marked, unmarked] = rig.traces;
    assert.ok(crop.left < 180 && crop.top < 180 && crop.right > 220 && crop.bottom > 220);
    assert.deepEqual([marked, unmarked], [{ crop, keep: [{ x: 200, y: 200 }] }, { crop }]);
    rig.press('Enter');
    assert.equal(rig.session.mode, undefined);
  });
});

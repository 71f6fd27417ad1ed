import assert from 'node:assert/strict';
import { SubjectMode } from '../../../pages/preview/import/subject-mode';
import { Tracing } from '../../../pages/preview/import/tracing';
import released from '../../released/0.2.0/preview-imported.json';
import { Rig } from './rig';

const PICTURE = { left: 0, top: 0, right: 400, bottom: 400 };
const CROP = { left: 100, top: 100, right: 300, bottom: 300 };

class SubjectRig extends Rig {
  constructor(settings = {}, offered = ['crop']) {
    super([150, 150, 250, 150, 250, 250, 150, 250]);
    const drawing = { kind: 'png', bytes: new Uint8Array(), box: PICTURE } as const;
    this.tracing = new Tracing(this.session);
    this.subject = new SubjectMode(this.session, this.tracing);
    this.tracing.receive({ type: 'drawing', drawing });
    this.tracing.receive({ type: 'trace', trace: { settings, offered, defaults: {} } });
    this.session.enter(this.subject);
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

  it('takes a box, then drops what is in the piece and keeps what is not, and leaves the other settings', () => {
    const rig = new SubjectRig({ join: 5 });
    rig.drag(rig.at(300, 100), rig.at(100, 300));
    rig.click(rig.at(200, 200));
    rig.click(rig.at(150, 120));
    rig.click({ ...rig.at(280, 280), shift: true });
    assert.equal(rig.traces.length, 4);
    assert.deepEqual(rig.traces[3], {
      join: 5,
      crop: CROP,
      keep: [{ x: 150, y: 120 }],
      drop: [
        { x: 200, y: 200 },
        { x: 280, y: 280 },
      ],
    });
  });

  it('asks on hovering for what the click then does, and shows no answer that comes after the click', () => {
    const rig = new SubjectRig({ join: 5 });
    const answer = { type: 'tracePreview', points: Float64Array.of(0, 0, 9, 0, 9, 9), isHover: true };
    rig.subject.hover(rig.at(50, 50));
    const asked = rig.posted.at(-1);
    rig.tracing.receive(answer);
    assert.deepEqual(
      [rig.tracing.hoverOutline, rig.session.provisional, rig.traces],
      [answer.points, undefined, []],
    );
    rig.click(rig.at(50, 50));
    assert.deepEqual(rig.posted.at(-1).settings, asked.settings);
    rig.tracing.receive(answer);
    assert.equal(rig.tracing.hoverOutline, undefined);
  });

  it('takes a click back with a second one, even before the outline has followed the first', () => {
    const rig = new SubjectRig();
    const place = { x: 200, y: 200 };
    rig.click(rig.at(200, 200));
    rig.click(rig.at(200, 200));
    assert.deepEqual(rig.traces, [{ drop: [place] }, { keep: [place] }]);
  });

  it('keeps the chosen candidate for a click, but not for a new box', () => {
    const rig = new SubjectRig({ candidate: 2 });
    rig.click(rig.at(50, 50));
    rig.drag(rig.at(300, 100), rig.at(100, 300));
    assert.deepEqual(rig.traces, [{ candidate: 2, keep: [{ x: 50, y: 50 }] }, { crop: CROP }]);
  });

  it('takes up the gesture that release 0.2.0 stored', () => {
    const { subject } = new SubjectRig();
    for (const stored of ['drop', released.tools.subject, 'keep']) {
      subject.restore(stored);
      assert.equal(subject.gesture, stored);
    }
  });

  it('shows a stroke as it goes, and makes one trace of it, within the box', () => {
    const rig = new SubjectRig({ crop: CROP });
    rig.press('2');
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
    rig.press('2');
    rig.press(' ');
    rig.press('Delete');
    const [{ crop }, marked, unmarked] = rig.traces;
    assert.ok(crop.left < 180 && crop.top < 180 && crop.right > 220 && crop.bottom > 220);
    assert.deepEqual([marked, unmarked], [{ crop, keep: [{ x: 200, y: 200 }] }, { crop }]);
    rig.press('Enter');
    assert.equal(rig.session.mode, undefined);
  });
});

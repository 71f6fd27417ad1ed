import assert from 'node:assert/strict';
import { distance } from '../../../core/geometry/polygon';
import { fitInside } from '../../../pages/canvas/viewport';
import { PlacePictureMode } from '../../../pages/preview/backdrop/place-picture-mode';
import { Rig, snapshotOf } from './rig';

function emptyFile() {
  const rig = new Rig();
  rig.input.load({ ...snapshotOf([], null, 2), blank: true });
  return rig;
}

function draw(...places: [number, number][]) {
  const rig = emptyFile();
  rig.pick('pen');
  for (const [x, y] of places) rig.click(rig.at(x, y));
  return rig;
}

describe('the pen', () => {
  const triangle = { kind: 'setOutline', points: [10, 10, 90, 20, 50, 80] };

  it('writes the outline only when its first point is clicked again', () => {
    const rig = draw([10, 10], [90, 20], [50, 80]);
    assert.deepEqual(rig.intents, []);
    rig.click(rig.at(10, 10, 3, 3));
    assert.deepEqual(rig.intents, [triangle]);
  });

  it('closes on a double click', () => {
    assert.deepEqual(draw([10, 10], [90, 20], [50, 80], [50, 80]).intents, [triangle]);
  });

  it('takes points back with Backspace and Ctrl+Z', () => {
    const rig = draw([10, 10], [90, 20], [50, 80], [30, 60], [20, 40]);
    assert.ok(rig.press('Backspace') && rig.press('z', { command: true }) && rig.press('Enter'));
    assert.deepEqual(rig.intents, [triangle]);
  });

  it('will not close an outline that crosses itself, until a point is dragged clear', () => {
    const rig = draw([10, 10], [90, 10], [10, 60], [90, 90]);
    rig.press('Enter');
    assert.match(rig.warnings[0], /cross itself/);
    assert.equal(rig.tool('pen').crossings.length, 2);
    rig.drag(rig.at(10, 60), rig.at(95, 60));
    rig.press('Enter');
    assert.deepEqual(rig.intents, [{ kind: 'setOutline', points: [10, 10, 90, 10, 95, 60, 90, 90] }]);
  });

  it('will not close a line', () => {
    const rig = draw([10, 10], [50, 10], [90, 10]);
    rig.press('Enter');
    assert.deepEqual(rig.intents, []);
    assert.match(rig.warnings[0], /one line/);
  });

  it('keeps the drawing if the edit is refused, and ends if it is made', () => {
    const rig = draw([10, 10], [90, 20], [50, 80]);
    rig.press('Enter');
    rig.input.finishEdit('This file is read-only.');
    assert.equal(rig.tool('pen').points.length, 3);
    rig.press('Enter');
    rig.answer(triangle.points, null);
    assert.equal(rig.session.tool?.id, 'select');
  });

  it('draws by keyboard alone', () => {
    const rig = draw();
    for (const name of [' ', 'ArrowRight', ' ', 'ArrowDown', ' ', 'Enter']) rig.press(name, { shift: true });
    assert.deepEqual(rig.intents, [{ kind: 'setOutline', points: [50, 50, 52, 50, 52, 52] }]);
  });

  it("keeps the keyboard's cursor in the pane", () => {
    const rig = draw();
    for (let step = 0; step < 60; step++) rig.press('ArrowRight', { shift: true });
    const { x, y } = rig.tool('pen').draft.tip.point;
    assert.ok(x > 150 && rig.at(x, y).x < 632);
  });

  it('pans on a drag, placing no point', () => {
    const rig = draw();
    rig.drag(rig.at(50, 50), rig.at(60, 60));
    assert.deepEqual(rig.tool('pen').points, []);
    assert.ok(rig.session.camera.x < 0);
  });
});

describe('the picture behind the piece', () => {
  function placing() {
    const rig = emptyFile();
    rig.session.backdrop = fitInside({ width: 400, height: 200 }, rig.session.stage.extent);
    rig.pick('pen');
    rig.session.enter(new PlacePictureMode(rig.session));
    const box = () => Object.values(rig.session.backdrop ?? {}).map((side) => Math.round(side) + 0);
    return { rig, box };
  }

  it('starts in the middle of the sheet, unstretched', () => {
    assert.deepEqual(placing().box(), [0, 25, 100, 75]);
  });

  it('moves with a drag, and goes back on Esc', () => {
    const { rig, box } = placing();
    rig.pull(rig.at(50, 50), rig.at(60, 45));
    assert.deepEqual(box(), [10, 20, 110, 70]);
    rig.press('Escape');
    assert.deepEqual(box(), [0, 25, 100, 75]);
  });

  it('scales by a corner, about the opposite one', () => {
    const { rig, box } = placing();
    rig.drag(rig.at(100, 75), rig.at(60, 55));
    assert.deepEqual(box(), [0, 25, 60, 55]);
  });

  it('moves and scales by keyboard, and hands back to the pen on Enter', () => {
    const { rig, box } = placing();
    const before = rig.at(0, 25, 10);
    rig.press('ArrowRight', { shift: true });
    assert.ok(distance(rig.at(rig.session.backdrop!.left, rig.session.backdrop!.top), before) < 1e-6);
    rig.press('+');
    assert.equal(box()[2] - box()[0], 102);
    rig.press('Enter');
    assert.equal(rig.session.active, rig.tool('pen'));
  });
});

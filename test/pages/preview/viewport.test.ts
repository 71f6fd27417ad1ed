import assert from 'node:assert/strict';
import { distance } from '../../../core/geometry/polygon';
import { FITTED, isInside, Viewport } from '../../../pages/canvas/viewport';
import { Rig } from './rig';

describe('the camera', () => {
  it('fits the frame into the middle of the pane', () => {
    const { scale, x, y } = new Viewport(
      { left: 0, top: 0, right: 6, bottom: 3 },
      { width: 632, height: 500 },
      FITTED,
    );
    assert.deepEqual({ scale, x, y }, { scale: 100, x: 16, y: 100 });
  });

  it('keeps what is under the pointer in place, up to its limits', () => {
    const rig = new Rig();
    const anchor = rig.at(1, 0.25);
    for (const factor of [3, 1e9, 1e-9]) {
      rig.input.zoom(factor, anchor);
      if (factor > 1) assert.ok(distance(rig.at(1, 0.25), anchor) < 1e-6);
    }
    assert.equal(rig.session.camera.zoom, 0.25);
  });

  it('pans with a drag on the board, and fits again on 0', () => {
    const rig = new Rig();
    const [from, to] = [rig.at(0.5, 0.5), rig.at(0.5, 0.5, 40, -25)];
    rig.drag(from, to);
    assert.ok(distance(rig.at(0.5, 0.5), to) < 1e-6);
    rig.press('0');
    assert.deepEqual(rig.at(0.5, 0.5), from);
  });

  it('brings a vertex chosen by keyboard into sight', () => {
    const rig = new Rig();
    rig.input.zoom(50);
    rig.press('n');
    assert.ok(isInside(rig.at(0, 0), rig.session.size));
  });
});

import assert from 'node:assert/strict';
import { distance } from '../../../core/geometry/polygon';
import { withoutDetours } from '../../../pages/preview/model/magnet';
import { template } from '../../editor/harness/templates';
import { areaOf } from './outlines';
import { TextRig } from './text-rig';

const SIDE = 200;
const CENTRE = { x: 50, y: 50 };

/** A dark disc of radius 40 on a grainy ground, behind the piece. */
function overDisc(text: string, ...keys: string[]) {
  const data = new Uint8ClampedArray(4 * SIDE * SIDE).map((_, i) => {
    const [x, y] = [((i >> 2) % SIDE) + 0.5, Math.floor(i / 4 / SIDE) + 0.5];
    return i % 4 === 3 ? 255 : (Math.hypot(x - 100, y - 100) < 80 ? 70 : 170) + ((i * 7919) % 23);
  });
  const pixels = { width: SIDE, height: SIDE, data };
  const rig = new TextRig(text);
  Object.assign(rig.session, {
    backdrop: { left: 0, top: 0, right: 100, bottom: 100 },
    backdropPixels: () => pixels,
  });
  for (const key of keys) rig.press(key);
  const onRim = (degrees: number, radius = 40.4) =>
    rig.at(
      50 + radius * Math.cos((degrees * Math.PI) / 180),
      50 + radius * Math.sin((degrees * Math.PI) / 180),
    );
  return { rig, onRim };
}

function assertIsDisc(rig: TextRig) {
  const outline = rig.settle();
  assert.ok(outline.length < 80 && outline.every((vertex) => Math.abs(distance(vertex, CENTRE) - 40) < 0.8));
  assert.ok(Math.abs(areaOf(outline) / (1600 * Math.PI) - 1) < 0.03);
}

describe('a magnetic line', () => {
  it("follows the picture's edge between the pen's clicks, and back to the first", () => {
    const { rig, onRim } = overDisc('', 'b', '4');
    for (const degrees of [0, 120, 240, 0]) rig.click(onRim(degrees));
    assertIsDisc(rig);
  });

  it('loses one click to Backspace, and follows a click that is dragged', () => {
    const { rig, onRim } = overDisc('', 'b', '4');
    for (const place of [onRim(0), onRim(120, 20), onRim(240), onRim(300, 10)]) rig.click(place);
    rig.press('Backspace');
    rig.drag(onRim(120, 20), onRim(120));
    rig.press('Enter');
    assertIsDisc(rig);
  });

  it('runs straight while Ctrl is held', () => {
    const { rig, onRim } = overDisc('', 'b', '4');
    for (const degrees of [0, 120, 240, 0]) rig.click({ ...onRim(degrees), free: true });
    assert.ok(Math.abs(areaOf(rig.settle()) / (0.75 * Math.sqrt(3) * 40.4 ** 2) - 1) < 0.01);
  });

  it('redraws a stretch', () => {
    const { rig, onRim } = overDisc(
      template('4,1,2,3', '1, 50, 10 | 2, 90, 50 | 3, 50, 90 | 4, 10, 50'),
      'r',
      '4',
    );
    for (const degrees of [0, 90]) rig.click(onRim(degrees));
    assert.ok(Math.abs(areaOf(rig.settle()) / (2400 + 400 * Math.PI) - 1) < 0.01);
  });

  it('says that it needs a picture', () => {
    const rig = new TextRig('');
    for (const key of ['b', '4']) rig.press(key);
    assert.match(rig.warnings[0], /picture behind the piece/);
  });

  it('drops a small loop, wherever the ring starts, and leaves a large one to be seen', () => {
    const looped = [0, 0, 101, 0, 101, -1, 100, -1, 100, 100, 0, 100];
    for (let start = 0; start < looped.length; start += 2) {
      const ring = withoutDetours(Float64Array.of(...looped.slice(start), ...looped.slice(0, start)));
      assert.deepEqual([ring.length, Math.min(...ring), Math.max(...ring)], [8, 0, 100]);
    }
    const bow = Float64Array.of(0, 0, 100, 100, 100, 0, 0, 100);
    assert.equal(withoutDetours(bow), bow);
  });
});

import assert from 'node:assert/strict';
import { LiveWire } from '../../../core/geometry/live-wire';
import { distance, vertexAt, vertexCount } from '../../../core/geometry/polygon';
import { seededRandom } from '../../../core/puzzle/random';

const CENTRE = { x: 100, y: 80 };
const onRim = (degrees, radius = 60) => ({
  x: CENTRE.x + radius * Math.cos((degrees * Math.PI) / 180),
  y: CENTRE.y + radius * Math.sin((degrees * Math.PI) / 180),
});

/** A disc of one colour on another, with grain. */
function disc(inside, outside, grain) {
  const random = seededRandom(1);
  const data = new Uint8ClampedArray(4 * 200 * 160).map((_, i) => {
    const place = { x: ((i >> 2) % 200) + 0.5, y: Math.floor((i >> 2) / 200) + 0.5 };
    return (
      (distance(place, CENTRE) < 60 ? inside : outside)[i % 4] + (i % 4 < 3 ? grain * (random() - 0.5) : 0)
    );
  });
  return new LiveWire({ width: 200, height: 160, data });
}

const pointsOf = (line) => Array.from({ length: vertexCount(line) }, (_, vertex) => vertexAt(line, vertex));

describe('the live wire', () => {
  for (const [name, wire] of Object.entries({
    'two colours of one brightness, under grain': disc([170, 100, 90, 255], [100, 140, 90, 255], 60),
    'black on transparent black': disc([0, 0, 0, 255], [0, 0, 0, 0], 0),
  })) {
    it(`follows the edge between ${name}`, () => {
      for (const degrees of [120, 30, -100]) {
        const path = pointsOf(wire.path(onRim(0), onRim(degrees)));
        assert.deepEqual([path[0], path.at(-1)], [onRim(0), onRim(degrees)]);
        assert.ok(path.length > 20);
        assert.ok(path.every((point) => Math.abs(distance(point, CENTRE) - 60) < 2));
      }
    });

    it(`snaps to the edge between ${name}`, () => {
      assert.ok(Math.abs(distance(wire.snap(onRim(45, 64), 8), CENTRE) - 60) < 1.5);
    });
  }

  it('runs straight over even ground, and may end off the picture', () => {
    const wire = disc([9, 9, 9, 255], [9, 9, 9, 255], 0);
    const path = pointsOf(wire.path({ x: 10.5, y: 20.5 }, { x: 250, y: 20.5 }));
    assert.ok(path.every(({ y }) => y === 20.5));
    assert.equal(path.at(-1).x, 250);
    assert.deepEqual(wire.snap(CENTRE, 8), CENTRE);
  });
});

import assert from 'node:assert/strict';
import { cropToFill, resample } from '../../../core/geometry/resample';
import { decimated } from '../../../core/geometry/decimate';
import { strokeLines } from '../../../core/geometry/stroke';
import { paint } from '../../import/samples';

const reds = ({ data }) => [...data].filter((_, index) => index % 4 === 0);

describe('resample', () => {
  const whole = ({ width, height }) => ({ left: 0, top: 0, right: width, bottom: height });

  it('crops the longer side about its middle', () => {
    assert.deepEqual(cropToFill({ width: 300, height: 100 }, 6, 6), {
      left: 100,
      top: 0,
      right: 200,
      bottom: 100,
    });
    assert.deepEqual(cropToFill({ width: 100, height: 100 }, 30, 3), {
      left: 0,
      top: 45,
      right: 100,
      bottom: 55,
    });
  });

  it('changes nothing at the same size', () => {
    const picture = paint(5, 4, (x, y) => [40 * x, 50 * y, 7]);
    assert.deepEqual(resample(picture, whole(picture), 5, 4), picture);
  });

  it('averages fine stripes when it shrinks, and blends when it enlarges', () => {
    const stripes = paint(8, 2, (x) => [x % 2 < 1 ? 0 : 200, 0, 0]);
    assert.deepEqual(reds(resample(stripes, whole(stripes), 2, 1)), [100, 100]);
    const pair = paint(2, 1, (x) => [x < 1 ? 0 : 200, 0, 0]);
    assert.deepEqual(reds(resample(pair, whole(pair), 4, 1)), [0, 50, 150, 200]);
  });
});

describe('strokeLines', () => {
  it('covers as much as the line’s area, at any angle', () => {
    for (let degrees = 0; degrees < 180; degrees += 15) {
      const [dx, dy] = [Math.cos, Math.sin].map((part) => 40 * part((degrees * Math.PI) / 180));
      const coverage = strokeLines([Float64Array.of(50 - dx, 50 - dy, 50 + dx, 50 + dy)], 2, 100, 100);
      const area = coverage.reduce((sum, value) => sum + value / 255, 0);
      assert.ok(Math.abs(area - (160 + Math.PI)) < 6, `${degrees}°: ${area}`);
    }
  });

  it('draws nothing past the sides, where it would wrap round', () => {
    const coverage = strokeLines([Float64Array.of(0.5, -9, 0.5, 9), Float64Array.of(-5, 1, -9, 1)], 1, 3, 2);
    assert.deepEqual([...coverage], [255, 0, 0, 255, 0, 0]);
  });

  it('decimates a dense line, but keeps its ends and its bend', () => {
    const line = Float64Array.from({ length: 802 }, (_, i) => (i % 2 ? Math.abs((i >> 1) - 200) : i >> 1));
    assert.deepEqual([...decimated(line, 0.1)], [0, 200, 200, 0, 400, 200]);
  });
});

import assert from 'node:assert/strict';
import { cropToFill, resample } from '../../../core/geometry/resample';
import { strokeLines, thinLine } from '../../../core/geometry/stroke';
import { defaultPicture } from '../../../core/puzzle/default-picture';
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

  it('thins a dense line, but keeps its ends', () => {
    const line = Float64Array.of(0, 0, 0.4, 0, 1.1, 0, 1.2, 0, 1.3, 0);
    assert.deepEqual([...thinLine(line, 1)], [0, 0, 1.1, 0, 1.3, 0]);
  });
});

describe('defaultPicture', () => {
  it('has no two cells of a 6×6 puzzle alike', () => {
    const picture = defaultPicture(120, 120);
    const cells = Array.from({ length: 36 }, (_, cell) => {
      const [left, top] = [20 * (cell % 6), 20 * Math.floor(cell / 6)];
      return String(resample(picture, { left, top, right: left + 20, bottom: top + 20 }, 3, 3).data);
    });
    assert.equal(new Set(cells).size, 36);
  });

  it('shows the middle of the same picture on a board of another shape', () => {
    const square = defaultPicture(60, 60).data;
    const band = defaultPicture(60, 20).data;
    assert.ok(band.every((value, index) => Math.abs(value - square[4 * 60 * 20 + index]) <= 1));
  });
});

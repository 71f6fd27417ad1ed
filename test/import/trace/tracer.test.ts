import assert from 'node:assert/strict';
import { Tracer } from '../../../import/trace/tracer';
import { paint } from '../samples';

/** A small ring and a paler square on a large page, which counts how often it is drawn. */
function countingDrawing() {
  const colourAt = (x, y) => {
    const radius = Math.hypot(x - 100, y - 100);
    if (radius > 10 && radius < 24) return [0, 0, 0];
    return x > 128 && x < 150 && y > 90 && y < 112 ? [150, 150, 150] : [255, 255, 255];
  };
  const drawing = {
    box: { left: 0, top: 0, right: 240, bottom: 200 },
    fidelity: 'lossless' as const,
    draws: 0,
    draw(region) {
      drawing.draws++;
      const [left, top, right, bottom] = [region.left, region.top, region.right, region.bottom].map(
        Math.round,
      );
      return {
        ...paint(right - left, bottom - top, (x, y) => colourAt(left + x, top + y)),
        box: { left, top, right, bottom },
      };
    },
  };
  return drawing;
}

describe('Tracer', () => {
  const MOVES = [
    { maxVertices: 12 },
    { join: 20 },
    { threshold: 20 },
    { threshold: 70 },
    { holes: 'open' },
    { minWidth: 6 },
  ];

  it('does not draw again when a control moves', () => {
    const drawing = countingDrawing();
    const tracer = new Tracer(drawing);
    tracer.trace();
    const { draws } = drawing;
    for (const settings of MOVES) tracer.trace(settings);
    assert.equal(drawing.draws, draws);
  });

  it('gives the same for the same settings, whatever came before', () => {
    const pointings = [
      { keep: [{ x: 140, y: 100 }], join: 2 },
      { drop: [{ x: 140, y: 100 }] },
      { split: true, join: 2 },
      { crop: { left: 60, top: 60, right: 126, bottom: 140 } },
      {},
    ];
    const all = [...MOVES, ...pointings];
    const tracer = new Tracer(countingDrawing());
    for (const settings of [...all, ...all.toReversed()])
      assert.deepEqual(
        tracer.trace(settings),
        new Tracer(countingDrawing()).trace(settings),
        JSON.stringify(settings),
      );
  });
});

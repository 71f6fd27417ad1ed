import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Cutout } from '../../../import/trace/cutout/cutout';
import { Graph, minCut } from '../../../import/trace/cutout/min-cut';
import { looseBox, onePiece, pointAt } from '../../clicks';
import { clutteredPhoto } from '../../photos';

describe('the minimum cut', () => {
  it('is worth as much as the best of all subsets', () => {
    const SIZE = 9;
    const node = fc.nat(SIZE - 1);
    const links = fc.array(
      fc.tuple(node, node, fc.nat(6)).filter(([a, b]) => a !== b),
      { maxLength: 20 },
    );
    const gains = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: SIZE, maxLength: SIZE });
    const property = fc.property(links, gains, (links, gains) => {
      const worth = (has) =>
        gains.reduce((sum, gain, i) => sum + gain * has(i), 0) -
        links.reduce((sum, [a, b, cost]) => sum + cost * (has(a) ^ has(b)), 0);
      const graph = new Graph(
        SIZE,
        links.flatMap(([a, b]) => [a, b]),
      );
      const cut = minCut(
        graph,
        Float32Array.from(gains),
        Float32Array.from(links, (link) => link[2]),
      );
      const all = Array.from({ length: 2 ** SIZE }, (_, set) => worth((i) => (set >> i) & 1));
      assert.equal(
        worth((i) => cut[i]),
        Math.max(...all),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("a photo's cut-out", () => {
  const photo = clutteredPhoto(1, 240, 180);
  const box = looseBox(photo);
  const pieceOf = (pointing, cutout = new Cutout(photo)) => onePiece(cutout.mask(pointing), photo.width);
  const at = (mask, { x, y }) => mask[Math.floor(y) * photo.width + Math.floor(x)];

  it('finds a subject in clutter from a box and at most five clicks', async () => {
    const scores = [];
    for (const seed of [1, 2, 3, 4]) {
      const photo = clutteredPhoto(seed, 240, 180);
      const cutout = new Cutout(photo);
      const attempts = await pointAt(photo, (pointing) => pieceOf(pointing, cutout));
      scores.push(attempts.at(-1).score);
    }
    assert.ok(scores.reduce((sum, score) => sum + score) / 4 >= 0.94, scores.join());
  });

  it('obeys any two clicks, in one piece without holes', () => {
    const cutout = new Cutout(photo);
    const point = fc.record({
      x: fc.integer({ min: box.left + 3, max: box.right - 4 }),
      y: fc.integer({ min: box.top + 3, max: box.bottom - 4 }),
    });
    const property = fc.property(point, point, (keep, drop) => {
      fc.pre(Math.hypot(keep.x - drop.x, keep.y - drop.y) > 25);
      const piece = pieceOf({ box, keep: [keep], drop: [drop] }, cutout);
      assert.deepEqual([at(piece, keep), at(piece, drop)], [1, 0]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('depends on the pointing alone, not on what was asked before', () => {
    const pointing = { box, keep: [{ x: box.left + 9, y: 90 }], drop: [{ x: 120, y: 60 }] };
    const used = new Cutout(photo);
    used.mask({ box, keep: [], drop: pointing.drop });
    used.mask({ box: { ...box, left: 100 }, keep: [], drop: [] });
    used.mask({ box, keep: pointing.keep, drop: [] });
    assert.deepEqual(used.mask(pointing), new Cutout(photo).mask(pointing));
  });

  it('takes a box round the whole of a photo with a plain background', async () => {
    const whole = { left: -50, top: -50, right: 999, bottom: 999 };
    const plain = clutteredPhoto(1, 240, 180, 0);
    const [{ score }] = await pointAt(plain, (pointing) =>
      pieceOf({ ...pointing, box: whole }, new Cutout(plain)),
    );
    assert.ok(score > 0.95, String(score));
  });

  it('is uncertain where the subject has the colour of its background, and not where it stands out', () => {
    const isUncertain = (seed) => {
      const plain = clutteredPhoto(seed, 240, 180, 0);
      return new Cutout(plain).isUncertain({ box: looseBox(plain), keep: [], drop: [] });
    };
    assert.deepEqual([2, 3, 4].map(isUncertain), [true, false, false]);
  });

  it('gives nothing for a box off the photo, and stays inside a tiny one', () => {
    assert.ok(
      !pieceOf({ box: { left: 300, top: 0, right: 400, bottom: 90 }, keep: [], drop: [] }).includes(1),
    );
    for (let side = 1; side < 12; side++) {
      const mask = new Cutout(photo).mask({
        box: { left: 0, top: 0, right: side, bottom: 2 * side },
        keep: [],
        drop: [],
      });
      assert.ok(mask.every((value, i) => !value || (i % photo.width < side && i < 2 * side * photo.width)));
    }
  });
});

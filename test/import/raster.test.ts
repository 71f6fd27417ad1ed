import assert from 'node:assert/strict';
import { encode as encodePng } from 'fast-png';
import inPolygon from 'point-in-polygon';
import { seededRandom } from '../../core/puzzle/random';
import { pairs } from '../oracle';
import { assertShape, importBytes, worker } from './importing';
import { jpeg, paint, png, withOrientation } from './samples';

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const CLEAR = [0, 0, 0, 0];
const inBox = (x, y, [left, top, right, bottom]) => x > left && y > top && x < right && y < bottom;

describe('decoding a picture', () => {
  it('gives back the pixels of a PNG', async () => {
    const pixels = paint(7, 5, (x, y) => [30 * x, 40 * y, 9]);
    assert.deepEqual(await worker.decode(png(pixels)), pixels);
  });

  it('keeps the colour of a translucent pixel', async () => {
    const { data } = await worker.decode(png(paint(1, 1, () => [255, 0, 255, 100])));
    assert.deepEqual([...data], [255, 0, 255, 100]);
  });

  it('reads grey and 16-bit PNGs', async () => {
    const grey = encodePng({ width: 2, height: 1, data: Uint16Array.of(0, 65535), depth: 16, channels: 1 });
    assert.deepEqual([...(await worker.decode(grey)).data], [0, 0, 0, 255, 255, 255, 255, 255]);
  });

  it('shrinks by averaging', async () => {
    const { width, height, data } = await worker.decode(
      png(paint(40, 20, (x) => (x % 2 < 1 ? BLACK : [200, 0, 0]))),
      { width: 9, height: 9 },
    );
    assert.deepEqual([width, height, data[0]], [20, 10, 100]);
  });

  it('stands a JPEG upright in each of the eight orientations', async () => {
    const box = [8, 8, 24, 16];
    const stored = jpeg(paint(64, 48, (x, y) => (inBox(x, y, box) ? BLACK : WHITE)));
    const upright = [
      box,
      [40, 8, 56, 16],
      [40, 32, 56, 40],
      [8, 32, 24, 40],
      [8, 8, 16, 24],
      [32, 8, 40, 24],
      [32, 40, 40, 56],
      [8, 40, 16, 56],
    ];
    for (const [index, expected] of upright.entries()) {
      assertShape((await importBytes(withOrientation(stored, index + 1))).points, { box: expected });
    }
  });

  it('shrinks a photo as far as the board allows, whichever way up it is stored', async () => {
    const stored = jpeg(paint(160, 120, () => BLACK));
    const sizeFor = async (bytes, least) => {
      const { width, height } = await worker.decode(bytes, least);
      return [width, height];
    };
    assert.deepEqual(await sizeFor(stored, { width: 80, height: 60 }), [80, 60]);
    assert.deepEqual(await sizeFor(stored, { width: 60, height: 80 }), [120, 90]);
    assert.deepEqual(await sizeFor(withOrientation(stored, 6), { width: 60, height: 80 }), [60, 80]);
    assert.deepEqual(await sizeFor(withOrientation(stored, 6), { width: 80, height: 60 }), [90, 120]);
  });

  it('tells a damaged picture from an empty one', async () => {
    const pixels = paint(64, 64, (x, y) => [x * y, x, y]);
    await assert.rejects(worker.decode(png(pixels).fill(7, 60, 90)), /PNG is damaged/);
    await assert.rejects(worker.decode(jpeg(pixels).fill(0xff, 200, 400)), /JPEG is damaged/);
    await assert.rejects(worker.decode(png(paint(9, 9, () => CLEAR))), /empty.*transparent/);
  });
});

describe('importing a bitmap', () => {
  const box = [10, 20, 90, 60];

  it('finds a rectangle by its opacity, or on light or dark paper', async () => {
    for (const [ink, ground] of [
      [WHITE, CLEAR],
      [BLACK, WHITE],
      [WHITE, BLACK],
      [[255, 255, 0], WHITE],
    ]) {
      const { points } = await importBytes(png(paint(100, 80, (x, y) => (inBox(x, y, box) ? ink : ground))));
      assert.deepEqual([...points], [10, 20, 90, 20, 90, 60, 10, 60]);
    }
  });

  it('makes no vertices of the steps on a slanted edge', async () => {
    for (const angle of [0.05, 0.3, 0.6, 0.78]) {
      const turned = (x, y) => [
        x * Math.cos(angle) + y * Math.sin(angle),
        y * Math.cos(angle) - x * Math.sin(angle),
      ];
      const pixels = paint(300, 300, (x, y) =>
        inBox(...turned(x - 150, y - 150), [-90, -60, 90, 60]) ? BLACK : WHITE,
      );
      for (const encode of [png, jpeg])
        assertShape((await importBytes(encode(pixels))).points, { area: 21600, vertices: 4 });
    }
  });

  it('fills an outline one pixel wide', async () => {
    const ring = paint(200, 200, (x, y) => [
      0,
      0,
      0,
      200 * Math.max(0, 1 - Math.abs(Math.hypot(x - 100, y - 100) - 80)),
    ]);
    assertShape((await importBytes(png(ring))).points, { area: Math.PI * 80.5 ** 2 });
  });

  it('traces a small shape in a large picture at full detail', async () => {
    const pixels = paint(2400, 400, (x, y) => (inBox(x, y, [1001, 33, 1042, 62]) ? BLACK : WHITE));
    assert.deepEqual([...(await importBytes(png(pixels))).points], [1001, 33, 1042, 33, 1042, 62, 1001, 62]);
  });

  it('keeps the units of a picture so large that it is decoded at half size', async () => {
    const [width, height] = [5001, 3301];
    const data = new Uint8Array(width * height).fill(255);
    for (let y = 1000; y < 3000; y++) data.fill(0, y * width + 2000, y * width + 4500);
    const { points } = await importBytes(
      encodePng({ width, height, data, channels: 1 }, { zlib: { level: 1 } }),
    );
    assertShape(points, { box: [2000, 1000, 4500, 3000], vertices: 4 });
  });

  it('refuses a blank page', async () => {
    await assert.rejects(importBytes(png(paint(50, 50, () => WHITE))), /empty/);
  });
});

describe('importing a photo', () => {
  const [width, height] = [640, 480];
  const LIGHTS = {
    'from the left': (x) => 1 - 0.4 * x,
    'from a corner': (x, y) => 0.6 + 0.2 * (x + y),
    'in the middle': (x, y) => 1 - 0.8 * ((x - 0.5) ** 2 + (y - 0.5) ** 2),
    'from a lamp': (x, y) => 0.6 + 0.4 * Math.exp(-3 * ((x - 0.2) ** 2 + (y - 0.3) ** 2)),
    'with a soft shadow': (x, y) => 0.8 + 0.2 * Math.tanh(5 * (x - y)),
  };
  const flower = (centreX, size) => (x, y) =>
    Math.hypot(x - centreX, y - 240) < size * (1 + 0.35 * Math.cos(5 * Math.atan2(y - 240, x - centreX)));
  const SCENES = [
    { isInk: flower(320, 150), ink: [40, 35, 50], noise: 8, encode: jpeg },
    { isInk: flower(560, 140), ink: [90, 90, 90], noise: 16, encode: png },
    { isInk: flower(150, 50), ink: [20, 30, 120], noise: 4, encode: (pixels) => jpeg(pixels, 50) },
  ];

  function photograph({ isInk, ink, noise, encode }, light) {
    const random = seededRandom(7);
    const grain = () => 2 * noise * (random() + random() + random() - 1.5);
    const colourAt = (x, y) =>
      (isInk(x, y) ? ink : [240, 232, 215]).map((level) => level * light(x / width, y / height) + grain());
    return encode(paint(width, height, colourAt));
  }

  function overlap(isInk, points) {
    const ring = pairs(points);
    let [both, either] = [0, 0];
    for (let y = 0.5; y < height; y += 3) {
      for (let x = 0.5; x < width; x += 3) {
        const inside = inPolygon([x, y], ring);
        both += inside && isInk(x, y);
        either += inside || isInk(x, y);
      }
    }
    return both / either;
  }

  for (const [name, light] of Object.entries(LIGHTS)) {
    it(`finds a dark shape in light ${name}`, async () => {
      for (const [index, scene] of SCENES.entries()) {
        const iou = overlap(scene.isInk, (await importBytes(photograph(scene, light))).points);
        assert.ok(iou >= 0.95, `scene ${index} has an IoU of ${iou}`);
      }
    });
  }

  it('refuses a photo of blank paper', async () => {
    const blank = { ...SCENES[0], isInk: () => false };
    await assert.rejects(importBytes(photograph(blank, LIGHTS['from the left'])), /empty/);
  });
});

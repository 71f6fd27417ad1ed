import type { Pixels } from '../geometry/pixels';
import { arc, Canvas, gradient, mix } from './canvas';
import type { Rgb } from './canvas';
import { seededRandom } from './random';

/** Heights and places run from 0 to 1 over a square, of which a board shows the middle. */
const SKY: readonly Rgb[] = [
  [38, 52, 122],
  [92, 84, 166],
  [196, 108, 160],
  [250, 150, 120],
  [255, 214, 140],
];
const HORIZON = 0.62;
const SUN = { x: 0.66, y: 0.44, radius: 0.075 };
const SHORE = 0.72;

/** From the farthest to the nearest; `base` is a ridge's mean height. */
const RIDGES = [
  { base: 0.53, relief: 0.11, top: [186, 116, 164], foot: [248, 172, 150] },
  { base: 0.6, relief: 0.08, top: [116, 82, 150], foot: [204, 128, 154] },
  { base: 0.675, relief: 0.045, top: [54, 62, 118], foot: [104, 84, 142] },
] as const;

const BALLOONS = [
  {
    x: 0.24,
    y: 0.24,
    radius: 0.1,
    stripes: [
      [232, 64, 72],
      [255, 232, 190],
    ],
  },
  {
    x: 0.56,
    y: 0.13,
    radius: 0.045,
    stripes: [
      [255, 196, 60],
      [236, 112, 44],
    ],
  },
  {
    x: 0.85,
    y: 0.25,
    radius: 0.062,
    stripes: [
      [28, 168, 170],
      [236, 248, 232],
    ],
  },
] as const;

const PINES = [
  { x: 0.06, height: 0.36 },
  { x: 0.16, height: 0.26 },
  { x: 0.245, height: 0.16 },
  { x: 0.87, height: 0.17 },
  { x: 0.955, height: 0.27 },
];

/** Balloons over a mountain lake at sunset, drawn afresh for any size. No two pieces of it look alike. */
export function defaultPicture(width: number, height: number): Pixels {
  const canvas = new Canvas(width, height);
  drawSky(canvas);
  RIDGES.forEach((ridge, index) => drawRidge(canvas, ridge, index));
  drawLake(canvas);
  for (const balloon of BALLOONS) drawBalloon(canvas, balloon);
  drawBoat(canvas, 0.47, 0.86);
  drawBank(canvas);
  return canvas.pixels;
}

function drawSky(canvas: Canvas): void {
  const glowing = (x: number, y: number): Rgb =>
    mix(gradient(SKY, y / HORIZON), [255, 236, 176], 0.8 / (1 + 70 * ((x - SUN.x) ** 2 + (y - SUN.y) ** 2)));
  canvas.fill(0, 1, () => [0, SHORE], glowing);
  const random = seededRandom(4);
  for (let star = 0; star < 70; star++) {
    const y = 0.24 * random() ** 2;
    const radius = 0.0009 + 0.0014 * random();
    canvas.ellipse(random(), y, radius, radius, [255, 250, 235], 0.9 - 3 * y);
  }
  canvas.ellipse(SUN.x, SUN.y, SUN.radius, SUN.radius, [255, 248, 214]);
  for (let cloud = 0; cloud < 16; cloud++) {
    const y = 0.2 + 0.26 * random();
    canvas.ellipse(random(), y, 0.06 + 0.12 * random(), 0.004 + 0.008 * random(), [255, 208, 190], 0.35);
  }
}

function drawRidge(
  canvas: Canvas,
  { base, relief, top, foot }: (typeof RIDGES)[number],
  index: number,
): void {
  const crest = (x: number): number => {
    let sum = 0;
    for (let octave = 0; octave < 5; octave++) {
      const phase = x * (2.3 + index) * 2.1 ** octave + 0.37 * index + 0.61 * octave + 0.12;
      sum += (2 * Math.abs(2 * (phase % 1) - 1) - 1) * 0.42 ** octave;
    }
    return base - 0.6 * relief * sum;
  };
  canvas.fill(
    0,
    1,
    (x) => [crest(x), SHORE],
    (_, y) => mix(top, foot, (y - base + relief) / (2.2 * relief)),
  );
}

function drawLake(canvas: Canvas): void {
  const water: Rgb[] = [
    [236, 158, 146],
    [120, 116, 176],
    [36, 104, 150],
    [18, 70, 110],
  ];
  canvas.fill(
    0,
    1,
    () => [SHORE - 0.002, 1],
    (_, y) => gradient(water, (y - SHORE) / (1 - SHORE)),
  );
  const random = seededRandom(9);
  for (let ripple = 0; ripple < 110; ripple++) {
    const depth = random();
    const isSunlit = ripple % 2 === 0;
    const x = isSunlit ? SUN.x + (random() - 0.5) * (0.08 + 0.14 * depth) : random();
    const y = SHORE + 0.006 + 0.25 * depth ** 1.4;
    const colour: Rgb = isSunlit ? [255, 232, 170] : [200, 214, 240];
    canvas.ellipse(
      x,
      y,
      0.012 + 0.04 * random(),
      0.001 + 0.002 * depth,
      colour,
      isSunlit ? 0.8 - depth / 2 : 0.25,
    );
  }
}

function drawBalloon(canvas: Canvas, { x, y, radius, stripes }: (typeof BALLOONS)[number]): void {
  // In radii from the centre: a ball that tapers to its mouth along the tangents at 37 degrees.
  const mouth = 1.36;
  const halfWidth = (down: number): number => (down < 0.6 ? arc(down) : 0.8 - 0.75 * (down - 0.6));
  const span = (at: number): [number, number] => {
    const out = Math.abs(at - x) / radius;
    const down = out > 0.8 ? arc(out) : Math.min(mouth, 0.6 + (0.8 - out) / 0.75);
    return [y - radius * arc(out), y + radius * down];
  };
  const cloth = (atX: number, atY: number): Rgb => {
    const side = Math.max(-1, Math.min(1, (atX - x) / radius / (halfWidth((atY - y) / radius) || 1)));
    const stripe = mix(stripes[0], stripes[1], 0.5 - 4 * Math.cos(9 * Math.asin(side)));
    return mix(stripe, [60, 36, 92], 0.14 * (1 - side) ** 1.6);
  };
  const wicker = (): Rgb => [86, 48, 48];
  const down = (from: number, to: number) => (): [number, number] => [y + from * radius, y + to * radius];
  for (const rope of [x - 0.13 * radius, x + 0.13 * radius]) {
    canvas.fill(rope - 0.012 * radius, rope + 0.012 * radius, down(1.3, 1.6), wicker);
  }
  canvas.fill(x - 0.15 * radius, x + 0.15 * radius, down(1.55, 1.76), wicker);
  canvas.fill(x - radius, x + radius, span, cloth);
}

function drawBoat(canvas: Canvas, x: number, y: number): void {
  canvas.ellipse(x, y + 0.014, 0.06, 0.005, [20, 50, 96], 0.5);
  canvas.fill(
    x - 0.046,
    x - 0.002,
    (at) => [y - 0.105 - 2.2 * (at - x), y - 0.008],
    () => [255, 244, 226],
  );
  canvas.fill(
    x + 0.002,
    x + 0.04,
    (at) => [y - 0.09 + 2.1 * (at - x), y - 0.008],
    () => [255, 200, 110],
  );
  const hull = (at: number): [number, number] => [y - 0.004, y + Math.min(0.013, 0.052 - Math.abs(at - x))];
  canvas.fill(x - 0.056, x + 0.056, hull, () => [190, 48, 60]);
}

function drawBank(canvas: Canvas): void {
  const bank = (x: number): number => 1.01 - 0.44 * (x - 0.56) ** 2;
  for (const { x, height } of PINES) {
    const foot = bank(x) + 0.01;
    for (let tier = 0; tier < 5; tier++) {
      const tip = foot - height * (0.42 + 0.145 * tier);
      const depth = height * (0.38 - 0.04 * tier);
      const span = (at: number): [number, number] => [tip + 1.7 * Math.abs(at - x), tip + depth];
      const needles = (at: number): Rgb => mix([12, 44, 58], [34, 104, 92], 0.4 + (1.2 * (at - x)) / depth);
      canvas.fill(x - depth / 1.7, x + depth / 1.7, span, needles);
    }
  }
  canvas.fill(
    0,
    1,
    (x) => [bank(x), 1],
    (x, y) => mix([40, 112, 84], [12, 48, 54], (y - bank(x)) / 0.1),
  );
}

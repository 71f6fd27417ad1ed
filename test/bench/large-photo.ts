/** The command's peak memory when it imports or cuts a 48-megapixel JPEG. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ImageMagick, Interlace, MagickFormat, initializeImageMagick } from '@imagemagick/magick-wasm';
import { boundingBox } from '../../core/geometry/polygon';
import { ROOT } from '../../scripts/vsix';
import { JIGWIN, folderWith } from '../cli/jigwin';
import { pointsIn } from '../import/importing';
import { jpeg } from '../import/samples';
import { within } from './measure';
import type { Row } from './measure';
import { MEMORY_PROBE, peakMegabytes } from './memory';

const [WIDTH, HEIGHT] = [8000, 6000];
const LIMIT = { name: 'The limit', value: 400 };

const IMPORTS = ['photo.jpg', 'photo.jpg --crop 1500,500,5000,5000', 'progressive.jpg'];
const CUTS = [
  'photo.jpg -o puzzle.png --grid 12x9',
  'photo.jpg -o puzzle.png --grid 12x9 --size 4000',
  'photo.jpg -o puzzle.png --grid 12x9 --size 6000',
  'photo.jpg -o puzzle.html --grid 30x30',
  'progressive.jpg -o puzzle.png --grid 12x9',
];

/** A dark disc of radius 2,000, with a grain. */
function photo(): Uint8Array {
  const data = new Uint8Array(4 * WIDTH * HEIGHT);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
    const level = (Math.hypot(x - 4000, y - 3000) < 2000 ? 40 : 220) + ((x * 7 + y * 13) % 23);
    data.fill(level, 4 * pixel, 4 * pixel + 2);
    data[4 * pixel + 2] = level - 10;
  }
  return jpeg({ width: WIDTH, height: HEIGHT, data });
}

/** With its colour at full size, which is the costliest kind to decode. */
async function progressive(bytes: Uint8Array): Promise<Uint8Array> {
  await initializeImageMagick(readFileSync(join(ROOT, 'dist/magick.wasm')));
  return ImageMagick.read(bytes, (image) => {
    image.settings.interlace = Interlace.Jpeg;
    image.settings.setDefine('jpeg:sampling-factor', '4:4:4');
    return image.write(MagickFormat.Jpeg, (written) => written.slice());
  });
}

export async function run(): Promise<Row[]> {
  const baseline = photo();
  const cwd = folderWith({ 'photo.jpg': baseline, 'progressive.jpg': await progressive(baseline) });
  const measure = (work: string, args: string[], check: (stdout: string) => void): Row => {
    const command = ['--require', MEMORY_PROBE, JIGWIN, ...args];
    const { status, stdout, stderr, pid } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
    assert.equal(status, 0, stderr);
    check(stdout);
    return { work, unit: 'MB', ours: peakMegabytes(pid), peer: LIMIT, reach: within(1) };
  };
  const render = ['render', join(ROOT, 'examples'), '--fun', '12', '--picture'];
  return [
    ...IMPORTS.map((flags) =>
      measure(`Importing ${flags}`, ['import', '-o', '-', ...flags.split(' ')], (template) =>
        assert.ok(Math.abs(boundingBox(pointsIn(template)).left - 2000) < 20),
      ),
    ),
    ...CUTS.map((flags) =>
      measure(`Cutting ${flags}`, [...render, ...flags.split(' ')], (said) => assert.match(said, /^Wrote/)),
    ),
  ];
}

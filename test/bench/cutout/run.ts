/** `npm run bench:cutout -- FOLDER`: scores each NAME.jpg there against NAME.truth.png. See docs/tracing.md. */
import { decode as decodePng, convertIndexedToRgb } from 'fast-png';
import { decode as decodeJpeg } from 'jpeg-js';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOST_CLICKS, onePiece } from '../../clicks';
import { compare, mean, timeRows } from './compare';
import { contactSheet } from './contact-sheet';
import type { Sample } from './contenders';

const SHEET = 'out/bench/cutouts.html';

/** In the truth, white is the subject and grey is not judged. */
function readSample(folder: string, name: string): Sample {
  const bytes = readFileSync(join(folder, name));
  const { width, height, data } = decodeJpeg(bytes, { useTArray: true });
  const png = decodePng(readFileSync(join(folder, name.replace(/\.jpe?g$/i, '.truth.png'))));
  const values = png.palette ? convertIndexedToRgb(png) : png.data;
  const grey = Uint8Array.from(
    { length: width * height },
    (_, i) => values[(i * values.length) / (width * height)],
  );
  const truth = onePiece(
    grey.map((value) => Number(value > 200)),
    width,
  );
  const judged = grey.map((value) => Number(value > 200 || value < 50));
  return { name, bytes, width, height, data: new Uint8ClampedArray(data), truth, judged };
}

async function main(folder: string | undefined): Promise<number> {
  const names = folder ? readdirSync(folder).filter((name) => /\.jpe?g$/i.test(name)) : [];
  if (names.length === 0) {
    console.error('Name a folder of photos: NAME.jpg, each with its NAME.truth.png.');
    return 2;
  }
  const comparisons = await compare(names.map((name) => readSample(folder, name)));
  const scores = (side: 'ours' | 'peer', index: number) =>
    mean(comparisons.map((each) => each[side].attempts.at(index).score)).toFixed(3);
  console.log(`${names.length} photos\n\n| | Jigwin | OpenCV's GrabCut |\n| --- | --- | --- |`);
  console.log(`| Score from the box | ${scores('ours', 0)} | ${scores('peer', 0)} |`);
  console.log(`| Score after up to ${MOST_CLICKS} clicks | ${scores('ours', -1)} | ${scores('peer', -1)} |`);
  for (const { work, ours, peer } of timeRows(comparisons))
    console.log(
      `| ${work} | ${ours.toFixed(0)} ms | ${peer.value.toFixed(0)} ms, ${(peer.value / ours).toFixed(1)}× as long |`,
    );
  mkdirSync('out/bench', { recursive: true });
  writeFileSync(SHEET, contactSheet(comparisons));
  console.log(`\nThe contact sheet is ${SHEET}.`);
  return 0;
}

void main(process.argv[2]).then((code) => (process.exitCode = code));

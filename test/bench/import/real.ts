/**
 * npm run bench:real -- FOLDER: imports real drawings, corrects the wrong ones by clicking, and writes a contact
 * sheet. The folder's expected.json gives each file's reference as { "NAME": { "outline": [[x, y], …] } }.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../../core/refusal';
import { PictureWorker } from '../../../import/picture-worker';
import { JIGWIN } from '../../cli/jigwin';
import { pairs } from '../../oracle';
import { compare, fittedTo } from './real-score';
import { realSheet } from './real-sheet';

const MOST_CLICKS = 3;
const SHEET = join(__dirname, '../../../out/bench/real.svg');

/** A refusal counts as a warning, and leaves the outline as it was. */
async function tryFile(worker, folder, fileName, given) {
  const drawing = worker.open({ bytes: readFileSync(join(folder, fileName)), fileName });
  const pointing = { keep: [], drop: [] };
  const attempts = [];
  for (;;) {
    const result = await drawing.trace(attempts.length > 0 ? pointing : {}).catch((error) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    });
    if (!result && attempts.length === 0) return { fileName, attempts: [{ warning: 'refused' }], pointing };
    const outline = result ? pairs(result.pieces[0].shape.points) : attempts.at(-1).outline;
    // The reference of a vector drawing is not in the drawing's units.
    const isVector = /\.(svg|dxf)$/i.test(fileName);
    const reference = attempts[0]?.reference ?? (isVector ? fittedTo(outline, given) : given);
    const score = compare(outline, reference);
    const warning = result ? result.warning?.cause : 'refused';
    attempts.push({ ...score, outline, reference, warning });
    if (score.isRight || attempts.length > MOST_CLICKS)
      return { fileName, attempts, pointing, picture: await drawing.picture() };
    const { kind, point } = score.nextClick();
    pointing[kind].push(point);
  }
}

async function main() {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new Error('Name a folder of drawings with an expected.json.');
  const worker = new PictureWorker({ folder: dirname(JIGWIN) });
  const results = [];
  for (const [name, { outline }] of Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json')))))
    if (outline) results.push(await tryFile(worker, folder, name, outline));

  // The goals are shares of the files.
  const rows = [
    ['Right with no flag', ([first]) => first.isRight, 'least', 70 / 83],
    ['Wrong with no warning', ([first]) => !first.isRight && !first.warning, 'most', 4 / 83],
    ['Right after at most three clicks', (attempts) => attempts.at(-1).isRight, 'least', 79 / 83],
    ['Right, but warned', ([first]) => first.isRight && first.warning, 'most', 12 / 83],
  ];
  for (const [measure, holds, bound, share] of rows) {
    const count = results.filter(({ attempts }) => holds(attempts)).length;
    const goal = share * results.length;
    const isMet = bound === 'least' ? count >= goal : count <= goal;
    const verdict = `${isMet ? 'meets' : 'MISSES'} at ${bound} ${goal.toFixed(1)}`;
    console.log(measure.padEnd(36) + `${count} of ${results.length}`.padEnd(12) + verdict);
    if (!isMet) process.exitCode = 1;
  }
  mkdirSync(dirname(SHEET), { recursive: true });
  writeFileSync(SHEET, realSheet(results));
  console.log(`Contact sheet, the worst first: ${SHEET}`);
}

void main();

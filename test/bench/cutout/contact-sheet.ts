import { encode } from 'jpeg-js';
import { escapeXml } from '../../../core/puzzle/svg';
import type { Attempt } from '../../clicks';
import type { Comparison } from './compare';
import type { Sample } from './contenders';

function figure(sample: Sample, { mask, pointing, score }: Attempt, caption: string): string {
  const { width, height } = sample;
  const data = sample.data.map((value, i) =>
    mask[i >> 2] || i % 4 === 3 ? value : value / 4 + (i % 4 === 2 ? 100 : 0),
  );
  const dots = (points, fill) =>
    points.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="8" fill="${fill}"/>`).join('');
  const picture = Buffer.from(encode({ width, height, data }, 70).data).toString('base64');
  return `<figure><svg viewBox="0 0 ${width} ${height}">
  <image href="data:image/jpeg;base64,${picture}"/>${dots(pointing.keep, 'lime')}${dots(pointing.drop, 'red')}
</svg><figcaption>${escapeXml(sample.name)}, ${caption}: ${score.toFixed(3)}</figcaption></figure>`;
}

/** A page with each photo's outline from the box and after the clicks, the worst first. */
export function contactSheet(comparisons: readonly Comparison[]): string {
  const figures = comparisons
    .toSorted((a, b) => a.ours.attempts.at(-1).score - b.ours.attempts.at(-1).score)
    .flatMap(({ sample, ours: { attempts } }) => [
      figure(sample, attempts[0], 'box'),
      figure(sample, attempts.at(-1), `${attempts.length - 1} clicks`),
    ]);
  return `<!doctype html>
<meta charset="utf-8">
<title>Cut-outs, the worst first</title>
<style>
  body { display: flex; flex-wrap: wrap; gap: 4px; font: 11px sans-serif; background: white }
  figure { margin: 0 }
  svg { width: 200px; height: 160px }
</style>
${figures.join('\n')}
`;
}

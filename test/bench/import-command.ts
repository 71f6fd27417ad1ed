/** The whole command against what a user would script instead: Debian's librsvg2-bin, netpbm and potrace. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderWith, jigwin } from '../cli/jigwin';
import { interleavedMedians, within } from './measure';
import type { Row } from './measure';

const ICONS = dirname(require.resolve('@mdi/svg/svg/sail-boat.svg'));
const COUNT = 100;

const TRACE = 'pngtopnm -mix -background white | potrace -b geojson';
const PEER = { svg: `rsvg-convert -w 720 "$f" | ${TRACE}`, png: `< "$f" ${TRACE}` };

/** Reading extra certificates slows Node's start, and users rarely have any. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function forEachFile(cwd, files, command) {
  const script = `set -eo pipefail; for f; do ${command}; done`;
  return execFileSync('bash', ['-c', script, 'bash', ...files], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}

async function compare(work, cwd, files, { peer: command, goal, rounds }): Promise<Row> {
  const contenders = {
    ours: () => {
      const { stdout } = jigwin(['import', ...files, '-o', 'out', '--force'], { cwd, env });
      assert.equal(stdout.match(/ vertices\)$/gm)?.length, files.length);
    },
    peer: () =>
      assert.equal(forEachFile(cwd, files, command).match(/"FeatureCollection"/g)?.length, files.length),
  };
  const { ours, peer } = await interleavedMedians(contenders, { rounds, warmUp: 1 });
  return {
    work,
    unit: 'ms',
    ours,
    peer: { name: 'A script with potrace', value: peer },
    reach: within(goal),
  };
}

export async function run(): Promise<Row[]> {
  const all = readdirSync(ICONS).sort();
  const svgs = Array.from({ length: COUNT }, (_, i) => all[Math.floor((i * all.length) / COUNT)]);
  const names = [...svgs, 'sail-boat.svg'];
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, readFileSync(join(ICONS, name))])));
  forEachFile(cwd, svgs, 'rsvg-convert -w 720 "$f" -o "$f.png"');
  const pngs = svgs.map((name) => `${name}.png`);
  return [
    await compare('`jigwin import` on 100 SVG icons', cwd, svgs, { peer: PEER.svg, goal: 1, rounds: 3 }),
    await compare('The same, as PNGs 720 pixels wide', cwd, pngs, { peer: PEER.png, goal: 1.5, rounds: 3 }),
    await compare('The same, for one SVG icon', cwd, ['sail-boat.svg'], {
      peer: PEER.svg,
      goal: 5,
      rounds: 11,
    }),
  ];
}

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { SQUARE, writeTemplate } from '../../core/template/write';
import { folderWith, jigwin } from '../cli/jigwin';
import { interleavedMedians, within } from './measure';
import type { Row } from './measure';

export async function run(): Promise<Row[]> {
  const cwd = folderWith({ 'square.asc': writeTemplate(SQUARE) });
  const { ours, peer } = await interleavedMedians({
    ours: () => assert.match(jigwin(['check', 'square.asc'], { cwd }).stdout, /no problems/),
    peer: () => assert.equal(spawnSync(process.execPath, ['-e', '0']).status, 0),
  });
  return [
    {
      work: '`jigwin check` on the square',
      unit: 'ms',
      ours,
      peer: { name: '`node -e 0`', value: peer },
      reach: within(2),
    },
  ];
}

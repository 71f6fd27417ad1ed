/** Time and memory at 200,000 rows, beside the same work at 20,000, under a 512 MB heap. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HARD_COMMANDS, HARD_FILES } from '../hard-files';
import { JIGWIN, folderWith } from '../cli/jigwin';
import { interleavedMedians, within } from './measure';
import type { Row } from './measure';
import { MEMORY_PROBE, peakMegabytes } from './memory';

/** Ten times the rows, with room for a logarithm. */
const ABOUT_LINEAR = within(15);

export async function run(): Promise<Row[]> {
  const cwd = folderWith();
  const table: Row[] = [];
  for (const [command, args] of Object.entries(HARD_COMMANDS)) {
    const rows = { ms: [] as Row[], MB: [] as Row[] };
    for (const [name, textOf] of Object.entries(HARD_FILES)) {
      const peaks = {};
      const contender = (size: string, text: string) => () => {
        writeFileSync(join(cwd, 'a.asc'), text);
        const flags = ['--max-old-space-size=512', '--require', MEMORY_PROBE];
        const { status, pid } = spawnSync(process.execPath, [...flags, JIGWIN, ...args], {
          cwd,
          stdio: 'ignore',
        });
        assert.ok(status === 0 || status === 1, `${command} on ${name} ends with ${status}`);
        peaks[size] = peakMegabytes(pid);
      };
      const contenders = {
        small: contender('small', textOf(20_000)),
        large: contender('large', textOf(200_000)),
      };
      const times = await interleavedMedians(contenders, { rounds: 3, warmUp: 0 });
      for (const [unit, { small, large }] of Object.entries({ ms: times, MB: peaks })) {
        const work = `\`${command}\` at 200,000 rows, ${unit === 'ms' ? 'slowest' : 'largest'} case (${name})`;
        const row = {
          work,
          unit,
          ours: large,
          peer: { name: 'at 20,000', value: small },
          reach: ABOUT_LINEAR,
        };
        if (large > ABOUT_LINEAR.ratio * small) table.push({ ...row, work: `\`${command}\` on ${name}` });
        rows[unit].push(row);
      }
    }
    for (const cases of Object.values(rows))
      table.push(cases.reduce((worst, row) => (row.ours > worst.ours ? row : worst)));
  }
  return table;
}

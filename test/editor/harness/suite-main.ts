import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';

/** The editor calls this in its extension host. run.ts has written plan.json beside it. */
export async function run(): Promise<void> {
  const { files, options } = JSON.parse(readFileSync(join(__dirname, 'plan.json'), 'utf8'));
  const mocha = new Mocha(options);
  for (const file of files) mocha.addFile(file);
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} of the tests failed.`);
}

/** `npm run fuzz [-- --seconds N] [--seed N] [TARGET...]`: fuzzes each target in turn until the time is up. */
import { parseArgs } from 'node:util';
import { TARGETS } from './targets';

async function main() {
  const { values, positionals } = parseArgs({
    options: { seconds: { type: 'string', default: '60' }, seed: { type: 'string' } },
    allowPositionals: true,
  });
  const names = positionals.length ? positionals : Object.keys(TARGETS);
  if (!names.every((name) => Object.hasOwn(TARGETS, name)))
    throw new Error(`The targets are: ${Object.keys(TARGETS).join(', ')}.`);
  const firstSeed = Number(values.seed ?? Math.floor(Math.random() * 2 ** 30));
  const deadline = Date.now() + 1000 * Number(values.seconds);
  let rounds = 0;
  do {
    for (const name of names)
      await TARGETS[name].fuzz({ seed: firstSeed + rounds, numRuns: 5 * TARGETS[name].runs });
    rounds++;
  } while (Date.now() < deadline);
  for (const name of names)
    console.log(`${name}: ${5 * rounds * TARGETS[name].runs} runs from seed ${firstSeed}, no fault`);
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});

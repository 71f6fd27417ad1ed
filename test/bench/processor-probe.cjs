// Preloaded into a measured process, to leave the processor time of all its threads for `long-work.ts`.
const { mkdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

process.on('exit', () => {
  const folder = join(__dirname, '../../out/bench/processor');
  const { user, system } = process.cpuUsage();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, String(process.pid)), String((user + system) / 1000));
});

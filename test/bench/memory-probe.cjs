// Preloaded into a measured process, to leave its peak resident memory where `memory.ts` finds it.
const { mkdirSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

process.on('exit', () => {
  const folder = join(__dirname, '../../out/bench/peaks');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, String(process.pid)), String(process.resourceUsage().maxRSS));
});

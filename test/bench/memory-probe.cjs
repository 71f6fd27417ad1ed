// Preloaded into a measured process, to leave its peak resident memory where `memory.ts` finds it.
const { mkdirSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

// On Linux, maxRSS starts at the size of the process that started this one.
function peakKilobytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
}

process.on('exit', () => {
  const folder = join(__dirname, '../../out/bench/peaks');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, String(process.pid)), String(peakKilobytes()));
});

import { execFileSync } from 'node:child_process';

const [PROGRAM, ...ARGS] =
  process.platform === 'win32'
    ? [
        'powershell',
        '-Command',
        'Get-CimInstance Win32_Process | % { $_.ProcessId, $_.ParentProcessId, $_.CommandLine -join [char]32 }',
      ]
    : ['ps', '-A', '-ww', '-o', 'pid=,ppid=,args='];

/** The process ids of the language servers that an extension host has started. */
export function serversOf(extensionHost: number): number[] {
  return execFileSync(PROGRAM, ARGS, { encoding: 'utf8' })
    .split('\n')
    .filter((line) => /dist.language-server\.js/.test(line))
    .map((line) => line.trim().split(/\s+/, 2).map(Number))
    .filter(([, parent]) => parent === extensionHost)
    .map(([id]) => id);
}

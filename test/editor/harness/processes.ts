import { execFileSync } from 'node:child_process';

/** The process ids of the language servers that an extension host has started. */
export function serversOf(extensionHost: number): number[] {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes('jigwin.js lsp'))
    .map((line) => line.trim().split(/\s+/, 2).map(Number))
    .filter(([, parent]) => parent === extensionHost)
    .map(([id]) => id);
}

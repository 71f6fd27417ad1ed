import { initWasm } from '@resvg/resvg-wasm';
import { readFileSync } from 'node:fs';

let loaded: Promise<void> | undefined;

/** resvg can be loaded only once in a process, and all tests share one. */
export function loadResvg(): Promise<void> {
  return (loaded ??= initWasm(readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
}

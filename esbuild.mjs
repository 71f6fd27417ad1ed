import { existsSync } from 'node:fs';
import * as esbuild from 'esbuild';

const watch = process.argv.includes('--watch');

const shared = {
  bundle: true,
  outdir: 'dist',
  minify: !watch,
  sourcemap: 'linked',
  logLevel: watch ? 'info' : 'warning',
  loader: { '.asc': 'text', '.wasm': 'copy' },
};
const present = (entries) =>
  Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path)));

const builds = [
  {
    ...shared,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    entryPoints: present({
      extension: 'client/extension.ts',
      jigwin: 'server/cli/main.ts',
      'picture-worker': 'pictures/worker.ts',
      resvg: 'node_modules/@resvg/resvg-wasm/index_bg.wasm',
    }),
  },
  {
    ...shared,
    platform: 'browser',
    target: 'es2023',
    entryPoints: present({ preview: 'media/preview/main.ts', gallery: 'media/gallery/main.ts' }),
  },
];

for (const options of builds) {
  if (watch) await (await esbuild.context(options)).watch();
  else await esbuild.build(options);
}

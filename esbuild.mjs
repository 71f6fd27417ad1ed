import { writeFileSync } from 'node:fs';
import * as esbuild from 'esbuild';
import { licensesOfBundled } from './scripts/licenses.mjs';

const watch = process.argv.includes('--watch');
const debug = watch || process.argv.includes('--debug');

const shared = {
  bundle: true,
  outdir: 'dist',
  minify: !debug,
  sourcemap: debug,
  metafile: true,
  logLevel: watch ? 'info' : 'warning',
  loader: { '.asc': 'text', '.wasm': 'copy' },
};

const builds = [
  {
    ...shared,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    entryPoints: {
      extension: 'client/extension.ts',
      jigwin: 'cli/main.ts',
      'picture-worker': 'pictures/worker.ts',
      resvg: 'node_modules/@resvg/resvg-wasm/index_bg.wasm',
    },
  },
  {
    ...shared,
    platform: 'browser',
    target: 'es2023',
    entryPoints: { preview: 'pages/preview/main.ts', gallery: 'pages/gallery/main.ts' },
  },
];

if (watch) {
  for (const options of builds) await (await esbuild.context(options)).watch();
} else {
  const results = await Promise.all(builds.map((options) => esbuild.build(options)));
  writeFileSync('dist/licenses.txt', licensesOfBundled(results.map(({ metafile }) => metafile)));
}

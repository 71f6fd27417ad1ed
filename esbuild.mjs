import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import * as esbuild from 'esbuild';
import { licensesOfBundled } from './scripts/licenses.mjs';

const watch = process.argv.includes('--watch');
const debug = watch || process.argv.includes('--debug');

const pages = readdirSync('pages').filter((page) => existsSync(`pages/${page}/main.ts`));

/** Node parses all of a file as it loads it. These are large and only some work needs them, so each has its own. */
const LIBRARIES = {
  '@imagemagick/magick-wasm': 'libraries/magick',
  '@tarikjabiri/dxf': 'libraries/dxf',
  'clipper2-ts': 'libraries/clipper',
  'css-select': 'libraries/css-select',
  'file-type/core': 'libraries/file-type',
  'opentype.js': 'libraries/opentype',
  papaparse: 'libraries/papaparse',
  postcss: 'libraries/postcss',
  tinyglobby: 'libraries/tinyglobby',
};

const librariesApart = {
  name: 'libraries-apart',
  setup: (build) =>
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind !== 'entry-point' && Object.hasOwn(LIBRARIES, path)
        ? { path: `./${LIBRARIES[path]}.js`, external: true }
        : undefined,
    ),
};

const shared = {
  bundle: true,
  outdir: 'dist',
  minify: !debug,
  sourcemap: debug,
  metafile: true,
  logLevel: watch ? 'info' : 'warning',
  loader: { '.asc': 'text', '.wasm': 'copy', '.woff': 'binary' },
};

const builds = [
  {
    ...shared,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    plugins: [librariesApart],
    // A real import() would start Node's loader of modules, which is slower than require().
    supported: { 'dynamic-import': false },
    // Its default build loads its parts in a way that no bundler can follow.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    // Libraries written as modules hand this to createRequire, which takes a path as well.
    define: { 'import.meta.url': '__filename' },
    entryPoints: {
      extension: 'client/extension.ts',
      jigwin: 'cli/main.ts',
      'language-server': 'server/main.ts',
      'server-worker': 'server/worker.ts',
      'picture-worker': 'import/worker.ts',
      ...Object.fromEntries(Object.entries(LIBRARIES).map(([name, file]) => [file, name])),
      resvg: 'node_modules/@resvg/resvg-wasm/index_bg.wasm',
      lodepng: 'node_modules/@cwasm/lodepng/lodepng.wasm',
      magick: 'node_modules/@imagemagick/magick-wasm/dist/x86/magick.wasm',
    },
  },
  {
    ...shared,
    platform: 'browser',
    target: 'es2023',
    entryPoints: Object.fromEntries(pages.map((page) => [page, `pages/${page}/main.ts`])),
  },
];

if (watch) {
  for (const options of builds) await (await esbuild.context(options)).watch();
} else {
  const results = await Promise.all(builds.map((options) => esbuild.build(options)));
  writeFileSync('dist/licenses.txt', licensesOfBundled(results.map(({ metafile }) => metafile)));
}

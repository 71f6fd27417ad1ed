import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each layer of core may import only those before it. */
const CORE_LAYERS = ['geometry', 'template', 'puzzle', 'edit', 'actions', 'check', 'install', 'jigsaw'];

/** So may each folder of the preview's page, and the folders that the pages share. */
const PREVIEW_LAYERS = ['model', 'paint', 'tools', 'page'];
const SHARED_PAGE_LAYERS = ['canvas', 'game'];
const PAGES = ['preview', 'puzzle', 'gallery', 'standalone'];

const outside = (...folders) => ({
  regex: `^(\\.\\./)+(${folders.join('|')})(/|$)`,
  message: 'Imports point inward: see docs/architecture.md.',
});
const packages = (regex) => ({ regex, message: 'This runtime is not available here.' });
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const SHELLS = ['cli', 'client', 'server', 'pages', 'import', 'export', 'system', 'examples'];
const DECODERS = packages('^@(resvg|imagemagick)/');
const inPages = (folder, ...above) =>
  forbid(
    `pages/${folder}**`,
    outside('cli', 'client', 'server', 'export', ...above),
    packages('^(node:|vscode)'),
    DECODERS,
  );

export default defineConfig(
  globalIgnores(['dist', 'out', '.vscode-test']),
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['{core,server,cli,client,system,import,export,pages,examples,scripts}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['test/**/*.ts'],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: globals.mocha },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },

  // Some libraries' typings bring Node's globals with them.
  {
    files: ['{core,pages}/**', 'import/{trace,list}/**'],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'require'] },
  },
  CORE_LAYERS.map((layer, index) =>
    forbid(
      `core/${layer}/**`,
      outside(...SHELLS, ...CORE_LAYERS.slice(index + 1)),
      packages('^(node:|vscode)'),
      DECODERS,
    ),
  ),
  forbid('system/**', outside('cli', 'client', 'server', 'pages', 'import', 'export'), packages('^vscode')),
  forbid('import/**', outside('cli', 'client', 'server', 'pages', 'export'), packages('^vscode')),
  forbid('export/**', outside('cli', 'client', 'server', 'pages'), packages('^vscode')),
  inPages('', ...PAGES),
  SHARED_PAGE_LAYERS.map((layer, index) =>
    inPages(`${layer}/`, ...PAGES, ...SHARED_PAGE_LAYERS.slice(index + 1)),
  ),
  PREVIEW_LAYERS.map((layer, index) =>
    inPages(`preview/${layer}/`, ...PAGES, ...PREVIEW_LAYERS.slice(index + 1)),
  ),
  forbid('client/**', outside('cli', 'server/(?!protocol$).*', 'pages/(?!.*messages$).*'), DECODERS),
  forbid('server/**', outside('cli', 'client', 'pages', 'import', 'export'), packages('^vscode$'), DECODERS),
  forbid('cli/**', outside('client', 'pages', 'server'), packages('^vscode'), DECODERS),
);

module.exports = {
  require: 'tsx/cjs',
  extension: ['test.ts'],
  recursive: true,
  ignore: ['test/editor/**', 'test/browser/**', 'test/windows/**'],
  parallel: true,
  jobs: require('node:os').availableParallelism(),
  timeout: 60000,
  'forbid-only': true,
  'forbid-pending': true,
};

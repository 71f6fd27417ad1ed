/** Installs the dependencies if any is missing or outdated, so that a new clone needs no step of its own. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');

const isInstalled = Object.keys(packages[''].devDependencies).every((name) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
});

if (!isInstalled) {
  console.log('Installing the dependencies.');
  // On Windows npm is a batch file, which only a shell can run.
  const { status } = spawnSync('npm ci --include=dev', { stdio: 'inherit', shell: true });
  process.exitCode = status ?? 1;
}

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of each package that esbuild put into a bundle, from its metafiles. */
export function licensesOfBundled(metafiles) {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = new Set([...folders].map(noticeOf));
  return ['Jigwin includes the following packages.\n', ...[...notices].sort()].join(
    `\n${'-'.repeat(80)}\n\n`,
  );
}

function noticeOf(folder) {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  if (!license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const terms = texts.length > 0 ? texts : [`Its terms are at https://spdx.org/licenses/${license}.html`];
  return `${name} ${version} (${license})\nSource: ${repository?.url ?? repository}\n\n${terms.join('\n\n')}\n`;
}

import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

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
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  // Ours give what a package leaves out: its own terms, or those of the parts inside it.
  const ours = new URL(`notices/${basename(name)}.txt`, import.meta.url);
  const files = [...own.map((file) => join(folder, file)), ...(existsSync(ours) ? [ours] : [])];
  if (files.length === 0) throw new Error(`${name} has no licence text. Put one in scripts/notices.`);
  const terms = files.map((file) => readFileSync(file, 'utf8').trim());
  return `${name} ${version} (${license})\nSource: ${repository?.url ?? repository}\n\n${terms.join('\n\n')}\n`;
}

/** Other extensions' languages that claim `.asc`. */
import { claimsToBeTemplate, foreignKind } from '../../core/template/recognize';

export interface Manifest {
  readonly id: string;
  readonly packageJSON: unknown;
}

export interface Rival {
  readonly id: string;
  readonly firstLine?: string;
}

interface Contributions {
  readonly contributes?: { readonly languages?: readonly (Rival & { readonly extensions?: unknown })[] };
}

/** Strongest first: the editor gives a shared file ending to the extension whose id sorts last. */
export function rivalsAmong(extensions: readonly Manifest[]): Rival[] {
  return extensions
    .toSorted((a, b) => (a.id.toLowerCase() < b.id.toLowerCase() ? -1 : 1))
    .flatMap(({ packageJSON }) => (packageJSON as Contributions).contributes?.languages ?? [])
    .filter(
      ({ extensions }) => Array.isArray(extensions) && extensions.some((end) => /^\.asc$/i.test(String(end))),
    )
    .filter(({ id }) => id !== 'jigwin')
    .reverse();
}

/** The rival that knows this first line as its own, else the one that would have the file without us. */
export function rightfulRival(rivals: readonly Rival[], firstLine: string): Rival | undefined {
  return rivals.find((rival) => recognizes(rival, firstLine)) ?? rivals.at(0);
}

/** Stricter than the checker, since prose that speaks of corners, or quotes a template, is not ours to take. */
export function isSurelyTemplate(text: string): boolean {
  const [firstLine] = text.trimStart().split(/[\r\n]/, 1);
  if (claimsToBeTemplate(firstLine) && /jigwin/i.test(firstLine)) return true;
  return !foreignKind(firstLine) && claimsToBeTemplate(text) && /corners?\W{1,9}\d/i.test(text);
}

function recognizes(rival: Rival, firstLine: string): boolean {
  try {
    return !!rival.firstLine && new RegExp(rival.firstLine).test(firstLine.slice(0, 1000));
  } catch {
    // The editor ignores a faulty pattern too.
    return false;
  }
}

/** Other extensions' languages that claim `.asc`. */
import { claimsToBeTemplate, foreignKind } from '../../core/template/recognize';

export interface OtherLanguage {
  readonly id: string;
  readonly extensions?: unknown;
  readonly firstLine?: string;
}

interface ExtensionManifest {
  readonly contributes?: { readonly languages?: readonly OtherLanguage[] };
}

export function otherLanguagesIn(installed: readonly { readonly packageJSON: unknown }[]): OtherLanguage[] {
  return installed
    .flatMap(({ packageJSON }) => (packageJSON as ExtensionManifest).contributes?.languages ?? [])
    .filter(({ id, extensions }) => id !== 'jigwin' && [extensions].flat().some(isAsc));
}

/** The language that knows this first line as its own, else the last to be registered. */
export function languageByFirstLine(
  others: readonly OtherLanguage[],
  firstLine: string,
): OtherLanguage | undefined {
  return others.find((other) => recognizes(other, firstLine)) ?? others.at(-1);
}

/** Stricter than the checker, since prose that mentions corners or quotes a template belongs to the other language. */
export function isSurelyTemplate(text: string): boolean {
  const [firstLine] = text.trimStart().split(/[\r\n]/, 1);
  if (claimsToBeTemplate(firstLine) && /jigwin/i.test(firstLine)) return true;
  return !foreignKind(firstLine) && claimsToBeTemplate(text) && /corners?\W{1,9}\d/i.test(text);
}

function isAsc(suffix: unknown): boolean {
  return String(suffix).toLowerCase() === '.asc';
}

function recognizes(other: OtherLanguage, firstLine: string): boolean {
  try {
    return !!other.firstLine && new RegExp(other.firstLine).test(firstLine.slice(0, 1000));
  } catch {
    // The editor ignores a faulty pattern too.
    return false;
  }
}

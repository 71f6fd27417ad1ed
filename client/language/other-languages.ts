/** Other extensions' languages that claim `.asc`. */
import { claimsToBeTemplate, foreignKind } from '../../core/template/recognize';

export interface InstalledExtension {
  readonly id: string;
  readonly packageJSON: unknown;
}

export interface OtherLanguage {
  readonly id: string;
  readonly firstLine?: string;
}

interface LanguageContribution extends OtherLanguage {
  readonly extensions?: unknown;
}

interface Contributions {
  readonly contributes?: { readonly languages?: readonly LanguageContribution[] };
}

/** Those that claim the file, as the editor ranks them: the longest suffix, then the extension whose id sorts last. */
export function otherLanguagesOf(extensions: readonly InstalledExtension[], path: string): OtherLanguage[] {
  const claimedLength = ({ extensions: suffixes }: LanguageContribution): number =>
    Math.max(
      0,
      ...(Array.isArray(suffixes) ? suffixes : [])
        .map(String)
        .filter((suffix) => path.toLowerCase().endsWith(suffix.toLowerCase()))
        .map(({ length }) => length),
    );
  return extensions
    .toSorted((a, b) => (a.id.toLowerCase() < b.id.toLowerCase() ? -1 : 1))
    .flatMap(({ packageJSON }) => (packageJSON as Contributions).contributes?.languages ?? [])
    .filter((language) => language.id !== 'jigwin' && claimedLength(language) > 0)
    .sort((a, b) => claimedLength(a) - claimedLength(b))
    .reverse();
}

/** The language that knows this first line as its own, else the one that would have the file without us. */
export function languageByFirstLine(
  others: readonly OtherLanguage[],
  firstLine: string,
): OtherLanguage | undefined {
  return others.find((other) => recognizes(other, firstLine)) ?? others.at(0);
}

/** Stricter than the checker, since prose that speaks of corners, or quotes a template, is not ours to take. */
export function isSurelyTemplate(text: string): boolean {
  const [firstLine] = text.trimStart().split(/[\r\n]/, 1);
  if (claimsToBeTemplate(firstLine) && /jigwin/i.test(firstLine)) return true;
  return !foreignKind(firstLine) && claimsToBeTemplate(text) && /corners?\W{1,9}\d/i.test(text);
}

function recognizes(other: OtherLanguage, firstLine: string): boolean {
  try {
    return !!other.firstLine && new RegExp(other.firstLine).test(firstLine.slice(0, 1000));
  } catch {
    // The editor ignores a faulty pattern too.
    return false;
  }
}

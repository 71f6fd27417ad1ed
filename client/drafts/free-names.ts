import { installedName } from '../../core/install/installing';

/** A title or a line of text may be far longer than a file's name should be. */
const LONGEST_STEM = 60;

/**
 * `STEM.asc`, or for several files `STEM-1.asc`, `STEM-2.asc`… If one of them is taken, the stem gets a
 * number. Letter case is ignored, as on Windows.
 */
export function freeNames(wish: string, count: number, taken: readonly string[]): string[] {
  const shortened = Array.from(wish).slice(0, LONGEST_STEM).join('');
  const stem = installedName(`${shortened}.asc`).replace(/\.asc$/, '');
  const fold = (name: string): string => name.normalize().toLowerCase();
  const folded = new Set(taken.map(fold));
  for (let copy = 1; ; copy++) {
    const start = copy > 1 ? `${stem}-${copy}` : stem;
    const names = Array.from({ length: count }, (_, i) => `${start}${count > 1 ? `-${i + 1}` : ''}.asc`);
    if (!names.some((name) => folded.has(fold(name)))) return names;
  }
}

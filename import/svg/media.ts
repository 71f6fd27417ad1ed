/** Media queries, as a screen with a light theme answers them. */
import { pixelsOf } from './lengths';
import type { SvgViewport } from './lengths';

/** Undefined if it cannot be told. */
export function mediaMatches(queries: string, viewport: SvgViewport): boolean | undefined {
  const answers = queries.split(',').map((query) => {
    const [, prefix = '', terms] = /^(?:(only|not)\s+)?([^]*)/.exec(query.trim().toLowerCase()) ?? [];
    const answer = decidedBy(
      false,
      terms.split(/\s+and\s*/).map((term) => termMatches(term, viewport)),
    );
    return answer === undefined ? answer : answer !== (prefix === 'not');
  });
  return decidedBy(true, answers);
}

/** One `false` decides an "and", and one `true` an "or", even beside answers that are unknown. */
function decidedBy(decisive: boolean, answers: readonly (boolean | undefined)[]): boolean | undefined {
  if (answers.includes(decisive)) return decisive;
  return answers.includes(undefined) ? undefined : !decisive;
}

function termMatches(term: string, { width, height }: SvgViewport): boolean | undefined {
  if (/^\w*$/.test(term)) return ['', 'all', 'screen'].includes(term);
  const feature = term
    .replace(/^\(|\)$|\s/g, '')
    .replace(/^min-(.*):/, '$1>=')
    .replace(/^max-(.*):/, '$1<=');
  const keywords = new Map([
    ['prefers-color-scheme', 'light'],
    ['prefers-reduced-motion', 'no-preference'],
    ['prefers-contrast', 'no-preference'],
    ['forced-colors', 'none'],
    ['orientation', width > height ? 'landscape' : 'portrait'],
  ]);
  const [name, keyword] = feature.split(':');
  if (keywords.has(name)) return keywords.get(name) === keyword;

  // Values and comparisons in turn, as in `100px<=width<200px`.
  const parts = feature.split(/([<>]=?|[=:])/);
  const values = parts.map((part) =>
    part === 'width' ? width : part === 'height' ? height : pixelsOf(part),
  );
  if (parts.length < 3 || values.some((value, i) => i % 2 === 0 && Number.isNaN(value))) return undefined;
  const signAt = (i: number): RegExp => [/</, /[=:]/, />/][Math.sign(values[i - 1] - values[i + 1]) + 1];
  return parts.every((part, i) => i % 2 === 0 || signAt(i).test(part));
}

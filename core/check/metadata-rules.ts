import { addAtTop, removeEntries } from '../edit/layout';
import { insert, replace, rewrite } from '../edit/text-edit';
import { Flag, Kind } from '../template/entries';
import { textOf } from '../template/lines';
import { KEYS, readKeyLine } from '../template/metadata';
import type { KeyLine } from '../template/metadata';
import type { Template } from '../template/template';
import { SIGNATURE } from '../template/write';
import { choice, firstLineOf, membersOf, runsOf, safeFix } from './finding';
import type { Finding } from './finding';
import { andTheRest, quote } from './words';

const VERSION = '1.0';

export function* keySpelling({ text, keys }: Template): Generator<Finding> {
  for (const key of KEYS) {
    const line = keys[key];
    if (!line || line.exact) continue;
    yield {
      code: 'key-spelling',
      level: key === 'Corners' ? undefined : 'warning',
      describe: () => ({
        span: line.name,
        message: line.quoted
          ? `This line is in quotes, but the game looks for one that starts with ${key}: itself. Remove the quotes.`
          : `${quote(textOf(text, line.name))} is not quite "${key}:", which the game looks for at the very start of a line. Spell it so.`,
      }),
      fixes: () => [
        line.quoted
          ? safeFix('Remove the quotes', () => rewrite(text, line, `${key}: ${line.text}`))
          : safeFix(`Change to "${key}:"`, () => [replace(line.name, `${key}:`)]),
      ],
    };
  }
}

export function* duplicateKeys(template: Template): Generator<Finding> {
  const { text, entries, keys, lines } = template;
  const keysEnd = entries.kinds.lastIndexOf(Kind.key) + 1;
  for (const run of runsOf(0, keysEnd, (entry) => entries.has(entry, Flag.duplicate))) {
    const span = entries.spanOf(run.first, run.last);
    const describe: Finding['describe'] = () => {
      const key = readKeyLine(text, entries.spanOf(run.first))?.key ?? 'Corners';
      const used = keys[key] ?? span;
      return {
        span,
        message: `There is a "${key}:" on line ${lines.lineAt(used.start) + 1} already, and that is the one used here. Remove one of the two.${andTheRest(run, 'line')}`,
        related: { span: used, message: `The first "${key}:"` },
      };
    };
    const title = (): string =>
      run.first === run.last
        ? `Remove ${quote(textOf(text, span))}`
        : `Remove these ${run.last - run.first + 1} repeated keys`;
    yield {
      code: 'duplicate-key',
      describe,
      fixes: () => [choice(title(), () => removeEntries(template, membersOf(run)))],
    };
  }
}

export function* nonAsciiText({ text, keys }: Template): Generator<Finding> {
  for (const line of [keys.Title, keys.Author]) {
    const match = line && /[^\0-\x7f]+/.exec(textOf(text, line.value));
    if (match) yield { code: 'non-ascii-text', describe: () => describeNonAscii(line, match) };
  }
}

function describeNonAscii(
  { key, value }: KeyLine,
  { 0: odd, index }: RegExpExecArray,
): ReturnType<Finding['describe']> {
  return {
    span: { start: value.start + index, end: value.start + index + odd.length },
    message: `The ${key.toLowerCase()} has ${quote(odd)}, which the game may show garbled. Plain English letters are the safest.`,
  };
}

export function* signature(template: Template): Generator<Finding> {
  const { text, signature: found } = template;
  if (!found) {
    yield {
      code: 'signature',
      describe: () => ({
        span: firstLineOf(template),
        message: `The game's own templates start with "${SIGNATURE}". Add that line, to be safe.`,
      }),
      fixes: () => [choice('Insert the signature', () => [addAtTop(template, [SIGNATURE])])],
    };
    return;
  }
  const version = textOf(text, found.version);
  if (version === VERSION) return;
  yield {
    code: 'signature',
    describe: () => ({
      span: version ? found.version : found,
      message: `The signature names ${version ? `version ${quote(version)}` : 'no version'}, but only ${VERSION} is known. Write ${VERSION}, to be safe.`,
    }),
    fixes: () => [
      version
        ? choice(`Change the version to ${VERSION}`, () => [replace(found.version, VERSION)])
        : choice('Insert the signature', () => [
            insert(found.end, `${/version\s*$/i.test(textOf(text, found)) ? '' : ' version'} ${VERSION}`),
          ]),
    ],
  };
}

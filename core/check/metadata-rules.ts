import { addAtTop, removeEntries } from '../edit/layout';
import { replace, rewrite } from '../edit/text-edit';
import type { TextEdit } from '../edit/text-edit';
import { Flag, Kind } from '../template/entries';
import { textOf } from '../template/lines';
import { withPlainSpaces } from '../template/look-alikes';
import { KEYS, readKeyLine } from '../template/metadata';
import type { Template } from '../template/template';
import { isWithinOneTypo } from '../template/typos';
import { SIGNATURE } from '../template/write';
import { choice, firstLineOf, membersOf, runsOf, safeFix } from './finding';
import type { Finding } from './finding';
import { andTheRest, quote } from './words';

const VERSION = '1.0';

export function* keySpelling({ text, keys }: Template): Generator<Finding> {
  for (const key of KEYS) {
    const line = keys[key];
    if (!line || line.exact) continue;
    // A note may well start with a word such as `Titles`.
    const safe = key === 'Corners' || /\P{L}$/u.test(textOf(text, line.name));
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
          : { title: `Change to "${key}:"`, safe, edits: () => [replace(line.name, `${key}:`)] },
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

export function* nonAsciiText({ text, entries, keys }: Template): Generator<Finding> {
  for (const line of [keys.Title, keys.Author]) {
    const match = line && /[^\0-\x7f]+/.exec(textOf(text, line.value));
    if (!match || entries.has(entries.at(line.start), Flag.joined)) continue;
    const start = line.value.start + match.index;
    const isSpace = !match[0].trim();
    const message = `The ${line.key.toLowerCase()} has ${isSpace ? 'a special space' : quote(match[0])}, which the game may show garbled. Plain English letters are the safest.`;
    const edits = (): TextEdit[] => rewrite(text, line, withPlainSpaces(textOf(text, line)));
    yield {
      code: 'non-ascii-text',
      describe: () => ({ span: { start, end: start + match[0].length }, message }),
      fixes: () => (isSpace ? [safeFix('Use plain spaces', edits)] : []),
    };
  }
}

export function* signature(template: Template): Generator<Finding> {
  const { text, signature: found } = template;
  const version = found ? textOf(text, found.version) : '';
  if (version === VERSION) return;
  const firstLine = firstLineOf(template);
  const mistyped = isWithinOneTypo(textOf(text, firstLine), SIGNATURE) ? firstLine : found;
  if (found && version) {
    const message = `The signature names version ${quote(version)}, but only ${VERSION} is known. Write ${VERSION}, to be safe.`;
    const edits = (): TextEdit[] =>
      mistyped === firstLine ? rewrite(text, firstLine, SIGNATURE) : [replace(found.version, VERSION)];
    yield {
      code: 'signature',
      describe: () => ({ span: found.version, message }),
      fixes: () => [choice(`Change the version to ${VERSION}`, edits)],
    };
    return;
  }
  const message = `The game's own templates start with "${SIGNATURE}". ${mistyped ? 'Spell it so' : 'Add that line'}, to be safe.`;
  const fix = mistyped
    ? choice('Correct the signature', () => rewrite(text, mistyped, SIGNATURE))
    : choice('Insert the signature', () => [addAtTop(template, [SIGNATURE])]);
  yield { code: 'signature', describe: () => ({ span: mistyped ?? firstLine, message }), fixes: () => [fix] };
}

/** Turns "this puzzle becomes that one" into small changes of its text, which keep the user's layout. */
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, findNodeAtLocation, modify, parseTree } from 'jsonc-parser';
import type { Edit, JSONPath, Node } from 'jsonc-parser';
import { completePuzzle, readPuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { PuzzleFile } from '../../core/jigsaw/puzzle-file';
import { Refusal } from '../../core/refusal';

interface FieldChange {
  readonly path: JSONPath;
  /** Undefined removes the field or the item. */
  readonly value: unknown;
  readonly isArrayInsertion?: boolean;
}

/** Throws a `Refusal` if the text is no puzzle, or would not become this one. */
export function textOfChanged(text: string, puzzle: PuzzleFile): string {
  const wanted = completePuzzle(puzzle);
  const tree = parseTree(text);
  // Values that are already written are replaced in one pass, since a new grid changes thousands.
  const replacements: Edit[] = [];
  const others = changesBetween(readPuzzleFile(text), wanted, []).filter((change) => {
    const node = tree && findNodeAtLocation(tree, change.path);
    if (!node || change.value === undefined || change.isArrayInsertion) return true;
    replacements.push({ offset: node.offset, length: node.length, content: JSON.stringify(change.value) });
    return false;
  });
  const changed = others.reduce(withChange, applyEdits(text, replacements));
  if (JSON.stringify(readPuzzleFile(changed)) !== JSON.stringify(wanted))
    throw new Refusal('A field is in the file twice. Open it as text, and remove one of them.');
  return changed;
}

function changesBetween(before: unknown, after: unknown, path: JSONPath): FieldChange[] {
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after, path);
  if (!isRecord(before) || !isRecord(after)) return before === after ? [] : [{ path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(before[key], after[key], [...path, key]),
  );
}

/** Items are changed in place, removed from one place, or added at the end. */
function listChanges(before: readonly unknown[], after: readonly unknown[], path: JSONPath): FieldChange[] {
  const surplus = Math.max(0, before.length - after.length);
  const start = before.findIndex((item, index) => !isDeepStrictEqual(item, after[index]));
  const removals = Array.from({ length: surplus }, (_, count) => ({
    path: [...path, start + surplus - 1 - count],
    value: undefined,
  }));
  const changes = after.flatMap((item, index) => {
    const old = index < start ? index : index + surplus;
    return old < before.length
      ? changesBetween(before[old], item, [...path, old])
      : { path: [...path, index], value: item, isArrayInsertion: true };
  });
  return [...changes, ...removals];
}

function withChange(text: string, { path, value, isArrayInsertion }: FieldChange): string {
  const tree = parseTree(text);
  const node = tree && findNodeAtLocation(tree, path);
  if (value === undefined && node?.parent?.type === 'array') return applyEdits(text, [removalOf(node)]);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = {
    insertSpaces: !indent.includes('\t'),
    tabSize: indent.length,
    keepLines: false,
  };
  return applyEdits(text, modify(text, path, value, { formattingOptions, isArrayInsertion }));
}

/** The library's own removal of a list's last item breaks a list that is written on one line. */
function removalOf(item: Node): Edit {
  const items = item.parent?.children ?? [];
  const index = items.indexOf(item);
  const list = item.parent ?? item;
  const end = ({ offset, length }: Node): number => offset + length;
  const [from, to] =
    index > 0
      ? [end(items[index - 1]), end(item)]
      : items.length > 1
        ? [item.offset, items[1].offset]
        : [list.offset + 1, end(list) - 1];
  return { offset: from, length: to - from, content: '' };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

import { OMIT_HEADERS, formatPatch, structuredPatch } from 'diff';
import type { StructuredPatchHunk } from 'diff';
import { applyEdits } from '../core/edit/text-edit';
import type { TextEdit } from '../core/edit/text-edit';
import { printable } from './terminal';
import type { Output, Style } from './terminal';

/** Finding the shortest diff takes the square of this. Past it, the whole text is shown as replaced. */
const MAX_CHANGED_LINES = 2000;

const STYLES: Partial<Record<string, Style>> = { '@': 'cyan', '-': 'red', '+': 'green' };

/** A unified diff. A bare CR ends a line, as it does in a template. */
export function printDiff(output: Output, path: string, before: string, edits: readonly TextEdit[]): void {
  const after = applyEdits(before, edits);
  if (before === after) return;
  const [old, now] = [before, after].map((text) => text.replace(/\r(?!\n)/g, '\n'));
  const options = { context: 3, maxEditLength: MAX_CHANGED_LINES };
  const hunks = structuredPatch('', '', old, now, '', '', options)?.hunks ?? [replacingAll(old, now)];
  const patch = { oldFileName: '', newFileName: '', oldHeader: '', newHeader: '', hunks };
  const body = formatPatch(patch, OMIT_HEADERS);
  const shown = body.replace(/[^\r\n]+/g, (line) => {
    const content = line.replace(/[^\t]+/g, printable);
    const style = STYLES[line[0]];
    return style ? output.styled(style, content) : content;
  });
  output.write(`--- ${printable(path)}\n+++ ${printable(path)}\n${shown}`);
}

function replacingAll(old: string, now: string): StructuredPatchHunk {
  const [removed] = structuredPatch('', '', old, '').hunks;
  const [added] = structuredPatch('', '', '', now).hunks;
  return { ...removed, newLines: added.newLines, lines: removed.lines.concat(added.lines) };
}

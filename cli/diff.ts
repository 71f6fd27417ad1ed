/** A unified diff made from the edits themselves, so it takes linear time however much changed. */
import { applyEdits } from '../core/edit/text-edit';
import type { TextEdit } from '../core/edit/text-edit';
import { Lines } from '../core/template/lines';
import { printable } from './terminal';
import type { Output, Style } from './terminal';

const CONTEXT_LINES = 3;

/** The old lines from `first` up to `end`, and those that take their place. */
interface Block {
  readonly first: number;
  readonly end: number;
  readonly added: readonly string[];
}

export function printDiff(output: Output, path: string, text: string, edits: readonly TextEdit[]): void {
  const old = linesOf(text);
  const shown: string[] = [];
  const show = (mark: string, lines: readonly string[], style?: Style): void => {
    for (const line of lines) {
      const content = mark + line.replace(/[\r\n]+$/, '').replace(/[^\t]+/g, printable);
      const ending = line.endsWith('\r\n')
        ? '\r\n'
        : /[\r\n]$/.test(line)
          ? '\n'
          : '\n\\ No newline at end of file\n';
      shown.push((style ? output.styled(style, content) : content) + ending);
    }
  };

  let growth = 0;
  for (const hunk of hunksOf(blocksOf(text, edits, old))) {
    const first = Math.max(0, hunk[0].first - CONTEXT_LINES);
    const end = Math.min(old.length, hunk[hunk.length - 1].end + CONTEXT_LINES);
    const grows = hunk.reduce((sum, block) => sum + block.added.length - (block.end - block.first), 0);
    shown.push(
      output.styled(
        'cyan',
        `@@ -${first + 1},${end - first} +${first + growth + 1},${end - first + grows} @@`,
      ),
      '\n',
    );
    growth += grows;
    let done = first;
    for (const block of hunk) {
      show(' ', old.slice(done, block.first));
      show('-', old.slice(block.first, block.end), 'red');
      show('+', block.added, 'green');
      done = block.end;
    }
    show(' ', old.slice(done, end));
  }
  if (shown.length) output.write(`--- ${printable(path)}\n+++ ${printable(path)}\n${shown.join('')}`);
}

/** Each with its line break. */
function linesOf(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+$/g) ?? [];
}

function* blocksOf(text: string, edits: readonly TextEdit[], old: readonly string[]): Generator<Block> {
  const lines = new Lines(text);
  for (let next = 0; next < edits.length;) {
    const from = next;
    let first = lines.lineAt(edits[next].start);
    let end = first;
    for (; next < edits.length && lines.lineAt(edits[next].start) <= end; next++)
      end = lines.lineAt(edits[next].end) + 1;
    const span = { start: lines.startOf(first), end: lines.startOf(end) };
    const added = linesOf(applyEdits(text, edits.slice(from, next), span));
    end = Math.min(end, old.length);
    // An edit at a line's very edge leaves that line as it was.
    for (; end > first && added.at(-1) === old[end - 1]; end--) added.pop();
    for (; end > first && added.at(0) === old[first]; first++) added.shift();
    yield { first, end, added };
  }
}

function hunksOf(blocks: Iterable<Block>): Block[][] {
  const hunks: Block[][] = [];
  for (const block of blocks) {
    const hunk = hunks.at(-1);
    if (hunk && block.first - hunk[hunk.length - 1].end <= 2 * CONTEXT_LINES) hunk.push(block);
    else hunks.push([block]);
  }
  return hunks;
}

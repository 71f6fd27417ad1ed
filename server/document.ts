import { Emitter } from 'vscode-languageserver';
import type {
  Position,
  Range,
  TextDocumentContentChangeEvent,
  TextEdit as LspEdit,
} from 'vscode-languageserver';
import { checkSource } from '../core/check/check';
import type { Report } from '../core/check/check';
import type { Levels } from '../core/check/rules';
import type { ShapeAnalysis } from '../core/check/shape-rules';
import { applyEdits, coalesceEdits, replace } from '../core/edit/text-edit';
import type { TextEdit } from '../core/edit/text-edit';
import type { Span } from '../core/template/lines';
import { Source } from '../core/template/source';
import type { Template } from '../core/template/template';

/** An editor takes far longer over a great many small edits than over a few large ones. */
const MOST_EDITS = 1000;

/** An open document. Each version is read at most once, and only when something is asked of it. */
export class Document {
  private source: Source;
  private ownLevels: Levels = {};
  private checked: Report | undefined;
  /** The last outline's analysis is kept through versions that have none, as while a number is half typed. */
  private lastShape: ShapeAnalysis | undefined;
  private readonly outdated = new Emitter<void>();

  /** From the settings; empty if there is none. */
  author = '';

  /** Fires when the text changes or the document is closed. */
  readonly onOutdated = this.outdated.event;

  constructor(
    readonly uri: string,
    public version: number,
    text: string,
  ) {
    this.source = new Source(text);
  }

  get text(): string {
    return this.source.text;
  }

  get report(): Report {
    this.checked ??= checkSource(this.source, this.ownLevels, this.lastShape);
    this.lastShape = this.checked.shape ?? this.lastShape;
    return this.checked;
  }

  get template(): Template {
    return this.report.template;
  }

  get levels(): Levels {
    return this.ownLevels;
  }

  set levels(levels: Levels) {
    if (JSON.stringify(levels) !== JSON.stringify(this.ownLevels)) this.checked = undefined;
    this.ownLevels = levels;
  }

  update(version: number, changes: readonly TextDocumentContentChangeEvent[]): void {
    // Editors list one operation's changes from the bottom up, so they can be applied in a single pass.
    let batch: TextEdit[] = [];
    for (const change of changes) {
      const previous = batch.at(-1);
      if (
        previous &&
        !('range' in change && endsBefore(change.range, this.source.lines.positionAt(previous.start)))
      ) {
        this.apply(batch);
        batch = [];
      }
      const span = 'range' in change ? this.spanOf(change.range) : { start: 0, end: this.source.text.length };
      batch.push(replace(span, change.text));
    }
    this.apply(batch);
    this.version = version;
    this.outdated.fire();
  }

  close(): void {
    this.outdated.fire();
  }

  offsetAt(position: Position): number {
    return this.source.lines.offsetAt(position);
  }

  positionAt(offset: number): Position {
    return this.source.lines.positionAt(offset);
  }

  spanOf(range: Range): Span {
    const [start, end] = [this.offsetAt(range.start), this.offsetAt(range.end)];
    return { start: Math.min(start, end), end: Math.max(start, end) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  toTextEdits(edits: readonly TextEdit[]): LspEdit[] {
    return coalesceEdits(this.source.text, edits, MOST_EDITS).map((edit) => ({
      range: this.rangeOf(edit),
      newText: edit.text,
    }));
  }

  private apply(bottomUp: TextEdit[]): void {
    if (bottomUp.length === 0) return;
    const changed = { start: bottomUp[bottomUp.length - 1].start, end: bottomUp[0].end };
    this.checked = undefined;
    this.source = this.source.followedBy(applyEdits(this.source.text, bottomUp.reverse()), changed);
  }
}

function endsBefore({ start, end }: Range, { line, character }: Position): boolean {
  return [start, end].every(
    (position) => position.line < line || (position.line === line && position.character < character),
  );
}

import * as vscode from 'vscode';
import { uriAfter } from '../file-moves';
import type { FileMove } from '../file-moves';
import { readTraces, writeTraces } from './stored-traces';
import type { TraceRecord } from './stored-traces';

const KEY = 'traces';

/** Ties imported templates to their drawings, across reloads and in any window. */
export class TraceStore {
  constructor(private readonly state: vscode.Memento) {}

  get(template: vscode.Uri): TraceRecord | undefined {
    return this.records.find((record) => record.template === template.toString());
  }

  set(...records: TraceRecord[]): void {
    const replaced = new Set(records.map(({ template }) => template));
    this.records = [...this.records.filter(({ template }) => !replaced.has(template)), ...records];
  }

  /** Forgets a template, or all in a folder. */
  delete(uri: vscode.Uri): void {
    this.records = this.records.filter(({ template }) => !`${template}/`.startsWith(`${uri.toString()}/`));
  }

  /** Follows a template or a drawing to its new name. After Save As, both copies keep the drawing. */
  follow(move: FileMove): void {
    this.delete(move.to);
    const after = (uri: string): string => uriAfter(move, vscode.Uri.parse(uri))?.toString() ?? uri;
    this.records = this.records.flatMap((record) => {
      const { template, origin } = record;
      const moved = { ...record, template: after(template) };
      if (move.kind === 'saveAs') return moved.template === template ? [record] : [record, moved];
      return { ...moved, origin: 'file' in origin ? { file: after(origin.file) } : origin };
    });
  }

  private get records(): readonly TraceRecord[] {
    return readTraces(this.state.get(KEY));
  }

  private set records(records: readonly TraceRecord[]) {
    void this.state.update(KEY, writeTraces(records));
  }
}

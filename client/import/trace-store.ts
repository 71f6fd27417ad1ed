import * as vscode from 'vscode';
import { uriAfter } from '../file-moves';
import type { FileMove } from '../file-moves';
import type { TraceHistory } from './trace-history';

/** What a template was imported from: a file, by its URI, or typed text. */
export type ImportOrigin = { readonly file: string } | { readonly text: string };

export interface TraceRecord {
  /** The template's URI. */
  readonly template: string;
  readonly origin: ImportOrigin;
  readonly history: TraceHistory;
}

interface StoredTraces {
  readonly version: number;
  /** The one last changed comes first. */
  readonly records: readonly TraceRecord[];
}

const KEY = 'traces';
const VERSION = 1;
const MOST_RECORDS = 50;

/** Ties imported templates to their drawings, across reloads and in any window. */
export class TraceStore {
  constructor(private readonly state: vscode.Memento) {}

  get(template: vscode.Uri): TraceRecord | undefined {
    return this.records.find((record) => record.template === template.toString());
  }

  set(record: TraceRecord): void {
    this.records = [record, ...this.records.filter(({ template }) => template !== record.template)];
  }

  setHistory(template: vscode.Uri, history: TraceHistory): void {
    const record = this.get(template);
    if (record) this.set({ ...record, history });
  }

  /** Forgets a template, or all in a folder. */
  delete(uri: vscode.Uri): void {
    this.records = this.records.filter(({ template }) => !`${template}/`.startsWith(`${uri.toString()}/`));
  }

  /** Whether it was the template that moved, or its drawing. */
  follow(move: FileMove): void {
    this.delete(move.to);
    const after = (uri: string): string => uriAfter(move, vscode.Uri.parse(uri))?.toString() ?? uri;
    for (const record of this.records.toReversed()) {
      const template = after(record.template);
      const file = 'file' in record.origin ? record.origin.file : undefined;
      if (template === record.template && (!file || after(file) === file)) continue;
      if (move.kind === 'rename') this.delete(vscode.Uri.parse(record.template));
      this.set({ ...record, template, origin: file ? { file: after(file) } : record.origin });
    }
  }

  private get records(): readonly TraceRecord[] {
    const stored = this.state.get<StoredTraces>(KEY);
    return stored?.version === VERSION ? stored.records : [];
  }

  private set records(records: readonly TraceRecord[]) {
    const stored: StoredTraces = { version: VERSION, records: records.slice(0, MOST_RECORDS) };
    void this.state.update(KEY, stored);
  }
}

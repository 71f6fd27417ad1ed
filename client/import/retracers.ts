import * as vscode from 'vscode';
import type { FileMoves } from '../file-moves';
import type { Preview } from '../preview/preview';
import type { Previews } from '../preview/previews';
import { DrawingWorker } from './drawing-worker';
import { Retracer } from './retracer';
import type { RetracerServices } from './retracer';
import type { TraceRecord } from './stored-traces';

/** Gives each imported template a `Retracer`, for as long as it has a preview open. */
export class Retracers implements vscode.Disposable {
  private readonly active = new Map<vscode.TextDocument, Retracer>();
  private readonly justImported = new Map<string, DrawingWorker>();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly services: RetracerServices,
    private readonly previews: Previews,
    moves: FileMoves,
  ) {
    const { store } = services;
    this.subscriptions = vscode.Disposable.from(
      previews.onDidOpen((preview) => this.attach(preview)),
      moves.onDidMove((move) => {
        store.follow(move);
        for (const retracer of this.active.values()) retracer.followDrawing();
      }),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach((file) => store.delete(file))),
    );
  }

  /** Opens a new draft in the preview, and takes over the worker that has its drawing open. */
  async showImported(draft: vscode.Uri, drawing: DrawingWorker): Promise<void> {
    const key = draft.toString();
    this.justImported.set(key, drawing);
    try {
      await this.previews.showAlone(draft);
    } finally {
      if (this.justImported.delete(key)) drawing.dispose();
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const retracer of this.active.values()) retracer.dispose();
  }

  private attach(preview: Preview): void {
    const { document } = preview;
    const record = this.services.store.get(document.uri);
    if (!record) return;
    const isNew = this.justImported.has(record.template);
    (this.active.get(document) ?? this.start(document, record)).attach(preview, isNew);
  }

  private start(document: vscode.TextDocument, record: TraceRecord): Retracer {
    const { template, origin } = record;
    const drawing = this.justImported.get(template) ?? new DrawingWorker(origin);
    this.justImported.delete(template);
    const retracer = new Retracer(document, record, drawing, this.services, () => {
      this.active.delete(document);
      retracer.dispose();
    });
    this.active.set(document, retracer);
    return retracer;
  }
}

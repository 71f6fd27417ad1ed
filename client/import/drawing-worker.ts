import * as vscode from 'vscode';
import type { ImportOptions, ImportResult, PlacedPicture } from '../../import/jobs';
import { PictureWorker } from '../../import/picture-worker';
import type { OpenDrawing } from '../../import/picture-worker';
import { baseName } from '../file-names';
import { readPictureBytes } from '../picture-bytes';
import { withProgressIfSlow } from '../progress';
import { withAdvice } from './advice';
import type { ImportOrigin } from './trace-store';

/** One drawing, held open in a worker of its own, so that tracing it again is quick. */
export class DrawingWorker implements vscode.Disposable {
  /** Undefined for text. */
  readonly file: vscode.Uri | undefined;
  /** For messages. */
  readonly name: string;

  private readonly worker = new PictureWorker();
  private readonly disposal = new AbortController();
  private readonly toldNotes = new Set<string>();
  private opening: Promise<OpenDrawing> | undefined;
  private jobCount = 0;

  constructor(readonly origin: ImportOrigin) {
    this.file = 'file' in origin ? vscode.Uri.parse(origin.file) : undefined;
    this.name = 'file' in origin ? baseName(vscode.Uri.parse(origin.file)) : origin.text;
  }

  /** Rejects with a `Refusal` if the drawing is at fault. */
  trace(options: ImportOptions, signal = this.disposal.signal): Promise<ImportResult> {
    return this.run((drawing) => drawing.trace(options, signal));
  }

  /** Like `trace`, but undefined if the user cancels. */
  async traceWithProgress(options: ImportOptions): Promise<ImportResult | undefined> {
    const cancel = new AbortController();
    const signal = AbortSignal.any([cancel.signal, this.disposal.signal]);
    try {
      return await withProgressIfSlow(`Importing ${this.name}…`, this.trace(options, signal), () =>
        cancel.abort(),
      );
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  picture(): Promise<PlacedPicture | undefined> {
    return this.run((drawing) => drawing.picture(this.disposal.signal));
  }

  /** Gives back the decoded picture's memory, unless it is in use. The next trace decodes it again. */
  releaseMemory(): void {
    if (this.jobCount === 0) this.worker.dispose();
  }

  async isFileGone(): Promise<boolean> {
    if (!this.file) return false;
    return vscode.workspace.fs.stat(this.file).then(
      () => false,
      (error: unknown) => error instanceof vscode.FileSystemError && error.code === 'FileNotFound',
    );
  }

  /** The notes that no earlier call gave, as one text. */
  takeNewNotes({ notes, offered }: ImportResult): string {
    const fresh = notes.filter(({ message }) => !this.toldNotes.has(message));
    for (const { message } of fresh) this.toldNotes.add(message);
    return fresh.map((note) => withAdvice(note, offered)).join(' ');
  }

  dispose(): void {
    this.disposal.abort();
    this.worker.dispose();
  }

  private async run<Result>(job: (drawing: OpenDrawing) => Promise<Result>): Promise<Result> {
    this.jobCount++;
    try {
      return await job(await this.open());
    } finally {
      this.jobCount--;
    }
  }

  private open(): Promise<OpenDrawing> {
    const { origin, name: fileName } = this;
    return (this.opening ??=
      'file' in origin
        ? readPictureBytes(vscode.Uri.parse(origin.file)).then((bytes) =>
            this.worker.open({ bytes, fileName }),
          )
        : Promise.resolve(this.worker.open(origin)));
  }
}

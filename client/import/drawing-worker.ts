import * as vscode from 'vscode';
import { checkText } from '../../core/check/check';
import type { ImportInput, ImportOptions, ImportResult, PlacedPicture } from '../../import/jobs';
import type { TraceNote } from '../../import/notes';
import { PictureWorker } from '../../import/picture-worker';
import type { OpenDrawing } from '../../import/picture-worker';
import { SETTINGS } from '../../import/settings';
import type { SettingName, TraceSettings } from '../../import/settings';
import { baseName, folderOf, isSameUri } from '../file-names';
import { readPictureBytes } from '../picture-bytes';
import { withProgressIfSlow } from '../progress';
import type { ImportOrigin, TraceStep } from './stored-traces';
import { fingerprint, hashOf } from './trace-history';

/** One version of a drawing, held open in a worker of its own, so that tracing it again is quick. */
export class DrawingWorker implements vscode.Disposable {
  /** Undefined for text. */
  readonly file: vscode.Uri | undefined;
  /** For messages. */
  readonly name: string;
  /** The fingerprint of the file's bytes, once they have been read. */
  hash: string | undefined;

  private readonly disposal = new AbortController();
  private readonly toldNotes = new Set<string>();
  private readonly stamp: Promise<string | undefined>;
  /** A text is opened once for each font. A file has the key `undefined`. */
  private readonly opened = new Map<string | undefined, Promise<OpenDrawing>>();
  private shown: Promise<PlacedPicture | undefined> | undefined;
  private last: { readonly key: string; readonly result: ImportResult } | undefined;
  private isUnreadable = false;
  private jobCount = 0;

  constructor(
    readonly origin: ImportOrigin,
    private readonly worker = new PictureWorker(),
  ) {
    this.file = 'file' in origin ? vscode.Uri.parse(origin.file) : undefined;
    this.name = 'file' in origin ? baseName(vscode.Uri.parse(origin.file)) : origin.text;
    this.stamp = this.readStamp();
  }

  /**
   * Rejects with a `Refusal` if the drawing is at fault. The last result is kept, because a click asks for the
   * same settings as the hover before it.
   */
  async trace(options: ImportOptions, signal = this.disposal.signal): Promise<ImportResult> {
    const key = JSON.stringify(options);
    if (this.last?.key === key) return this.last.result;
    const result = await this.run(options.font, (drawing) => drawing.trace(options, signal));
    this.last = { key, result };
    return result;
  }

  /** Shows the progress of slow work, with a button that cancels it. Then the result is undefined. */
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

  async picture(): Promise<PlacedPicture | undefined> {
    if (!this.file) return undefined;
    return (this.shown ??= this.run(undefined, (drawing) => drawing.picture(this.disposal.signal)));
  }

  /** The step of a template's history that a result of this drawing makes. */
  stepOf({ pieces, warnings, offered }: ImportResult, settings: TraceSettings, part = 0): TraceStep {
    const { outline, template } = checkText(pieces[part].text);
    return {
      outline: fingerprint({ points: outline?.points ?? null, corners: template.corners }),
      settings,
      drawing: this.hash,
      warning: withAdvice(warnings, offered) || undefined,
    };
  }

  /** The notes that no earlier call returned, as one text. */
  takeNewNotes({ notes, offered }: ImportResult): string {
    const fresh = notes.filter(({ message }) => !this.toldNotes.has(message));
    for (const { message } of fresh) this.toldNotes.add(message);
    return withAdvice(fresh, offered);
  }

  async isMissing(): Promise<boolean> {
    return (await this.stamp) === undefined;
  }

  /** Whether the file has changed, gone or come back since this was made, or reading it is worth another try. */
  async isStale(): Promise<boolean> {
    return this.isUnreadable || (await this.stamp) !== (await this.readStamp());
  }

  /** Calls the listener when the file may have become stale, until this is disposed of. */
  watch(listener: () => void): this {
    const { file } = this;
    if (!file) return this;
    // A file's own name may hold characters that are special in a pattern.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(file), '*'));
    const subscriptions = vscode.Disposable.from(
      watcher,
      ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) =>
        event((changed) => isSameUri(changed, file) && listener()),
      ),
      // Some network and removable drives report no changes.
      vscode.window.onDidChangeWindowState(listener),
    );
    this.disposal.signal.addEventListener('abort', () => void subscriptions.dispose());
    return this;
  }

  /** Frees the decoded picture, unless it is in use. The next trace decodes it again. */
  releaseMemory(): void {
    if (this.jobCount === 0) this.worker.dispose();
  }

  dispose(): void {
    this.disposal.abort();
    this.worker.dispose();
  }

  private async readStamp(): Promise<string | undefined> {
    if (!this.file) return '';
    return vscode.workspace.fs.stat(this.file).then(
      ({ mtime, size }) => `${mtime} ${size}`,
      () => undefined,
    );
  }

  private async run<Result>(
    font: string | undefined,
    job: (drawing: OpenDrawing) => Promise<Result>,
  ): Promise<Result> {
    this.jobCount++;
    try {
      const drawing = this.opened.get(font) ?? this.read(font).then((input) => this.worker.open(input));
      this.opened.set(font, drawing);
      return await job(await drawing);
    } finally {
      this.jobCount--;
    }
  }

  private async read(font: string | undefined): Promise<ImportInput> {
    const uri = this.file ?? (font && vscode.Uri.parse(font));
    if (!uri) return { text: this.name };
    const bytes = await readPictureBytes(uri).catch((error: unknown) => {
      this.isUnreadable = true;
      throw error;
    });
    if (!this.file) return { text: this.name, font: bytes };
    this.hash = hashOf(bytes);
    return { bytes, fileName: this.name };
  }
}

/** Each note is followed by the control that is likeliest to change it. */
function withAdvice(notes: readonly TraceNote[], offered: readonly SettingName[]): string {
  const adviceOn = (name: SettingName): string[] => {
    const { label, advice = label && `Try the ${label} control.` } = SETTINGS[name];
    return advice && offered.includes(name) ? [advice] : [];
  };
  return notes
    .flatMap(({ message, remedies }) => [message, ...remedies.flatMap(adviceOn).slice(0, 1)])
    .join(' ');
}

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Snapshot } from '../../core/check/snapshot';
import { messageOf } from '../../core/refusal';
import type { TraceSettings } from '../../core/trace/settings';
import type { HostMessage, PageMessage, TracedDrawing } from '../../pages/preview/messages';
import type { ImportResult } from '../../pictures/jobs';
import type { LanguageServer } from '../language-server';
import { notify } from '../notify';
import type { Preview } from '../preview/preview';
import type { DrawingWorker } from './drawing-worker';
import { addStep, currentStep, fingerprint, followOutline, isEditedOutline } from './trace-history';
import type { TraceHistory, TraceStep } from './trace-history';
import type { TraceStore } from './trace-store';

type TraceRequest = Extract<PageMessage, { type: 'retrace' | 'previewTrace' }>;

export interface RetracerServices {
  readonly server: LanguageServer;
  readonly store: TraceStore;
}

const REPLACE = 'Trace Again';

export function stepOf(
  { pieces, threshold, doubt }: ImportResult,
  settings: TraceSettings,
  index = 0,
): TraceStep {
  return { outline: fingerprint(pieces[index].shape), settings, threshold, doubt: doubt?.message };
}

/** Shows an imported template's drawing and controls in its previews, and traces again when those move. */
export class Retracer implements vscode.Disposable {
  private readonly previews = new Map<Preview, vscode.Disposable>();
  private readonly requests: TraceRequest[] = [];
  private readonly changes: vscode.Disposable;
  private loading: Promise<TracedDrawing | null> | undefined;
  /** Undefined until the drawing has been read. */
  private offered: ImportResult['offered'] | undefined;
  private direction: 'back' | 'forward' = 'back';
  private isBusy = false;

  /** `onIdle` is called when the last preview closes, or the user detaches the drawing. */
  constructor(
    private readonly document: vscode.TextDocument,
    private readonly drawing: DrawingWorker,
    private history: TraceHistory,
    private readonly services: RetracerServices,
    private readonly onIdle: () => void,
  ) {
    this.changes = vscode.workspace.onDidChangeTextDocument(
      ({ document: changed, contentChanges, reason }) => {
        if (changed !== document || contentChanges.length === 0) return;
        this.direction = reason === vscode.TextDocumentChangeReason.Redo ? 'forward' : 'back';
      },
    );
  }

  attach(preview: Preview): void {
    const listeners = vscode.Disposable.from(
      preview.panel.webview.onDidReceiveMessage((message: PageMessage) => this.receive(preview, message)),
      preview.onDidTakeSnapshot((snapshot) => this.followText(snapshot)),
      preview.panel.onDidDispose(() => {
        this.previews.delete(preview);
        if (this.previews.size === 0) this.onIdle();
      }),
    );
    this.previews.set(preview, listeners);
  }

  dispose(): void {
    for (const listeners of this.previews.values()) listeners.dispose();
    this.previews.clear();
    this.requests.length = 0;
    this.changes.dispose();
    this.drawing.dispose();
  }

  private async receive(preview: Preview, message: PageMessage): Promise<void> {
    if (message.type === 'ready') await this.showDrawing(preview);
    else if (message.type === 'retrace' || message.type === 'previewTrace') await this.request(message);
    else if (message.type === 'detachDrawing') {
      this.post({ type: 'trace', trace: null });
      this.post({ type: 'drawing', drawing: null });
      this.services.store.delete(this.document.uri);
      this.onIdle();
    }
  }

  private async showDrawing(preview: Preview): Promise<void> {
    try {
      preview.post({ type: 'drawing', drawing: await (this.loading ??= this.load()) });
      this.showControls();
    } catch (error) {
      const reason = `The piece cannot be traced again from ${this.drawing.name}. ${messageOf(error)}`;
      preview.post({ type: 'pictureRefused', use: 'backdrop', reason });
    }
  }

  private async load(): Promise<TracedDrawing | null> {
    const { box, offered } = await this.drawing.trace(currentStep(this.history).settings);
    const picture = box && (await this.drawing.picture());
    this.offered = offered;
    return picture ? { ...picture, box } : null;
  }

  private followText(snapshot: Snapshot): void {
    const followed = followOutline(this.history, fingerprint(snapshot), this.direction);
    if (followed === this.history) return;
    this.remember(followed);
    if (!this.isBusy) this.showControls();
  }

  /** Every finished gesture is carried out, in turn. Of one under way, only the latest state is. */
  private async request(request: TraceRequest): Promise<void> {
    const { requests } = this;
    if (requests.at(-1)?.type === 'previewTrace') requests.pop();
    requests.push(request);
    if (this.isBusy) return;
    this.isBusy = true;
    for (let next = requests.shift(); next; next = requests.shift()) {
      if (next.type === 'previewTrace') await this.previewTrace(next.settings);
      else {
        await this.retrace(next.settings).catch((error: unknown) => {
          void notify.error(`Cannot trace ${this.drawing.name} like that. ${messageOf(error)}`);
        });
        // An earlier answer would take back, in the page, a gesture that is still waiting here.
        if (requests.length === 0) this.showControls();
      }
    }
    this.isBusy = false;
  }

  /** A refusal is told only if the gesture ends there. */
  private async previewTrace(settings: TraceSettings): Promise<void> {
    const result = await this.drawing.trace(settings).catch(() => undefined);
    if (result) this.post({ type: 'tracePreview', points: result.pieces[0].shape.points });
  }

  private async retrace(settings: TraceSettings): Promise<void> {
    const { document, drawing } = this;
    const { server } = this.services;
    if (isDeepStrictEqual(settings, currentStep(this.history).settings)) return;
    const result = await drawing.traceWithProgress(settings);
    if (!result) return;
    const snapshot = await server.snapshot(document);
    if (!snapshot) throw new Error('The file is not open as a Jigwin template.');
    const { history } = this;
    const replaced = fingerprint(snapshot);
    const step = stepOf(result, settings);
    if (step.outline !== replaced) {
      if (isEditedOutline(history, replaced) && !(await askToReplace())) return;
      const { points, corners } = result.pieces[0].shape;
      const intent = { kind: 'setOutline', points: [...points], corners } as const;
      const outcome = await server.apply(document, snapshot.version, intent);
      if (outcome.kind === 'refused') throw new Error(outcome.reason);
      if (outcome.kind === 'stale') throw new Error('The text changed meanwhile.');
    }
    this.remember(addStep(history, replaced, step));
    drawing.showNotes(result.notes);
    // The page is to have the new outline before it drops the one that it showed meanwhile.
    await Promise.all([...this.previews.keys()].map((preview) => preview.refreshIfBehind()));
  }

  private remember(history: TraceHistory): void {
    this.history = history;
    this.services.store.setHistory(this.document.uri, history);
  }

  private showControls(): void {
    const { settings, threshold, doubt } = currentStep(this.history);
    const { offered } = this;
    if (offered) this.post({ type: 'trace', trace: { settings, offered, threshold, doubt } });
  }

  private post(message: HostMessage): void {
    for (const preview of this.previews.keys()) preview.post(message);
  }
}

async function askToReplace(): Promise<boolean> {
  const detail = 'Tracing the drawing again writes every vertex anew. Undo brings your changes back.';
  const question = 'Replace your changes to the outline?';
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, REPLACE)) === REPLACE;
}

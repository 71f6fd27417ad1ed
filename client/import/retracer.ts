import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { checkText } from '../../core/check/check';
import type { Snapshot } from '../../core/check/snapshot';
import { messageOf } from '../../core/refusal';
import type { TraceSettings } from '../../import/settings';
import type { TracedDrawing } from '../../pages/preview/import/messages';
import type { HostMessage, PageMessage } from '../../pages/preview/messages';
import type { ImportResult } from '../../import/jobs';
import type { LanguageServer } from '../language-server';
import { notify } from '../notify';
import type { Preview } from '../preview/preview';
import { withAdvice } from './advice';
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
  { pieces, threshold, warning: doubt, offered }: ImportResult,
  settings: TraceSettings,
  index = 0,
): TraceStep {
  const { outline, template } = checkText(pieces[index].text);
  const read = { points: outline?.points ?? null, corners: template.corners };
  return { outline: fingerprint(read), settings, threshold, doubt: doubt && withAdvice(doubt, offered) };
}

/** Shows an imported template's drawing and controls in its previews, and traces again when those move. */
export class Retracer implements vscode.Disposable {
  private readonly previews = new Map<Preview, vscode.Disposable>();
  private readonly requests: TraceRequest[] = [];
  private readonly changes: vscode.Disposable;
  private loading: Promise<Omit<TracedDrawing, 'isNew'> | null> | undefined;
  /** Undefined until the drawing has been read. */
  private offered: ImportResult['offered'] | undefined;
  /** The one that the import opened, until its page has been sent the drawing. */
  private newPreview: Preview | undefined;
  private direction: 'back' | 'forward' = 'back';
  /** The settings of the last finished gesture, until it has been carried out. */
  private pending: TraceSettings | undefined;
  private isBusy = false;
  private isEdited = false;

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

  attach(preview: Preview, isNew: boolean): void {
    if (isNew) this.newPreview = preview;
    const listeners = vscode.Disposable.from(
      preview.panel.webview.onDidReceiveMessage((message: PageMessage) => this.receive(preview, message)),
      preview.onDidTakeSnapshot((snapshot) => this.followText(snapshot)),
      preview.panel.onDidChangeViewState(() => this.releaseIfHidden()),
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
    else if (message.type === 'detachDrawing') this.detach();
  }

  private detach(): void {
    this.post({ type: 'trace', trace: null });
    this.post({ type: 'drawing', drawing: null });
    this.services.store.delete(this.document.uri);
    this.onIdle();
  }

  private releaseIfHidden(): void {
    if (![...this.previews.keys()].some(({ panel }) => panel.visible)) this.drawing.releaseMemory();
  }

  private async showDrawing(preview: Preview): Promise<void> {
    try {
      const picture = await (this.loading ??= this.load());
      const isNew = preview === this.newPreview;
      if (isNew) this.newPreview = undefined;
      preview.post({ type: 'drawing', drawing: picture && { ...picture, isNew } });
      this.showControls();
      this.releaseIfHidden();
    } catch (error) {
      const isGone = await this.drawing.isFileGone();
      const cause = isGone ? 'That file has been moved or deleted.' : messageOf(error);
      const reason = `The piece cannot be traced again from ${this.drawing.name}. ${cause}`;
      preview.post({ type: 'pictureRefused', use: 'backdrop', reason });
      if (isGone) this.detach();
    }
  }

  private async load(): Promise<Omit<TracedDrawing, 'isNew'> | null> {
    const { offered } = await this.drawing.trace(currentStep(this.history).settings);
    const picture = await this.drawing.picture();
    this.offered = offered;
    return picture ?? null;
  }

  private followText(snapshot: Snapshot): void {
    const outline = fingerprint(snapshot);
    const followed = followOutline(this.history, outline, this.direction);
    const isEdited = isEditedOutline(followed, outline);
    if (followed === this.history && isEdited === this.isEdited) return;
    if (followed !== this.history) this.remember(followed);
    this.isEdited = isEdited;
    this.showControls();
  }

  /** Every finished gesture is carried out, in turn. Of one under way, only the latest state is. */
  private async request(request: TraceRequest): Promise<void> {
    const { requests } = this;
    if (requests.at(-1)?.type === 'previewTrace') requests.pop();
    requests.push(request);
    if (request.type === 'retrace') {
      this.pending = request.settings;
      this.showControls();
    }
    if (this.isBusy) return;
    this.isBusy = true;
    for (let next = requests.shift(); next; next = requests.shift()) {
      if (next.type === 'previewTrace') await this.previewTrace(next.settings);
      else {
        await this.retrace(next.settings).catch((error: unknown) => {
          void notify.error(`Cannot trace ${this.drawing.name} like that. ${messageOf(error)}`);
        });
        if (this.pending === next.settings) this.pending = undefined;
        this.showControls();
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
    this.isEdited = false;
    const notes = drawing.takeNewNotes(result);
    if (notes) this.post({ type: 'traceNotes', notes });
    // The page is to have the new outline before it drops the one that it showed meanwhile.
    await Promise.all([...this.previews.keys()].map((preview) => preview.refreshIfBehind()));
  }

  private remember(history: TraceHistory): void {
    this.history = history;
    this.services.store.setHistory(this.document.uri, history);
  }

  private showControls(): void {
    const { settings, threshold, doubt } = currentStep(this.history);
    const { offered, pending, isEdited } = this;
    if (!offered) return;
    // A doubt is about the traced outline, not about what the user has made of it.
    const trace = { settings: pending ?? settings, offered, threshold, doubt: isEdited ? undefined : doubt };
    this.post({ type: 'trace', trace: { ...trace, isPending: pending !== undefined } });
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

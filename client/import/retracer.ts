import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Snapshot } from '../../core/check/snapshot';
import { Refusal, messageOf } from '../../core/refusal';
import type { PlacedPicture } from '../../import/jobs';
import type { TraceSettings } from '../../import/settings';
import type { ImportHostMessage, ImportPageMessage, TraceState } from '../../pages/preview/import/messages';
import type { PageMessage } from '../../pages/preview/messages';
import type { LanguageServer } from '../language-server';
import { notify } from '../notify';
import type { Preview } from '../preview/preview';
import { chooseFont } from './choose-font';
import { controlsFor, shapeOf } from './controls';
import { DrawingWorker } from './drawing-worker';
import type { TraceHistory, TraceRecord } from './stored-traces';
import { addStep, currentStep, fingerprint, followOutline, isEditedOutline } from './trace-history';
import type { TraceStore } from './trace-store';

export interface RetracerServices {
  readonly server: LanguageServer;
  readonly store: TraceStore;
}

type PreviewRequest = Extract<ImportPageMessage, { type: 'previewTrace' }>;

/** Shows an imported template's drawing and controls in its previews, and traces again when the controls change. */
export class Retracer implements vscode.Disposable {
  private readonly previews = new Map<Preview, vscode.Disposable>();
  private readonly changes: vscode.Disposable;
  private queue: Promise<void> = Promise.resolve();
  /** The only request for a preview that is still wanted. */
  private latestPreview: PreviewRequest | undefined;
  /** The settings of the last finished gesture, until it has been carried out. */
  private pending: TraceSettings | undefined;
  /** The controls that suit the drawing and the current settings, or why the drawing cannot be read. */
  private controls: Omit<TraceState, 'settings'> | undefined;
  private direction: 'back' | 'forward' = 'back';
  private isEdited = false;

  /** `onIdle` is called when the last preview closes, or the user puts the drawing away. */
  constructor(
    private readonly document: vscode.TextDocument,
    private record: TraceRecord,
    private drawing: DrawingWorker,
    private readonly services: RetracerServices,
    private readonly onIdle: () => void,
  ) {
    drawing.watch(() => this.followDrawing());
    this.changes = vscode.workspace.onDidChangeTextDocument(
      ({ document: changed, contentChanges, reason }) => {
        if (changed !== document || contentChanges.length === 0) return;
        this.direction = reason === vscode.TextDocumentChangeReason.Redo ? 'forward' : 'back';
      },
    );
  }

  /** `isNew` if the drawing has just been imported. */
  attach(preview: Preview, isNew: boolean): void {
    const listeners = vscode.Disposable.from(
      preview.panel.webview.onDidReceiveMessage((message: PageMessage) => {
        this.receive(message);
        if (message.type !== 'ready') return;
        this.enqueue(async () => {
          await this.showDrawing([preview], isNew);
          isNew = false;
        });
      }),
      preview.onDidTakeSnapshot((snapshot) => this.followText(snapshot)),
      preview.panel.onDidChangeViewState(() => this.followDrawing()),
      preview.panel.onDidDispose(() => {
        this.previews.delete(preview);
        if (this.previews.size === 0) this.onIdle();
      }),
    );
    this.previews.set(preview, listeners);
  }

  /** Reads the drawing again if it has changed, moved, gone or come back. */
  followDrawing(): void {
    this.enqueue(() => this.readAgainIfStale());
  }

  dispose(): void {
    for (const listeners of this.previews.values()) listeners.dispose();
    this.previews.clear();
    this.changes.dispose();
    this.drawing.dispose();
  }

  private receive(message: PageMessage): void {
    if (message.type === 'retrace') this.request(message.settings);
    if (message.type === 'previewTrace') this.requestPreview(message);
    if (message.type === 'chooseFont') {
      void chooseFont(this.drawing.name).then(
        (choice) => choice && this.request({ ...currentStep(this.record.history).settings, ...choice }),
      );
    }
    if (message.type === 'detachDrawing') {
      this.post({ type: 'trace', trace: null });
      this.post({ type: 'drawing', drawing: null });
      this.services.store.delete(this.document.uri);
      this.onIdle();
    }
  }

  /** Jobs run in turn, and only while there is a preview to show their results. */
  private enqueue(job: () => Promise<void>): void {
    this.queue = this.queue.then(async () => {
      if (this.previews.size === 0) return;
      await job().catch((error: unknown) => {
        if (this.previews.size > 0)
          void notify.error(`Cannot trace ${this.drawing.name} like that. ${messageOf(error)}`);
      });
      this.showControls();
      if (![...this.previews.keys()].some(({ panel }) => panel.visible)) this.drawing.releaseMemory();
    });
  }

  private async readAgainIfStale(): Promise<void> {
    const { origin } = this.services.store.get(this.document.uri) ?? this.record;
    if (isDeepStrictEqual(origin, this.drawing.origin) && !(await this.drawing.isStale())) return;
    this.drawing.dispose();
    this.drawing = new DrawingWorker(origin).watch(() => this.followDrawing());
    await this.showDrawing([...this.previews.keys()]);
  }

  private async showDrawing(previews: readonly Preview[], isNew = false): Promise<void> {
    const { drawing } = this;
    const show = (picture: PlacedPicture | undefined): void => {
      for (const preview of previews) preview.post({ type: 'drawing', drawing: picture ?? null, isNew });
    };
    try {
      const picture = await drawing.picture();
      // An SVG that is too much work to trace would hang the page, so it is shown only after it has been traced.
      if (picture?.kind !== 'svg') show(picture);
      await this.findControls();
      if (picture?.kind === 'svg') show(picture);
      const { steps, current } = this.record.history;
      // Steps that were stored without the drawing's fingerprint are taken to be of this version of it.
      this.remember({ steps: steps.map((step) => ({ drawing: drawing.hash, ...step })), current });
    } catch (error) {
      show(undefined);
      const warning = (await drawing.isMissing())
        ? `${drawing.name} is missing. The controls come back when it does.`
        : `The piece cannot be traced again from ${drawing.name}. ${messageOf(error)}`;
      this.controls = { offered: [], defaults: {}, warning };
    }
  }

  private async findControls(): Promise<void> {
    const { history, part } = this.record;
    this.controls = await controlsFor(this.drawing, currentStep(history).settings, part);
  }

  private followText(snapshot: Snapshot): void {
    const outline = fingerprint(snapshot);
    const history = followOutline(this.record.history, outline, this.direction);
    const isEdited = isEditedOutline(history, outline);
    if (history === this.record.history && isEdited === this.isEdited) return;
    this.isEdited = isEdited;
    if (history !== this.record.history) {
      this.remember(history);
      this.enqueue(() => this.findControls().catch(() => undefined));
    }
    this.showControls();
  }

  /** A refusal is reported only if the gesture ends with these settings. */
  private requestPreview(request: PreviewRequest): void {
    this.latestPreview = request;
    this.queue = this.queue.then(async () => {
      if (this.latestPreview !== request) return;
      const { settings, isHover } = request;
      const points = await this.drawing
        .trace(settings)
        .then((result) => shapeOf(result, this.record.part).points)
        .catch(() => undefined);
      this.post({ type: 'tracePreview', points, isHover });
    });
  }

  private request(settings: TraceSettings): void {
    this.pending = settings;
    this.latestPreview = undefined;
    this.showControls();
    this.followDrawing();
    this.enqueue(() =>
      this.retrace(settings).finally(() => {
        if (this.pending === settings) this.pending = undefined;
      }),
    );
  }

  private async retrace(settings: TraceSettings): Promise<void> {
    const { document, drawing } = this;
    const { server } = this.services;
    const before = currentStep(this.record.history);
    // They are compared as JSON, in which a setting that is undefined is the same as one that is absent.
    if (JSON.stringify(settings) === JSON.stringify(before.settings) && before.drawing === drawing.hash)
      return;
    const result = await drawing.traceWithProgress(settings);
    if (!result) return;
    const { points, corners } = shapeOf(result, this.record.part);
    const snapshot = await server.snapshot(document);
    if (!snapshot) throw new Refusal('The file is not open as a Jigwin template.');
    const { history, part } = this.record;
    const replaced = fingerprint(snapshot);
    const step = drawing.stepOf(result, settings, part);
    if (step.outline !== replaced) {
      if (isEditedOutline(history, replaced) && !(await askToReplace())) return;
      const outcome = await server.apply(document, snapshot.version, {
        kind: 'setOutline',
        points: [...points],
        corners,
      });
      if (outcome.kind === 'refused') throw new Refusal(outcome.reason);
      if (outcome.kind === 'stale') throw new Refusal('The text changed meanwhile.');
    }
    this.remember(addStep(history, replaced, step));
    this.isEdited = false;
    const isIdleClick = step.outline === replaced && markCount(settings) > markCount(before.settings);
    const notes = drawing.takeNewNotes(result) || (isIdleClick && 'That did not change the outline.');
    if (notes) this.post({ type: 'traceNotes', notes });
    await this.findControls();
    // The page must have the new outline before it drops the one that it showed meanwhile.
    await Promise.all([...this.previews.keys()].map((preview) => preview.refreshIfBehind()));
  }

  private remember(history: TraceHistory): void {
    const { store } = this.services;
    const stored = store.get(this.document.uri);
    this.record = { ...(stored ?? this.record), history };
    if (stored) store.set(this.record);
  }

  private showControls(): void {
    const { controls, pending } = this;
    if (!controls) return;
    const step = currentStep(this.record.history);
    const trace = {
      // The tracer's warning is about its own outline, not about what the user has made of it.
      warning: this.isEdited ? undefined : step.warning,
      isOutdated: !controls.warning && step.drawing !== this.drawing.hash,
      settings: pending ?? step.settings,
      isPending: pending !== undefined,
      ...controls,
    };
    this.post({ type: 'trace', trace });
  }

  private post(message: ImportHostMessage): void {
    for (const preview of this.previews.keys()) preview.post(message);
  }
}

function markCount({ keep = [], drop = [] }: TraceSettings): number {
  return keep.length + drop.length;
}

async function askToReplace(): Promise<boolean> {
  const detail = 'Tracing the drawing again replaces every vertex. Undo brings your changes back.';
  const question = 'Replace your changes to the outline?';
  return (
    (await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Trace Again')) !== undefined
  );
}

import * as vscode from 'vscode';
import { DEFAULT_JOIN, DEFAULT_MAX_VERTICES } from '../../core/trace/settings';
import type { TraceSettings, TracedDrawing } from '../../pages/preview/messages';
import type { ImportRequest, Imported, TracedPicture } from '../../pictures/jobs';
import type { LanguageServer, Outcome } from '../language-server';
import { notify } from '../notify';
import type { Previews } from '../preview/previews';
import { READ_ONLY, isReadOnly } from '../read-only';
import { runImport, showNotes } from './run-import';

export interface FirstTrace {
  readonly request: ImportRequest;
  readonly picture: TracedPicture;
  readonly notes: readonly string[];
}

export interface RetracerHost {
  readonly server: LanguageServer;
  readonly previews: Previews;
  /** Those whose documents are open. */
  readonly retracers: Set<Retracer>;
}

const REPLACE = 'Trace Again';

/** Ties an imported template to its drawing, and traces that again when a control in the preview moves. */
export class Retracer implements vscode.Disposable {
  private readonly drawing: TracedDrawing;
  /** The settings behind each outline written so far. Any other outline was edited by hand. */
  private readonly settingsByOutline = new Map<string, TraceSettings>();
  private readonly told: Set<string>;
  private settings: TraceSettings;
  private underWay: AbortController | undefined;

  constructor(
    private readonly host: RetracerHost,
    private template: vscode.TextDocument,
    private readonly first: FirstTrace,
  ) {
    const { kind, box, threshold } = first.picture;
    this.drawing = { kind, box, bytes: first.request.bytes };
    this.settings = { maxVertices: DEFAULT_MAX_VERTICES, join: DEFAULT_JOIN, threshold };
    this.settingsByOutline.set(outlineOf(template.getText()), this.settings);
    this.told = new Set(first.notes);
  }

  get document(): vscode.TextDocument {
    return this.template;
  }

  /** Shows the controls for this document. Saving an untitled one, or opening its preview, makes another. */
  moveTo(document: vscode.TextDocument): void {
    this.template = document;
    this.host.retracers.add(this);
    this.showControls();
  }

  /** After an undo or a redo, the controls show what made the outline. */
  followText(): void {
    const settings = this.settingsByOutline.get(outlineOf(this.template.getText()));
    if (!settings || settings === this.settings) return;
    this.settings = settings;
    this.showControls();
  }

  dispose(): void {
    this.host.retracers.delete(this);
    this.underWay?.abort();
  }

  private showControls(): void {
    const { drawing, settings } = this;
    this.host.previews.setTracing(this.template, {
      drawing,
      settings,
      onChange: (next) => void this.retrace(next),
      onMove: (successor) => this.moveTo(successor),
    });
  }

  private async retrace(settings: TraceSettings): Promise<void> {
    this.underWay?.abort();
    const mine = (this.underWay = new AbortController());
    const { request, picture } = this.first;
    // The control shows the chosen threshold rounded, which would trace a slightly different outline.
    const threshold = settings.threshold === picture.threshold ? undefined : settings.threshold;
    const imported = await runImport({ ...request, ...settings, threshold }, mine);
    if (imported && (await this.mayReplace()) && !mine.signal.aborted) {
      await this.replaceOutline(imported, settings);
      showNotes(
        request.fileName,
        imported.notes.filter((note) => !this.told.has(note)),
      );
      for (const note of imported.notes) this.told.add(note);
    }
    if (this.underWay === mine) this.showControls();
  }

  private async mayReplace(): Promise<boolean> {
    if (this.settingsByOutline.has(outlineOf(this.template.getText()))) return true;
    const answer = await vscode.window.showWarningMessage(
      'Replace your changes to the outline?',
      {
        modal: true,
        detail: 'Tracing the drawing again writes every vertex anew. Undo brings your changes back.',
      },
      REPLACE,
    );
    return answer === REPLACE;
  }

  private async replaceOutline({ text, shape }: Imported, settings: TraceSettings): Promise<void> {
    const { template } = this;
    if (outlineOf(text) !== outlineOf(template.getText())) {
      const intent = { kind: 'setOutline', points: [...shape.points], corners: shape.corners } as const;
      const outcome: Outcome = (await isReadOnly(template))
        ? { kind: 'refused', reason: READ_ONLY }
        : await this.host.server.apply(template, template.version, intent);
      if (outcome.kind === 'refused') void notify.warning(outcome.reason);
      if (outcome.kind !== 'applied') return;
    }
    this.settingsByOutline.set(outlineOf(template.getText()), settings);
    this.settings = settings;
  }
}

/** The corners and the rows, which are all that tracing again replaces. */
export function outlineOf(text: string): string {
  return text.match(/^(?:[ \t"]*corners?\b|[ \t]*[\d.+-]).*/gim)?.join('\n') ?? '';
}

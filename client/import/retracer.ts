import * as vscode from 'vscode';
import { DEFAULT_JOIN, DEFAULT_MAX_VERTICES } from '../../core/trace/settings';
import type { TraceSettings, TracedDrawing } from '../../media/preview/messages';
import type { ImportRequest, TracedPicture } from '../../pictures/jobs';
import { notify } from '../notify';
import type { Previews } from '../preview/previews';
import { runImport, showNotes } from './run-import';

export interface FirstTrace {
  readonly request: ImportRequest;
  readonly picture: TracedPicture;
  readonly notes: readonly string[];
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
    private readonly previews: Previews,
    private template: vscode.TextDocument,
    private readonly first: FirstTrace,
  ) {
    const { kind, box, threshold } = first.picture;
    this.drawing = { kind, box, bytes: first.request.bytes };
    this.settings = { maxVertices: DEFAULT_MAX_VERTICES, join: DEFAULT_JOIN, threshold };
    this.settingsByOutline.set(outlineOf(template.getText()), this.settings);
    this.told = new Set(first.notes);
    this.showControls();
  }

  get document(): vscode.TextDocument {
    return this.template;
  }

  /** Saving an untitled document makes another. */
  moveTo(document: vscode.TextDocument): void {
    this.template = document;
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
    this.underWay?.abort();
  }

  private showControls(): void {
    const { drawing, settings } = this;
    this.previews.setTracing(this.template, {
      drawing,
      settings,
      onChange: (next) => void this.retrace(next),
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
      await this.replaceOutline(imported.text, settings);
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

  /** One edit, which leaves the title and the author as the user has them. */
  private async replaceOutline(text: string, settings: TraceSettings): Promise<void> {
    const { template } = this;
    const old = template.getText();
    const outline = outlineOf(text);
    if (outline !== outlineOf(old)) {
      const start = old.search(CORNERS_LINE);
      const range = new vscode.Range(
        template.positionAt(Math.max(0, start)),
        template.positionAt(old.length),
      );
      const edit = new vscode.WorkspaceEdit();
      edit.replace(template.uri, range, start < 0 ? text : outline);
      if (!(await vscode.workspace.applyEdit(edit))) {
        void notify.warning('The template could not be changed. It may be read-only.');
        return;
      }
    }
    this.settingsByOutline.set(outline, settings);
    this.settings = settings;
  }
}

const CORNERS_LINE = /^Corners:/m;

/** The corners and the rows, whatever the line ends. */
export function outlineOf(text: string): string {
  return text.slice(Math.max(0, text.search(CORNERS_LINE))).replaceAll('\r\n', '\n');
}

import type { Intent } from '../../../core/edit/intent';
import { boundingBox } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import { buildScene, DEFAULT_GRID, DEFAULT_VIEW } from '../../../core/puzzle/scene';
import type { Scene } from '../../../core/puzzle/scene';
import type { PageMessage, PageSnapshot, ViewSettings } from '../messages';
import { Backdrop, fitPicture } from './backdrop';
import { coarsen } from './detail';
import type { Tool } from './input';
import type { Outline } from './outline';
import { Pen } from './pen';
import { rememberLast } from './remember-last';
import { BLANK_SHEET, pieceStage, sheetStage } from './stage';
import type { Stage } from './stage';
import { Surface } from './surface';
import { VertexEditor } from './vertex-editor';
import { FITTED, Viewport } from './viewport';
import type { Camera, Size } from './viewport';

export interface SessionHost {
  readonly post: (message: PageMessage) => void;
  readonly warn: (text: string) => void;
}

/** In pixels: how far the cut may stray from the outline during a gesture. */
const DRAFT_TOLERANCE = 0.15;

/** All that a preview shows and is in the middle of, with no DOM in it. */
export class Session {
  settings: ViewSettings = { view: DEFAULT_VIEW, grid: DEFAULT_GRID };
  snapping = true;
  camera = FITTED;
  size: Size = { width: 0, height: 0 };
  readOnly = false;
  /** The latest, or why there is none. Undefined until the host has spoken. */
  text: PageSnapshot | string | undefined;
  /** Holds the last outline that could be drawn. */
  editor: VertexEditor | undefined;
  pen: Pen | undefined;
  sheet = BLANK_SHEET;
  backdrop: Backdrop | undefined;
  isPlacingBackdrop = false;
  /** An edit has been asked for and not yet answered. */
  isWaiting = false;

  private readonly pieceStage = rememberLast(pieceStage);
  private readonly sheetStage = rememberLast(sheetStage);
  private readonly viewportOf = rememberLast(
    (size: Size, camera: Camera, ...[left, top, right, bottom]: number[]) =>
      new Viewport({ left, top, right, bottom }, size, camera),
  );
  private readonly surfaceOf = rememberLast(
    ({ transform }: Stage, viewport: Viewport, snapping: boolean) =>
      new Surface(transform, viewport, snapping),
  );
  private readonly draftScene = rememberLast((outline: Outline, { transform }: Stage) =>
    buildScene(coarsen(outline, DRAFT_TOLERANCE / this.surface.pixelsPerUnit), {
      ...this.settings,
      transform,
    }),
  );

  constructor(private readonly host: SessionHost) {}

  get snapshot(): PageSnapshot | undefined {
    return typeof this.text === 'object' ? this.text : undefined;
  }

  /** The picture is of the text as it stands. */
  get isLive(): boolean {
    return this.snapshot?.obstacle === null && this.editor !== undefined;
  }

  get canDraw(): boolean {
    const code = this.snapshot?.obstacle?.code;
    return this.snapshot !== undefined && code !== 'not-a-template' && code !== 'too-large';
  }

  get tool(): Tool | undefined {
    if (this.isPlacingBackdrop) return this.backdrop;
    return this.pen ?? (this.isLive ? this.editor : undefined);
  }

  get stage(): Stage {
    const outline = this.editor?.outline;
    return outline && !this.pen
      ? this.pieceStage(outline, this.settings)
      : this.sheetStage(this.sheet, outline);
  }

  /** The stage's, cut anew around the outline that a gesture has made. */
  get scene(): Scene | undefined {
    const { editor, stage } = this;
    const outline = editor?.isDrafting ? editor.state.outline : undefined;
    return outline && outline !== editor?.outline ? this.draftScene(outline, stage) : stage.scene;
  }

  get viewport(): Viewport {
    const { left, top, right, bottom } = this.stage.frame;
    return this.viewportOf(this.size, this.camera, left, top, right, bottom);
  }

  get surface(): Surface {
    return this.surfaceOf(this.stage, this.viewport, this.snapping);
  }

  /** True if the outline is another than before, so that a gesture under way must be dropped. */
  load(text: PageSnapshot | string): boolean {
    const version = this.snapshot?.version;
    this.text = text;
    if (typeof text === 'object' && text.version === version) return false;
    this.editor?.abandon();
    if (typeof text === 'string') return true;

    if (text.blank) {
      this.editor = undefined;
    } else if (text.points && !text.obstacle) {
      const outline = { points: text.points, corners: text.corners, crossings: text.crossings };
      this.editor?.load(outline);
      this.editor ??= this.newEditor(outline);
    }
    this.reportSelection(false);
    return true;
  }

  /** The text's cursor has moved. It is not told of this in turn. */
  followCursor(version: number, vertices: readonly number[]): void {
    if (!this.editor || !this.isLive || version !== this.snapshot?.version) return;
    this.editor.selection = new Set(vertices);
    this.reportSelection(false);
  }

  edit(intent: Intent): void {
    if (!this.snapshot || this.isWaiting) return;
    this.isWaiting = true;
    this.host.post({ type: 'edit', version: this.snapshot.version, intent });
  }

  finishEdit(refusal: string | null): void {
    this.isWaiting = false;
    this.editor?.finishEdit(refusal === null);
    if (refusal === null) this.putPenAway();
    else this.host.warn(refusal);
  }

  show(settings: Partial<ViewSettings>): void {
    this.settings = { ...this.settings, ...settings };
    this.camera = FITTED;
    if (this.settings.view === 'puzzle') this.isPlacingBackdrop = false;
  }

  takePen(points: readonly Point[] = [], sheet = this.backdrop?.box ?? this.outlineBox): void {
    this.sheet = sheet;
    this.camera = FITTED;
    this.isPlacingBackdrop = false;
    this.pen = new Pen(points, {
      surface: () => this.surface,
      edit: (intent) => this.edit(intent),
      warn: this.host.warn,
    });
  }

  putPenAway(): void {
    if (!this.pen) return;
    this.pen = undefined;
    this.camera = FITTED;
  }

  /** A box for a picture of this size, over the outline or the sheet. */
  boxForPicture(size: Size): Box {
    return fitPicture(size, this.pen ? this.sheet : this.outlineBox);
  }

  setBackdrop(box: Box | undefined): void {
    this.backdrop = box && new Backdrop(box, () => this.surface);
    this.isPlacingBackdrop = false;
  }

  private get outlineBox(): Box {
    return this.editor ? boundingBox(this.editor.outline.points) : BLANK_SHEET;
  }

  private newEditor(outline: Outline): VertexEditor {
    return new VertexEditor(outline, {
      surface: () => this.surface,
      edit: (intent) => this.edit(intent),
      selected: () => this.reportSelection(true),
      reveal: (point) => {
        this.camera = this.viewport.revealing(this.surface.toScreen(point));
      },
    });
  }

  private reportSelection(reveal: boolean): void {
    if (!this.snapshot) return;
    const vertices = this.editor && this.isLive ? [...this.editor.selection] : [];
    this.host.post({ type: 'selection', version: this.snapshot.version, vertices, reveal });
  }
}

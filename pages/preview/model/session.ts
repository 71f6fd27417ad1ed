import type { Intent } from '../../../core/edit/intent';
import type { Box, Point, Points } from '../../../core/geometry/polygon';
import type { MirrorAxis } from '../../../core/geometry/symmetry';
import { buildScene, DEFAULT_GRID, DEFAULT_VIEW } from '../../../core/puzzle/scene';
import type { Outline, Scene } from '../../../core/puzzle/scene';
import { draftOutline } from '../../canvas/detail';
import { rememberLast } from '../../canvas/remember-last';
import { FITTED, Viewport } from '../../canvas/viewport';
import type { Camera, Size } from '../../canvas/viewport';
import type { PageMessage, PageSnapshot, ViewSettings } from '../messages';
import type { EditorState } from './editor-state';
import { mirrorOf } from './mirror';
import type { MirrorPairs } from './mirror';
import { OutlineEditor } from './outline-editor';
import { Projection } from './projection';
import { viewStage } from './stage';
import type { Stage } from './stage';
import type { Tool, ToolHost } from './tool';
import { ToolStack } from './tool-stack';

/** In pixels: how far the cut may stray from the outline during a gesture. */
const GESTURE_TOLERANCE = 0.15;

/** All that a preview shows and is in the middle of, with no DOM in it. It knows no tool by name. */
export class Session implements ToolHost {
  readonly editor: OutlineEditor;
  readonly tools: ToolStack;
  settings: ViewSettings = { view: DEFAULT_VIEW, grid: DEFAULT_GRID };
  snapping = true;
  mirrored: MirrorAxis | undefined;
  showsTrueSize = false;
  camera = FITTED;
  size: Size = { width: 0, height: 0 };
  readOnly = false;
  backdrop: Box | undefined;
  /** What an import control that is still held would give. It is shown in place of the text's outline. */
  provisional: Points | undefined;

  private readonly viewStageOf = rememberLast(viewStage);
  private readonly mirrorOf = rememberLast(mirrorOf);
  private readonly viewportOf = rememberLast(
    (size: Size, camera: Camera, ...[left, top, right, bottom]: number[]) =>
      new Viewport({ left, top, right, bottom }, size, camera),
  );
  private readonly projectionOf = rememberLast(
    (transform: Stage['transform'], viewport: Viewport, snapping: boolean) =>
      new Projection(transform, viewport, snapping),
  );
  private readonly sceneAround = rememberLast(
    (points: Points, corners: Outline['corners'], { transform }: Stage) => {
      const outline = draftOutline({ points, corners }, GESTURE_TOLERANCE / this.projection.pixelsPerUnit);
      return buildScene(outline, { ...this.settings, transform });
    },
  );

  constructor(
    toolTypes: readonly (new (host: ToolHost) => Tool)[],
    readonly post: (message: PageMessage) => void,
    readonly warn: (text: string) => void,
  ) {
    this.editor = new OutlineEditor(post);
    this.tools = new ToolStack(toolTypes.map((ToolType) => new ToolType(this)));
  }

  get state(): EditorState | undefined {
    return this.editor.stateIn(this.projection);
  }

  get mirror(): MirrorPairs | undefined {
    const { outline } = this.editor;
    return outline && this.mirrored && this.mirrorOf(outline.points, this.mirrored);
  }

  get canDraw(): boolean {
    const { snapshot } = this.editor;
    const code = snapshot?.obstacle?.code;
    return snapshot !== undefined && code !== 'not-a-template' && code !== 'too-large';
  }

  /** The active tool, unless it has no outline to work on. */
  get tool(): Tool | undefined {
    const { active } = this.tools;
    return active.editsOutline && (!this.editor.isLive || this.provisional) ? undefined : active;
  }

  get showsSelection(): boolean {
    return this.tool?.editsOutline ?? false;
  }

  get viewStage(): Stage {
    return this.viewStageOf(this.editor.outline, this.settings);
  }

  get stage(): Stage {
    return this.tools.stager?.stage?.(this.viewStage) ?? this.viewStage;
  }

  /** The stage's, cut anew around the outline that a gesture has made. */
  get scene(): Scene | undefined {
    const { editor, stage, provisional } = this;
    if (provisional) return this.sceneAround(provisional, null, stage);
    const outline = editor.proposal?.outline;
    return outline && outline !== editor.outline
      ? this.sceneAround(outline.points, outline.corners, stage)
      : stage.scene;
  }

  get viewport(): Viewport {
    const { left, top, right, bottom } = this.stage.frame;
    return this.viewportOf(this.size, this.camera, left, top, right, bottom);
  }

  get projection(): Projection {
    return this.projectionOf(this.stage.transform, this.viewport, this.snapping);
  }

  /** True if the outline is another than before, so that a gesture under way must be dropped. */
  load(text: PageSnapshot | string): boolean {
    const isNew = this.editor.load(text);
    if (isNew) this.reportSelection(false);
    return isNew;
  }

  /** The text's cursor has moved. It is not told of this in turn. */
  followCursor(version: number, vertices: readonly number[]): void {
    if (!this.editor.isLive || version !== this.editor.snapshot?.version) return;
    this.editor.select(vertices);
    this.reportSelection(false);
  }

  setReadOnly(readOnly: boolean): void {
    this.readOnly = readOnly;
    const { refusal } = this.tools.active;
    if (refusal === undefined) return;
    this.leave();
    this.warn(refusal);
  }

  select(vertices: Iterable<number>): void {
    this.editor.select(vertices);
    this.reportSelection(true);
  }

  propose(state: EditorState | undefined): void {
    this.editor.proposal = state;
  }

  commit(): void {
    const { proposal } = this.editor;
    if (!proposal) return;
    const { intent, refusal, selection } = proposal;
    if (intent && !refusal) {
      this.apply(intent(), () => this.select(selection));
      return;
    }
    this.propose(undefined);
    if (refusal) this.warn(refusal);
    else this.select(selection);
  }

  apply(intent: Intent, onApplied?: () => void): void {
    this.editor.apply(intent, onApplied);
  }

  reveal(point: Point): void {
    this.camera = this.viewport.revealing(this.projection.toScreen(point));
  }

  show(settings: Partial<ViewSettings>): void {
    this.settings = { ...this.settings, ...settings };
    this.camera = FITTED;
    this.reportSelection(false);
  }

  pick(tool: Tool): void {
    if (!tool.isAvailable) return;
    if ('refusal' in tool) this.post({ type: 'checkReadOnly' });
    if (tool.refusal !== undefined) {
      this.warn(tool.refusal);
      return;
    }
    tool.enter?.();
    this.changeTools(() => this.tools.pick(tool));
  }

  leave(): void {
    this.changeTools(() => this.tools.remove(this.tools.active));
  }

  private changeTools(change: () => void): void {
    const { frame } = this.stage;
    change();
    if (this.stage.frame !== frame) this.camera = FITTED;
    this.reportSelection(false);
  }

  /** Commands act on what is reported, so a selection that cannot be seen is none. */
  private reportSelection(reveal: boolean): void {
    const { snapshot, selection } = this.editor;
    if (!snapshot) return;
    const vertices = this.showsSelection ? [...selection] : [];
    this.post({ type: 'selection', version: snapshot.version, vertices, reveal });
  }
}

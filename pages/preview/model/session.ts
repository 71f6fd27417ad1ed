import type { Intent } from '../../../core/actions/intent';
import type { Pixels } from '../../../core/geometry/pixels';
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
import type { Interaction } from './interaction';
import { isSymmetric, mirrorOf } from '../../../core/edit/mirror';
import type { MirrorPairs } from '../../../core/edit/mirror';
import { Magnet } from './magnet';
import type { Mode, ModeHost } from './mode';
import { OutlineEditor } from './outline-editor';
import { Projection } from './projection';
import { replacement, Reshaping } from './reshaping';
import { viewStage } from './stage';
import type { Stage } from './stage';
import type { Tool, ToolHost } from './tool';

/** In pixels: how far the cut may stray from the outline during a gesture. */
const GESTURE_TOLERANCE = 0.15;
const READ_ONLY = 'This file is read-only.';

/** All that a preview shows and is in the middle of, with no DOM in it. It knows no tool or mode by name. */
export class Session implements ToolHost, ModeHost {
  readonly editor: OutlineEditor;
  readonly tools: readonly Tool[];
  /** The one that is picked. It rests while a mode has the pane. */
  tool: Tool;
  enteredMode: Mode | undefined;
  settings: ViewSettings = { view: DEFAULT_VIEW, grid: DEFAULT_GRID };
  snapping = true;
  mirrored: MirrorAxis | undefined;
  showsTrueSize = false;
  camera = FITTED;
  size: Size = { width: 0, height: 0 };
  readOnly = false;
  backdrop: Box | undefined;
  /** Reads the picture behind the piece. It is slow, so it waits until a tool asks. */
  backdropPixels: () => Pixels | undefined = () => undefined;
  provisional: Points | undefined;

  private readonly viewStageOf = rememberLast(viewStage);
  private readonly mirrorOf = rememberLast(mirrorOf);
  private readonly magnetOf = rememberLast((pixels: Pixels, box: Box) => new Magnet(pixels, box));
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
    this.tools = toolTypes.map((ToolType) => new ToolType(this));
    this.tool = this.tools[0];
  }

  get snapshot(): PageSnapshot | undefined {
    return this.editor.snapshot;
  }

  get state(): EditorState | undefined {
    return this.editor.stateIn(this.projection);
  }

  /** The text's outline, paired up, while Mirror is on. */
  get mirror(): MirrorPairs | undefined {
    const { outline } = this.editor;
    return outline && this.mirrored && this.mirrorOf(outline.points, this.mirrored);
  }

  get magnet(): Magnet | undefined {
    const pixels = this.stage.view === 'puzzle' ? undefined : this.backdropPixels();
    return pixels && this.backdrop && this.magnetOf(pixels, this.backdrop);
  }

  /** The text is a template, or could become one. */
  get canDraw(): boolean {
    const { snapshot } = this;
    const code = snapshot?.obstacle?.code;
    return snapshot !== undefined && code !== 'not-a-template' && code !== 'too-large';
  }

  get mode(): Mode | undefined {
    return this.enteredMode?.isAvailable ? this.enteredMode : undefined;
  }

  /** The tool and the mode that are in sight. A new drawing stays so under a mode that keeps its stage. */
  get interactions(): Interaction[] {
    const { mode } = this;
    const tool = this.tool.stage && !this.canDraw ? this.tools[0] : this.tool;
    if (!mode) return [tool];
    return tool.stage && !mode.stage ? [tool, mode] : [mode];
  }

  /** The pane is for editing the text's outline, whether or not there is one. */
  get editsText(): boolean {
    return !this.mode && !this.interactions[0].stage;
  }

  get showsSelection(): boolean {
    return this.editsText && this.editor.isLive && !this.provisional;
  }

  /** What takes the pane's input. Undefined if that is a tool with no outline to edit. */
  get active(): Interaction | undefined {
    return this.editsText && !this.showsSelection ? undefined : this.interactions.at(-1);
  }

  get viewStage(): Stage {
    return this.viewStageOf(this.editor.outline, this.settings);
  }

  get stage(): Stage {
    return this.interactions[0].stage?.(this.viewStage) ?? this.viewStage;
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
    const wasSymmetric = this.mirror && isSymmetric(this.mirror);
    const isNew = this.editor.load(text);
    if (wasSymmetric) this.followQuarterTurn();
    if (!isNew) return false;
    // Steps from before this edit must not come back in place of its undo.
    for (const tool of this.tools) if (!tool.stage && !tool.draft?.isStarted) tool.draft?.reset?.();
    this.reportSelection(false);
    return true;
  }

  /** The text's cursor has moved. It is not told of this in turn. */
  followCursor(version: number, vertices: readonly number[]): void {
    if (!this.editor.isLive || version !== this.editor.snapshot?.version) return;
    this.editor.select(vertices);
    this.reportSelection(false);
  }

  setReadOnly(readOnly: boolean): void {
    this.readOnly = readOnly;
    if (!readOnly || !this.tool.draft) return;
    this.switchTo(this.tools[0], this.enteredMode);
    this.warn(READ_ONLY);
  }

  reshaping(state: EditorState): Reshaping {
    return new Reshaping(state, this.projection, this.mirror);
  }

  select(vertices: Iterable<number>): void {
    this.editor.select(vertices);
    this.reportSelection(true);
  }

  propose(state: EditorState | undefined): void {
    this.editor.proposal = state;
  }

  commit(onApplied?: () => void): void {
    const { proposal, outline: before } = this.editor;
    if (!proposal || !before) return;
    const { outline, finalCorners, refusal, selection } = proposal;
    const intent = refusal
      ? undefined
      : replacement(before, { ...outline, corners: finalCorners?.() ?? outline.corners });
    if (intent) {
      this.apply(intent, () => {
        this.select(selection);
        onApplied?.();
      });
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
    // A mode with no stage of its own works on what the view showed.
    if (settings.view && !this.enteredMode?.stage) this.enteredMode = undefined;
    this.settings = { ...this.settings, ...settings };
    this.camera = FITTED;
    this.reportSelection(false);
  }

  /** On a read-only file, a tool is refused whose work would be lost only after many steps. */
  pick(tool: Tool): void {
    if (!this.canDraw) return;
    if (tool.draft) this.post({ type: 'checkReadOnly' });
    if (tool.draft && this.readOnly) {
      this.warn(READ_ONLY);
      return;
    }
    tool.enter?.();
    this.switchTo(tool, undefined);
  }

  /** Picks the tool that needs no outline. */
  startDrawing(): void {
    this.pick(this.tools.find((tool) => 'stage' in tool) ?? this.tool);
  }

  enter(mode: Mode): void {
    this.switchTo(this.tool, mode);
  }

  /** From a mode back to the tool, or from a tool back to the first. */
  leave(): void {
    if (this.mode) this.switchTo(this.tool, undefined);
    else this.switchTo(this.tools[0], this.enteredMode);
  }

  /** A quarter turn, or its undoing, leaves a symmetric piece so about the other axis. */
  private followQuarterTurn(): void {
    const { mirror, editor } = this;
    if (!mirror || !editor.outline || isSymmetric(mirror)) return;
    if (isSymmetric(mirrorOf(editor.outline.points, mirror.axis.along))) this.mirrored = mirror.axis.along;
  }

  private switchTo(tool: Tool, mode: Mode | undefined): void {
    const { frame } = this.stage;
    [this.tool, this.enteredMode] = [tool, mode];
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

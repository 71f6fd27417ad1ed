import type { Point } from '../../../core/geometry/polygon';
import { CORNER_NAMES } from '../../../core/template/corners';
import type { Controls } from '../model/controls';
import type { Draft } from '../model/gestures';
import type { Target } from '../model/handles';
import { rememberLast } from '../model/remember-last';
import type { Session } from '../model/session';
import { clamp } from '../model/viewport';
import { describePicture, vertexReading } from '../model/wording';
import { BackdropLayer } from '../paint/backdrop';
import { Board } from '../paint/board';
import type { BoardLook } from '../paint/board';
import { Overlay } from '../paint/overlay';
import { onThemeChange, readTheme } from '../paint/theme';
import type { Theme } from '../paint/theme';
import type { Picture } from './decode-picture';
import { element, setHidden, setText } from '../../dom';
import { listen } from './listen';
import type { Pictures } from './pictures';

const CURSORS = { vertex: 'move', midpoint: 'copy', label: 'grab', corner: 'nwse-resize', picture: 'move' };
/** In pixels. The tooltip's font is monospaced, so its width is known without a layout. */
const TOOLTIP = { letter: 7, padding: 14, height: 22, gap: 12, pointer: 8 };

/** The picture itself: its canvases, the corners' labels and the tooltip. */
export class Pane {
  readonly element = element('div', {
    className: 'pane',
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'Piece editor. N and P select a vertex, and the arrow keys move it.',
  });
  private readonly board = new Board();
  private readonly backdrop = new BackdropLayer();
  private readonly overlay: Overlay;
  private readonly labels = CORNER_NAMES.map((name) =>
    element('span', { className: 'corner', ariaHidden: 'true' }, name),
  );
  private readonly tooltip = element('span', { className: 'tooltip', role: 'tooltip' });
  private readonly lookOf = rememberLast(
    (theme: Theme, ratio: number, picture: Picture | undefined, seeThrough: boolean): BoardLook => ({
      theme,
      ratio,
      picture,
      seeThrough,
    }),
  );

  constructor(
    private readonly session: Session,
    private readonly controls: Controls,
    private readonly pictures: Pictures,
    changed: () => void,
  ) {
    this.overlay = new Overlay(session, controls, readTheme());
    const [board, backdrop, overlay] = [this.board, this.backdrop, this.overlay].map(
      ({ layer }) => layer.canvas,
    );
    Object.assign(board, { id: 'picture', role: 'img' });
    backdrop.ariaHidden = overlay.ariaHidden = 'true';
    this.element.setAttribute('aria-describedby', board.id);
    this.element.append(board, backdrop, overlay, ...this.labels, this.tooltip);

    listen(this.element, () => controls, changed);
    onThemeChange(() => {
      this.overlay.theme = readTheme();
      changed();
    });
    onResolutionChange(changed);
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0 || contentRect.height === 0) return;
      controls.resize({ width: contentRect.width, height: contentRect.height });
      this.render();
    }).observe(this.element);
  }

  render(): void {
    const { session, controls, pictures } = this;
    const { editor, tool, scene } = session;
    if (session.size.width === 0) return;
    const isPuzzle = scene?.view === 'puzzle';
    const seeThrough = this.renderBackdrop(isPuzzle);
    const picture = isPuzzle ? pictures.forPuzzle(session.size) : undefined;
    this.board.paint(
      scene,
      session.viewport,
      this.lookOf(this.overlay.theme, devicePixelRatio, picture, seeThrough),
    );
    this.board.layer.canvas.ariaLabel = describePicture(session);
    this.element.classList.toggle('dimmed', !session.isLive || session.pen !== undefined);

    const editing = tool === editor ? editor : undefined;
    const hovered = controls.pointer && !controls.drag ? editing?.targetAt(controls.pointer) : undefined;
    this.overlay.paint(devicePixelRatio, hovered);
    this.renderLabels(this.overlay.showsHandles ? editing?.state : undefined);
    this.renderTooltip(editing?.state, hovered);
    this.element.style.cursor = this.cursor(hovered);
  }

  /** True if it shows. */
  private renderBackdrop(isPuzzle: boolean): boolean {
    const { backdrop, surface } = this.session;
    const { canvas } = this.backdrop.layer;
    const picture = isPuzzle ? undefined : this.pictures.backdrop?.picture;
    setHidden(canvas, !picture || !backdrop);
    if (!picture || !backdrop) return false;
    canvas.style.opacity = String(this.pictures.backdropOpacity);
    this.backdrop.paint(picture, backdrop.box, surface, devicePixelRatio);
    return true;
  }

  private renderLabels(draft: Draft | undefined): void {
    this.labels.forEach((label, slot) => {
      const box = draft?.handles.labels.find((candidate) => candidate.slot === slot)?.box;
      setHidden(label, !box);
      if (!box) return;
      label.style.width = `${box.right - box.left}px`;
      moveTo(label, { x: box.left, y: box.top });
    });
  }

  private renderTooltip(draft: Draft | undefined, hovered: Target | undefined): void {
    const { snapshot, size, surface, stage } = this.session;
    const vertex = draft?.active ?? (hovered?.kind === 'vertex' ? hovered.handle.vertex : undefined);
    const handle = draft?.handles.vertices.find((candidate) => candidate.vertex === vertex);
    setHidden(this.tooltip, !handle);
    if (!draft || !handle || !snapshot) return;
    const text = vertexReading(draft.outline, handle.vertex, snapshot.ids);
    const width = text.length * TOOLTIP.letter + TOOLTIP.padding;
    // It keeps off the piece, but at a corner that place is the label's.
    const isInUpperHalf = handle.y < surface.toScreen(stage.transform.from).y;
    const prefersAbove = isInUpperHalf !== (draft.outline.corners?.includes(handle.vertex) ?? false);
    const [above, below] = [
      handle.y - TOOLTIP.gap - TOOLTIP.height,
      handle.y + TOOLTIP.gap + TOOLTIP.pointer,
    ];
    const y = (prefersAbove && above > 0) || below + TOOLTIP.height > size.height ? above : below;
    setText(this.tooltip, text);
    moveTo(this.tooltip, { x: clamp(handle.x - width / 2, 0, size.width - width), y });
  }

  private cursor(hovered: Target | undefined): string {
    const { pointer, drag } = this.controls;
    const { tool, pen, backdrop } = this.session;
    if (drag) return drag === 'pan' ? 'grabbing' : this.element.style.cursor;
    if (!pointer || !tool) return 'default';
    if (tool === pen) return pen.closesAt(pointer) ? 'pointer' : 'crosshair';
    const target = tool === backdrop ? backdrop.targetAt(pointer) : hovered?.kind;
    return target ? CURSORS[target] : pointer.shift ? 'crosshair' : 'default';
  }
}

function moveTo({ style }: HTMLElement, { x, y }: Point): void {
  style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}

/** As when the window is zoomed, or moved to another screen. */
function onResolutionChange(listener: () => void): void {
  const changed = (): void => {
    listener();
    onResolutionChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

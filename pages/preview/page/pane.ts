import type { Picture } from '../../canvas/layer';
import { listen } from '../../canvas/listen';
import { rememberLast } from '../../canvas/remember-last';
import { onThemeChange, readTheme } from '../../canvas/theme';
import type { Theme } from '../../canvas/theme';
import { element, setHidden } from '../../dom';
import type { InputRouter } from '../model/input-router';
import type { Session } from '../model/session';
import { describePicture } from '../model/wording';
import { BackdropLayer } from '../paint/backdrop';
import { BoardLayer } from '../paint/board';
import type { BoardStyle } from '../paint/board';
import type { Backdrop } from './backdrop';
import { Overlay } from './overlay';
import type { PuzzlePicture } from './puzzle-picture';
import { TrueSize } from './true-size';

const NAME = 'Piece editor. N and P select a vertex, and the arrow keys move it.';

/** The picture itself: the board, the picture behind it, and the tool's overlay. */
export class Pane {
  readonly element = element('div', { className: 'pane', tabIndex: 0, role: 'application' });
  private readonly board = new BoardLayer();
  private readonly backdrop = new BackdropLayer();
  private readonly overlay: Overlay;
  private readonly trueSize: TrueSize;
  private theme = readTheme();
  private readonly styleOf = rememberLast(
    (theme: Theme, ratio: number, picture: Picture | undefined, seeThrough: boolean): BoardStyle => ({
      theme,
      ratio,
      picture,
      seeThrough,
    }),
  );

  constructor(
    private readonly session: Session,
    private readonly input: InputRouter,
    private readonly pictures: { readonly backdrop: Backdrop; readonly puzzlePicture: PuzzlePicture },
    changed: () => void,
  ) {
    this.overlay = new Overlay(session, input, changed);
    this.trueSize = new TrueSize(session);
    const [board, backdrop] = [this.board, this.backdrop].map(({ layer }) => layer.canvas);
    Object.assign(board, { id: 'picture', role: 'img' });
    backdrop.ariaHidden = 'true';
    this.element.setAttribute('aria-describedby', board.id);
    this.element.append(board, backdrop, ...this.overlay.elements, this.trueSize.element);

    listen(this.element, () => input, changed);
    onThemeChange(() => {
      this.theme = readTheme();
      changed();
    });
    onResolutionChange(changed);
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0 || contentRect.height === 0) return;
      input.resize({ width: contentRect.width, height: contentRect.height });
      this.render();
    }).observe(this.element);
  }

  render(): void {
    const { session, pictures } = this;
    const { scene, stage, editor, active } = session;
    this.element.ariaLabel = active?.description?.pane ?? NAME;
    if (session.size.width === 0) return;
    const seeThrough = this.renderBackdrop(stage.view !== 'puzzle');
    const picture = scene?.view === 'puzzle' ? pictures.puzzlePicture.picture : undefined;
    this.board.paint(
      scene,
      session.viewport,
      this.styleOf(this.theme, devicePixelRatio, picture, seeThrough),
    );
    this.board.layer.canvas.ariaLabel = describePicture(session);
    this.element.classList.toggle('dimmed', (!editor.isLive && !session.provisional) || !stage.view);
    this.overlay.render(this.theme);
    this.trueSize.render(this.theme);
    this.element.style.cursor = this.cursor();
  }

  /** True if it shows. */
  private renderBackdrop(isWanted: boolean): boolean {
    const { backdrop, projection } = this.session;
    const { canvas } = this.backdrop.layer;
    const picture = isWanted ? this.pictures.backdrop.picture : undefined;
    setHidden(canvas, !picture || !backdrop);
    if (!picture || !backdrop) return false;
    canvas.style.opacity = String(this.pictures.backdrop.opacity);
    this.backdrop.paint(picture, backdrop, projection, devicePixelRatio);
    return true;
  }

  private cursor(): string {
    const { pointer, drag } = this.input;
    if (drag) return drag === 'pan' ? 'grabbing' : this.element.style.cursor.replace(/^grab$/, 'grabbing');
    return (pointer && this.session.active?.cursor(pointer)) ?? 'default';
  }
}

/** As when the window is zoomed, or moved to another screen. */
function onResolutionChange(listener: () => void): void {
  const changed = (): void => {
    listener();
    onResolutionChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
}

import type { Point } from '../../core/geometry/polygon';
import type { Jigsaw } from '../../core/jigsaw/jigsaw';
import { PUZZLE_LIMITS } from '../../core/jigsaw/puzzle-file';
import { storable } from '../../core/jigsaw/regrid';
import { findWeakParts } from '../../core/jigsaw/weak-parts';
import type { WeakPart } from '../../core/jigsaw/weak-parts';
import { listen } from '../canvas/listen';
import { onceAFrame } from '../canvas/once-a-frame';
import { contains, FITTED } from '../canvas/viewport';
import { element, setText } from '../dom';
import type { Player } from '../game/player';
import { Arranger } from './arranger';
import { BoardPainter } from './board-painter';
import { BoardPicture } from './board-picture';
import { BoardView } from './board-view';
import { Cropper } from './cropper';
import { Fields } from './fields';
import type { FromPuzzlePage, ToPuzzlePage } from './messages';
import { NoticeCard } from './notice';
import type { NoticeContent } from './notice';
import { PuzzleGame } from './puzzle-game';
import { ProblemList } from './problem-list';
import { PuzzleState } from './puzzle-state';
import { sidePanel } from './side-panel';
import { ThumbnailStrip } from './thumbnail-strip';
import { toolbar } from './toolbar';
import type { PuzzleMode } from './toolbar';

const KEYS: Readonly<Record<PuzzleMode, string>> = {
  arrange: 'N and P select a fun piece. Arrows move it, + and − resize, R turns, M mirrors, Delete removes.',
  crop: 'Arrows move the picture, and + and − zoom it.',
  play: 'N and P select a piece, arrows move it, and Enter puts it down.',
};

/** Joins the parts of the puzzle editor to the window and the host. It draws at most once a frame. */
export class PuzzlePage {
  readonly state: PuzzleState;
  readonly fields: Fields;
  readonly arranger: Arranger;
  readonly cropper: Cropper;
  readonly play: PuzzleGame;
  private readonly view: BoardView;
  private readonly painter: BoardPainter;
  private readonly problems: ProblemList;
  private readonly photo = new BoardPicture();
  private readonly strip = new ThumbnailStrip((source, at) => this.addPiece(source, at));
  private readonly pane = element('div', { className: 'pane', tabIndex: 0, role: 'application' });
  private readonly keyHelp = element('p', { className: 'keys', ariaHidden: 'true' });
  private readonly notice = new NoticeCard();
  private readonly editing: HTMLElement[] = [];
  private readonly requestRender = onceAFrame(() => this.render());
  private measured: { readonly jigsaw: Jigsaw; readonly parts: readonly WeakPart[] } | undefined;

  constructor(
    readonly post: (message: FromPuzzlePage) => void,
    public mode: PuzzleMode,
    private readonly rememberMode: (mode: PuzzleMode) => void,
  ) {
    const state = (this.state = new PuzzleState(post, () => this.input?.interrupt()));
    this.view = new BoardView(state);
    this.fields = new Fields(state);
    this.arranger = new Arranger(state, this.view);
    this.cropper = new Cropper(state, this.view, () => this.photo.decoded ?? this.view.size);
    this.play = new PuzzleGame(post, this.requestRender);
    this.painter = new BoardPainter(state, this.view);
    this.problems = new ProblemList(state, this.arranger, post);
  }

  start(root: HTMLElement): void {
    const { pane, requestRender } = this;
    const settings = sidePanel(this.state, this.fields, this.post, () => this.photo.decoded);
    const header = toolbar(this);
    const aside = element('aside', {}, settings, this.problems.element);
    this.editing.push(header, pane, this.strip.element, aside);
    pane.append(...this.painter.canvases, ...this.play.canvases);
    root.append(
      header,
      element('main', {}, pane, this.keyHelp, this.notice.element),
      this.strip.element,
      aside,
    );

    // A number that is still being typed belongs to the piece that was selected before this press.
    pane.addEventListener('pointerdown', () => pane.focus());
    listen(pane, () => this.input, requestRender);
    for (const type of ['click', 'input', 'change', 'focusout']) root.addEventListener(type, requestRender);
    // After a click on a button of the bar, the keys should still work on the board.
    header.addEventListener('click', ({ target, detail }) => {
      if (detail > 0 && target instanceof Element && target.closest('button')) pane.focus();
    });
    // The editor focuses the window, not an element.
    window.addEventListener('focus', () => {
      if (document.activeElement === document.body) pane.focus();
    });
    new ResizeObserver(([{ contentRect }]) => {
      this.view.size = { width: contentRect.width, height: contentRect.height };
      this.render();
    }).observe(pane);
    this.post({ type: 'ready' });
  }

  setMode(mode: PuzzleMode): void {
    this.input?.release();
    this.mode = mode;
    this.view.camera = FITTED;
    this.rememberMode(mode);
  }

  async receive(message: ToPuzzlePage): Promise<void> {
    if (message.type === 'text') this.state.takeText(message.text, message.templates);
    else if (message.type === 'edited') this.state.takeAnswer();
    else if (message.type === 'picture') await this.photo.take(message.picture);
    else if (message.type === 'thumbnails') this.strip.show(message.thumbnails);
    else if (message.type === 'game') this.play.takeGame(message.key, message.game);
    else {
      this.setMode('arrange');
      this.arranger.select(message.index);
      if (document.hasFocus()) this.pane.focus();
    }
    this.requestRender();
  }

  private get input(): Arranger | Cropper | Player | undefined {
    return { arrange: this.arranger, crop: this.photo.decoded && this.cropper, play: this.play.player }[
      this.mode
    ];
  }

  /** A piece that is dropped beside the board is not added. */
  private addPiece(source: string | undefined, dropped: Point | undefined): void {
    if (!dropped) {
      this.post({ type: 'addPiece', source });
      return;
    }
    const pane = this.pane.getBoundingClientRect();
    const { x, y } = this.view.toBoard({ x: dropped.x - pane.left, y: dropped.y - pane.top });
    const { columns, rows } = this.state.puzzle.grid;
    if (!contains(pane, dropped) || !contains({ left: 0, top: 0, right: columns, bottom: rows }, { x, y }))
      return;
    const at = { x: storable(x, PUZZLE_LIMITS.position), y: storable(y, PUZZLE_LIMITS.position) };
    this.post({ type: 'addPiece', source, at });
  }

  private render(): void {
    const { state, mode, pane, view } = this;
    if (state.text === undefined || view.size.width === 0) return;
    const { jigsaw, puzzle } = state;
    const [picture, fault] = [this.photo.shownFor(puzzle), this.photo.fault];
    const obstacle =
      fault ?? (jigsaw.faults.length > 0 ? 'Some fun pieces are missing or overlap.' : undefined);
    const isPlaying = mode === 'play' && !obstacle;
    document.body.dataset.mode = isPlaying || mode !== 'play' ? mode : 'arrange';
    if (!isPlaying) {
      this.play.stop();
      // The search for thin parts takes longer than a frame, so it waits for the end of a gesture.
      if (!state.isInGesture && jigsaw !== this.measured?.jigsaw)
        this.measured = { jigsaw, parts: findWeakParts(jigsaw) };
      const weakParts = jigsaw === this.measured?.jigsaw ? this.measured.parts : [];
      this.painter.paint(picture, weakParts, mode === 'crop' ? undefined : this.arranger);
      if (!state.isInGesture) this.problems.render(weakParts, fault);
    } else if (picture) this.play.render(jigsaw, puzzle, picture, view.size);
    this.fields.render();
    this.notice.show(this.noticeFor(obstacle));
    for (const part of this.editing) part.inert = state.error !== undefined;
    pane.style.cursor = this.input?.cursor ?? '';
    pane.ariaLabel = `Puzzle of ${jigsaw.pieces.length} pieces. ${KEYS[mode]}`;
    pane.ariaBusy = String(!picture && !fault);
    setText(this.keyHelp, KEYS[mode]);
  }

  private noticeFor(obstacle: string | undefined): NoticeContent | undefined {
    const { error, text, puzzle } = this.state;
    if (!text?.trim()) {
      const action = { label: 'Start a Puzzle', run: () => this.post({ type: 'start' }) };
      return { heading: 'This file is empty', detail: '', action };
    }
    if (error) {
      const action = { label: 'Open as Text', run: () => this.post({ type: 'openAsText' }) };
      return { heading: 'This puzzle cannot be read', detail: error, action };
    }
    if (this.mode === 'crop' && puzzle.picture === undefined) {
      const action = { label: 'Choose a Picture…', run: () => this.post({ type: 'choosePicture' }) };
      return { heading: 'There is no picture to crop yet', detail: '', action };
    }
    if (this.mode !== 'play') return undefined;
    if (obstacle) {
      const action = { label: 'Back to Arrange', run: () => this.setMode('arrange') };
      return { heading: 'This puzzle cannot be played yet', detail: obstacle, action };
    }
    const finished = { heading: puzzle.title || 'Finished!', detail: puzzle.message };
    return this.play.player?.game.isSolved ? finished : undefined;
  }
}

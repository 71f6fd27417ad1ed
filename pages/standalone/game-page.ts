import { unpackBoard } from '../../core/jigsaw/game-file';
import type { GameFile } from '../../core/jigsaw/game-file';
import { keyOf, listen } from '../canvas/listen';
import { onceAFrame } from '../canvas/once-a-frame';
import { FITTED } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';
import { element, setText } from '../dom';
import { TICK } from '../game/clock';
import { Game } from '../game/game';
import { GamePainter } from '../game/game-painter';
import type { GameTheme } from '../game/game-painter';
import { Player, randomSeed } from '../game/player';
import type { TableView } from '../game/player';
import type { SavedGame } from '../game/saved-game';
import { creditNodes, helpDialog, newGameDialog } from './dialogs';
import { GameBar } from './game-bar';
import { listenForPinch } from './pinch';
import { ProgressStore } from './progress-store';

const THEME: GameTheme = { 'neighbour-odd': '#1b3037', cut: '#9db4b8', selection: '#ffc861' };
const KEYS = 'N and P choose a piece, the arrow keys move it (farther with Shift), and Enter puts it down.';

/** Joins a game to the window: its pointer, keys and storage. It draws at most once a frame. */
export class GamePage implements TableView {
  size: Size = { width: 0, height: 0 };
  camera = FITTED;
  private readonly player: Player;
  private readonly painter = new GamePainter();
  private readonly store: ProgressStore;
  private readonly bar: GameBar;
  private readonly dialogs: Readonly<Record<'help' | 'newGame', HTMLDialogElement>>;
  private readonly hint = element('p', { className: 'hint' });
  private readonly message = element('p', { className: 'message', dir: 'auto', ariaLive: 'polite' });
  private readonly table = element('div', {
    className: 'table',
    tabIndex: 0,
    role: 'application',
    ariaLabel: `Jigsaw puzzle. ${KEYS}`,
  });
  private readonly requestRender = onceAFrame(() => this.render());
  private stored: SavedGame | undefined;
  private nextTick: number | undefined;

  constructor(
    private readonly file: GameFile,
    private readonly picture: HTMLImageElement,
  ) {
    this.player = new Player(new Game(unpackBoard(file), randomSeed(), this.size), this);
    this.store = new ProgressStore(file.id);
    this.dialogs = {
      help: helpDialog(file.picture, file.credits),
      newGame: newGameDialog((turned) => this.player.restart(randomSeed(), turned)),
    };
    this.bar = new GameBar(this.player, file.title, {
      zoomToFit: () => (this.camera = FITTED),
      askForNewGame: () => this.dialogs.newGame.showModal(),
      showHelp: () => this.dialogs.help.showModal(),
    });
  }

  start(root: HTMLElement): void {
    const { table, bar, painter } = this;
    const credits = this.file.credits.flatMap((credit, i) => [
      i > 0 ? '; ' : 'Fun pieces: ',
      ...creditNodes(credit),
    ]);
    table.append(painter.resting.canvas, painter.inHand.canvas);
    root.append(
      bar.score,
      element('main', {}, element('div', { className: 'pane' }, table), this.message),
      bar.buttons,
      element('footer', {}, this.hint, element('p', { className: 'credits' }, ...credits)),
      ...Object.values(this.dialogs),
    );
    this.resume();
    this.listen(root);
    table.focus();
  }

  private listen(root: HTMLElement): void {
    const { table, player, requestRender: changed } = this;
    listen(table, () => player, changed);
    listenForPinch(table, ({ factor, from, to }) => {
      player.interrupt();
      player.zoom(factor, from);
      this.camera = player.viewport.panned(to.x - from.x, to.y - from.y);
    });
    // A long press would open it.
    table.addEventListener('contextmenu', (event) => event.preventDefault());
    root.addEventListener('click', changed);
    // A button that was clicked keeps the focus, and the game's keys should still work.
    root.addEventListener('keydown', (event) => {
      const isTheirs =
        event.altKey || ['Enter', ' '].includes(event.key) || root.querySelector('dialog[open]');
      if (isTheirs || !player.keyDown(keyOf(event))) return;
      event.preventDefault();
      table.focus();
      changed();
    });
    for (const dialog of Object.values(this.dialogs)) dialog.addEventListener('close', () => table.focus());
    new ResizeObserver(([{ contentRect }]) => {
      this.size = { width: contentRect.width, height: contentRect.height };
      player.interrupt();
      this.render();
      // Unlike <noscript>, this message also stays in a browser too old to get this far.
      root.querySelector('.no-game')?.remove();
    }).observe(table);
    this.store.onChange(() => this.resume());
    // The time is stored only now and with each move.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.store.write(player.save());
    });
  }

  private resume(): void {
    const saved = this.store.read();
    if (saved) this.player.resume(saved);
    this.stored = this.player.save();
    this.requestRender();
  }

  private render(): void {
    const { player } = this;
    if (this.size.width === 0) return;
    player.fitTable();
    clearTimeout(this.nextTick);
    if (player.tick(performance.now())) this.nextTick = window.setTimeout(this.requestRender, TICK);
    if (player.scrollAtEdge()) this.requestRender();
    this.save();
    this.bar.render();
    setText(this.hint, this.hintText());
    setText(this.message, player.game.isSolved ? this.file.message : '');
    document.body.classList.toggle('finished', player.game.isSolved);
    this.table.style.cursor = player.cursor;
    if (!this.painter.paint(player, this.picture, THEME)) this.requestRender();
  }

  private save(): void {
    const game = this.player.save();
    const fields = ['position', 'showsPicture', 'borderFirst'] as const;
    if (fields.some((field) => game[field] !== this.stored?.[field])) this.store.write(game);
    this.stored = game;
  }

  private hintText(): string {
    const { game, history, selected } = this.player;
    const aside = game.groups.length - game.inPlay.length;
    if (game.isSolved) return `Well done! ${game.board.pieces.length} pieces in ${history.clock.text}.`;
    if (selected) return `Arrows move it${game.startsTurned ? ', R turns it' : ''}, Enter puts it down.`;
    if (!this.store.isWorking) return 'This browser cannot keep your progress.';
    if (aside > 0) return `${aside} inner ${aside === 1 ? 'piece waits' : 'pieces wait'} for the border.`;
    if (game.joinsMade > 0) return '';
    return game.startsTurned ? 'Drag a piece to move it, and tap to turn it.' : 'Drag the pieces together.';
  }
}

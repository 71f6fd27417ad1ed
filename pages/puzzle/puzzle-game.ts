import type { Jigsaw } from '../../core/jigsaw/jigsaw';
import type { PuzzleFile } from '../../core/jigsaw/puzzle-file';
import type { Picture } from '../canvas/layer';
import { rememberLast } from '../canvas/remember-last';
import { FITTED } from '../canvas/viewport';
import type { Size } from '../canvas/viewport';
import { contextOf, element } from '../dom';
import { TICK } from '../game/clock';
import { Game } from '../game/game';
import { GamePainter } from '../game/game-painter';
import type { GameTheme } from '../game/game-painter';
import { Player, randomSeed } from '../game/player';
import type { TableView } from '../game/player';
import { fingerprintOf, isSavedGame } from '../game/saved-game';
import { croppedPart } from './cropper';
import type { FromPuzzlePage } from './messages';

/** Grey and translucent, so that they suit any theme. */
const THEME: GameTheme = { 'neighbour-odd': 'rgb(128 128 128 / 0.2)', cut: '#888', selection: '#1a85ff' };
/** In pixels: what the finished picture leaves free for the message. */
const MESSAGE_HEIGHT = 90;
/** In seconds: how much of the time may be lost when the tab is closed. */
const SAVED_TIME_STEP = 5;

/** The game of the puzzle on screen. The host keeps one for each cut, so undoing an edit brings its game back. */
export class PuzzleGame implements TableView {
  size: Size = { width: 0, height: 0 };
  camera = FITTED;
  /** Undefined until the host has said whether it has a game of this cut. */
  player: Player | undefined;
  private readonly painter = new GamePainter();
  readonly canvases = [this.painter.resting.canvas, this.painter.inHand.canvas];
  private wanted: { readonly key: string; readonly jigsaw: Jigsaw } | undefined;
  private nextTick: number | undefined;
  private readonly fingerprintOf = rememberLast(fingerprintOf);
  private readonly cropped = rememberLast(croppedPicture);
  private readonly saveIfChanged = rememberLast<[Player, ...unknown[]], undefined>((player) => {
    const game = player.save();
    // A table that was only looked at must not push older games out of the store.
    if (this.wanted && (game.seconds !== null || game.replaced))
      this.post({ type: 'saveGame', key: this.wanted.key, game });
    return undefined;
  });

  constructor(
    private readonly post: (message: FromPuzzlePage) => void,
    private readonly requestRender: () => void,
  ) {}

  /** The next `render` asks the host again, since another tab may have played on. */
  stop(): void {
    this.wanted = this.player = undefined;
  }

  takeGame(key: string, saved: unknown): void {
    if (key !== this.wanted?.key) return;
    const { jigsaw } = this.wanted;
    const board = { ...jigsaw, cornerRadius: jigsaw.puzzle.cornerRadius };
    this.player = new Player(new Game(board, randomSeed(), this.size), this, MESSAGE_HEIGHT);
    this.camera = FITTED;
    if (isSavedGame(saved)) this.player.resume(saved);
  }

  render(jigsaw: Jigsaw, puzzle: PuzzleFile, picture: Picture, size: Size): void {
    this.size = size;
    const key = `${this.fingerprintOf(jigsaw)} ${picture.width}x${picture.height}`;
    if (key !== this.wanted?.key) {
      [this.wanted, this.player] = [{ key, jigsaw }, undefined];
      this.post({ type: 'loadGame', key });
    }
    const { player } = this;
    if (!player) return;
    player.fitTable();
    clearTimeout(this.nextTick);
    if (player.tick(performance.now())) this.nextTick = window.setTimeout(this.requestRender, TICK);
    if (player.scrollAtEdge()) this.requestRender();
    if (!this.painter.paint(player, this.cropped(picture, puzzle), THEME)) this.requestRender();
    const time = Math.floor((player.history.clock.seconds ?? 0) / SAVED_TIME_STEP);
    this.saveIfChanged(player, player.history.value, player.showsPicture, player.game.borderFirst, time);
  }
}

function croppedPicture(picture: Picture, puzzle: PuzzleFile): Picture {
  const { left, top, right, bottom } = croppedPart(picture, puzzle);
  const canvas = element('canvas', { width: Math.ceil(right - left), height: Math.ceil(bottom - top) });
  contextOf(canvas).drawImage(
    picture,
    left,
    top,
    right - left,
    bottom - top,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return canvas;
}

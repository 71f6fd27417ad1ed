import type { KeyPress, Pointer } from '../../canvas/input';
import type { Picture } from '../../canvas/layer';
import { TICK } from '../../game/clock';
import { GamePainter } from '../../game/game-painter';
import type { Player } from '../../game/player';
import type { Control } from '../model/control';
import { ARROW_KEYS } from '../model/keys';
import type { KeyBinding } from '../model/keys';
import type { Stage } from '../model/stage';
import type { DragHandler, Painter, PromptCard } from '../model/interaction';
import type { Mode, ModeHost } from '../model/mode';
import { Play } from './play';
import { playControls } from './play-controls';

const KEYS = 'N and P select a piece, the arrow keys move it (farther with Shift), and Enter puts it down.';

/** Puts the puzzle together. It shows no hint over the table, where one would cover a piece. */
export class PlayMode implements Mode {
  readonly label = 'Play';
  readonly description = {
    pane: `Jigsaw puzzle. ${KEYS}`,
    picture: 'A game of the puzzle.',
    omittedFromExport: 'the game in progress',
  };
  readonly hint = '';
  readonly controls: readonly Control[] = playControls(() => this.player);
  readonly draft = this;
  readonly play: Play;
  private gamePainter: GamePainter | undefined;
  private readonly forward = (key: KeyPress): void => void this.player?.keyDown(key);

  readonly keys: readonly KeyBinding[] = [
    { does: 'Select a piece', how: 'N and P', keys: ['n', 'p'], run: this.forward },
    { does: 'Move it', how: 'Drag, or the arrow keys', keys: ARROW_KEYS, run: this.forward },
    { does: 'Turn it, if pieces start turned', how: 'Click, or R', keys: ['r'], run: this.forward },
    { does: 'Put it down', how: 'Enter', keys: ['Enter', ' '], run: this.forward },
    {
      does: 'Put it back',
      how: 'Esc',
      keys: ['Escape'],
      when: () => this.player?.selected !== undefined,
      run: this.forward,
    },
  ];

  private readonly finished: PromptCard = {
    text: 'Finished! Every piece is in its place.',
    controls: [{ kind: 'button', label: 'Play again', primary: true, run: () => this.player?.restart() }],
  };

  constructor(
    private readonly host: ModeHost,
    private readonly picture: () => Picture,
  ) {
    this.play = new Play(host);
  }

  get isAvailable(): boolean {
    return this.host.settings.view === 'puzzle' && (this.player ?? this.play.puzzle) !== undefined;
  }

  get prompt(): PromptCard | undefined {
    return this.player?.game.isSolved ? this.finished : undefined;
  }

  private get player(): Player | undefined {
    return this.play.player;
  }

  stage(view: Stage): Stage {
    this.play.follow();
    this.player?.fitTable();
    return { ...view, scene: undefined, frame: this.player?.viewport.frame ?? view.frame };
  }

  press(pointer: Pointer): DragHandler | undefined {
    const { player } = this;
    if (!player) return undefined;
    player.press(pointer);
    const release = (): void => player.release();
    return {
      slack: 0,
      move: (moved) => player.move(moved),
      click: release,
      drop: release,
      cancel: () => player.interrupt(),
    };
  }

  hover(pointer: Pointer | undefined): void {
    this.player?.move(pointer);
  }

  cursor(): string {
    return this.player?.cursor ?? 'default';
  }

  paint(painter: Painter): void {
    const { player } = this;
    if (!player) return;
    this.gamePainter ??= new GamePainter();
    painter.showLayers(this.gamePainter.resting, this.gamePainter.inHand);
    if (player.scrollAtEdge()) painter.requestFrame();
    if (!this.gamePainter.paint(player, this.picture(), painter.theme)) painter.requestFrame();
    if (player.tick(performance.now())) painter.requestFrame(TICK);
  }

  step(direction: 'undo' | 'redo'): boolean {
    this.player?.[direction]();
    return true;
  }
}

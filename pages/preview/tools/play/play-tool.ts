import type { KeyPress, Pointer } from '../../../canvas/input';
import type { Size } from '../../../canvas/viewport';
import { GamePainter } from '../../../game/game-painter';
import type { Control } from '../../model/control';
import { ARROW_KEYS } from '../../model/keys';
import type { KeyBinding } from '../../model/keys';
import type { Stage } from '../../model/stage';
import type { DragHandler, Painter, Tool, ToolHost } from '../../model/tool';
import { Play } from './play';

const GREATEST_SEED = 9999;
const KEYS = 'N and P select a piece, the arrow keys move it (farther with Shift), and Enter puts it down.';

/** Puts the puzzle together. It only ever reads the outline, so playing edits nothing. */
export class PlayTool implements Tool {
  readonly id = 'play';
  readonly button = { place: 'puzzle', label: 'Stop' } as const;
  readonly label = 'Play';
  readonly description = { pane: `Jigsaw puzzle. ${KEYS}`, picture: 'A game of the puzzle.' };
  readonly omittedFromExport = 'the game in progress';
  readonly clickSlack = 0;
  private readonly play: Play;
  private gamePainter: GamePainter | undefined;
  /** The pane's size that the pieces were scattered for, until the first of them is touched. */
  private scatteredFor: Size | undefined;
  private readonly forward = (key: KeyPress): void => {
    this.scatteredFor = undefined;
    this.play.player?.keyDown(key);
  };

  readonly keys: readonly KeyBinding[] = [
    { does: 'Select a piece', how: 'N and P', keys: ['n', 'p'], run: this.forward },
    { does: 'Move it', how: 'Drag, or the arrow keys', keys: ARROW_KEYS, run: this.forward },
    { does: 'Put it down', how: 'Enter', keys: ['Enter', ' '], run: this.forward },
    { does: 'Put it back', how: 'Esc', keys: ['Escape'], run: this.forward },
  ];

  readonly controls: readonly Control[] = [
    { kind: 'button', label: 'Scatter', run: () => this.start() },
    {
      kind: 'number',
      label: 'Seed',
      title: 'The same seed scatters the same way',
      min: 0,
      max: GREATEST_SEED,
      get: () => this.play.player?.game.seed ?? 0,
      set: (seed) => this.start(seed),
    },
    { kind: 'status', text: () => this.progress },
  ];

  private readonly finished: Tool['prompt'] = {
    text: 'Finished! Every piece is in its place.',
    controls: [{ kind: 'button', label: 'Play again', primary: true, run: () => this.start() }],
  };

  constructor(private readonly host: ToolHost) {
    this.play = new Play(host);
  }

  get isAvailable(): boolean {
    return this.host.settings.view === 'puzzle' && (this.play.player ?? this.play.puzzle) !== undefined;
  }

  get prompt(): Tool['prompt'] {
    return this.play.player?.game.isSolved ? this.finished : undefined;
  }

  enter(): void {
    if (!this.play.player) this.start();
  }

  stage(view: Stage): Stage {
    this.play.follow();
    if (!this.play.player) this.start();
    // The tool's own controls take a row from the pane, and the table should have the shape that is left.
    else if (this.scatteredFor && this.scatteredFor !== this.host.size)
      this.start(this.play.player.game.seed);
    return { ...view, scene: undefined, frame: this.play.player?.viewport.frame ?? view.frame };
  }

  press(pointer: Pointer): DragHandler | undefined {
    const { player } = this.play;
    if (!player) return undefined;
    this.scatteredFor = undefined;
    player.press(pointer);
    const release = (): void => player.release();
    return {
      move: (moved) => player.move(moved),
      click: release,
      drop: release,
      cancel: () => player.interrupt(),
    };
  }

  hover(pointer: Pointer | undefined): void {
    this.play.player?.move(pointer);
  }

  cursor(): string {
    return this.play.player?.cursor ?? 'default';
  }

  paint(painter: Painter): void {
    if (!this.play.player) return;
    this.gamePainter ??= new GamePainter();
    painter.showLayers(this.gamePainter.resting, this.gamePainter.inHand);
    this.gamePainter.paint(this.play.player, painter.puzzlePicture(), painter.theme);
  }

  private get progress(): string {
    const game = this.play.player?.game;
    if (!game) return '';
    return game.isSolved ? 'Finished!' : `${game.joinsMade} of ${game.joinsNeeded} joins`;
  }

  private start(seed = Math.floor(Math.random() * (GREATEST_SEED + 1))): void {
    this.scatteredFor = this.host.size;
    this.play.start(seed);
  }
}

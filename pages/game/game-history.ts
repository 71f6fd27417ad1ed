import { UndoHistory } from '../canvas/undo-history';
import type { Size } from '../canvas/viewport';
import { Clock } from './clock';
import type { Game } from './game';
import type { GamePosition, GameProgress } from './saved-game';

interface GameStep {
  readonly position: GamePosition;
  /** Shared by the steps of one game, so that undoing a move does not turn it back. */
  readonly clock: Clock;
  /** The game that Scatter replaced, until the first join. */
  readonly replaced?: GameProgress;
}

/** A game's moves and its time. Starting again is a step like any other, so it can be undone. */
export class GameHistory extends UndoHistory<GameStep> {
  constructor(
    private readonly game: Game,
    seconds: number | null = null,
    replaced?: GameProgress,
  ) {
    const step = { position: game.position, clock: new Clock(seconds), replaced };
    super(replaced ? { position: replaced.position, clock: new Clock(replaced.seconds) } : step);
    if (replaced) this.push(step);
  }

  get progress(): GameProgress {
    return { position: this.value.position, seconds: this.clock.seconds };
  }

  get clock(): Clock {
    return this.value.clock;
  }

  get isBegun(): boolean {
    return this.clock.seconds !== null;
  }

  recordMove(): void {
    const replaced = this.game.joinsMade === 0 ? this.value.replaced : undefined;
    this.push({ position: this.game.position, clock: this.clock, replaced });
  }

  /** A game in which nothing was moved is not worth a step. */
  restart(seed: number, pane: Size, startsTurned: boolean): void {
    this.game.scatter(seed, pane, startsTurned);
    const replaced = this.value.replaced ?? (this.isBegun ? this.progress : undefined);
    const step = { position: this.game.position, clock: new Clock(), replaced };
    if (this.isBegun) this.push(step);
    else this.value = step;
  }

  override undo(): void {
    super.undo();
    this.game.position = this.value.position;
  }

  override redo(): void {
    super.redo();
    this.game.position = this.value.position;
  }
}

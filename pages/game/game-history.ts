import { UndoHistory } from '../canvas/undo-history';
import type { Size } from '../canvas/viewport';
import { Clock } from './clock';
import type { Game } from './game';
import type { GamePosition } from './saved-game';

interface GameStep {
  readonly position: GamePosition;
  /** Shared by the steps of one game, so that undoing a move does not turn it back. */
  readonly clock: Clock;
}

/** A game's moves and its time. Starting again is a step like any other, so a slip loses no game. */
export class GameHistory extends UndoHistory<GameStep> {
  constructor(
    private readonly game: Game,
    seconds: number | null = null,
  ) {
    super({ position: game.position, clock: new Clock(seconds) });
  }

  get clock(): Clock {
    return this.value.clock;
  }

  get isBegun(): boolean {
    return this.clock.seconds !== null;
  }

  recordMove(): void {
    this.push({ position: this.game.position, clock: this.clock });
  }

  /** A game in which nothing was moved is not worth a step. */
  restart(seed: number, shape: Size, startsTurned: boolean): void {
    this.game.scatter(seed, shape, startsTurned);
    const step = { position: this.game.position, clock: new Clock() };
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

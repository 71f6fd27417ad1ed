import type { Scene } from '../../../core/puzzle/scene';
import type { Session } from '../model/session';
import { FITTED } from '../model/viewport';
import { Game } from './game';
import { Player } from './player';

/** Whether a game is on, and which. It only ever reads the session's outline, so playing edits nothing. */
export class Play {
  player: Player | undefined;

  constructor(private readonly session: Pick<Session, 'stage' | 'settings' | 'pen' | 'size' | 'camera'>) {}

  /** The puzzle that a new game would be of. */
  get puzzle(): Scene | undefined {
    const { scene } = this.session.stage;
    return scene?.view === 'puzzle' ? scene : undefined;
  }

  start(seed: number, shape = this.session.size): void {
    const { puzzle, session } = this;
    if (!puzzle) return;
    session.camera = FITTED;
    this.player = new Player(new Game(puzzle, seed, shape), session);
  }

  stop(): void {
    this.session.camera = FITTED;
    this.player = undefined;
  }

  /** Another shape or grid starts the game anew, and another view ends it. A typo or a new title does neither. */
  follow(): void {
    const { player, puzzle, session } = this;
    if (!player) return;
    if (session.pen || session.settings.view !== 'puzzle') this.stop();
    else if (puzzle && !isSameCut(puzzle, player.game.scene)) this.start(player.game.seed);
  }
}

function isSameCut(a: Scene, b: Scene): boolean {
  if (a === b) return true;
  if (a.width !== b.width || a.height !== b.height) return false;
  return a.pieces.every(({ points }, index) => {
    const other = b.pieces[index].points;
    return points.length === other.length && points.every((value, i) => value === other[i]);
  });
}

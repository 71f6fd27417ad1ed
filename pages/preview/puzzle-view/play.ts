import type { Scene } from '../../../core/puzzle/scene';
import { FITTED } from '../../canvas/viewport';
import { Game } from '../../game/game';
import { Player, randomSeed } from '../../game/player';
import { fingerprintOf, isSavedGame } from '../../game/saved-game';
import type { SavedGame } from '../../game/saved-game';
import type { ModeHost } from '../model/mode';

/** In pixels. */
const PROMPT_HEIGHT = 56;

/** Which game goes with the puzzle on screen. It only ever reads the outline, so playing edits nothing. */
export class Play {
  player: Player | undefined;
  private followed: Scene | undefined;
  /** The last game that was begun on another cut, or before a reload. It goes on when that cut is back. */
  private suspended: SavedGame | undefined;

  constructor(private readonly host: Pick<ModeHost, 'viewStage' | 'size' | 'camera'>) {}

  /** The puzzle that a new game would be of. */
  get puzzle(): Scene | undefined {
    const { scene } = this.host.viewStage;
    return scene?.view === 'puzzle' ? scene : undefined;
  }

  /** Another shape or grid has another game. A typo, a new title or another view does not. */
  follow(): void {
    const { puzzle, player: old, host } = this;
    if (!puzzle || puzzle === this.followed) return;
    this.followed = puzzle;
    const cut = fingerprintOf(puzzle);
    if (cut === old?.game.cut) return;

    const last = old?.save();
    const resumed = this.suspended?.cut === cut ? this.suspended : undefined;
    if (old?.history.isBegun) this.suspended = last;
    else if (resumed) this.suspended = undefined;
    if (old) host.camera = FITTED;
    this.player = new Player(new Game(puzzle, randomSeed(), host.size), host, PROMPT_HEIGHT);
    const saved = resumed ?? last ?? this.suspended;
    if (saved) this.player.resume(saved);
  }

  save(): SavedGame | undefined {
    const { player, suspended } = this;
    return player?.history.isBegun ? player.save() : (suspended ?? player?.save());
  }

  restore(stored: unknown): void {
    if (isSavedGame(stored)) this.suspended = stored;
  }
}

import type { Scene } from '../../../../core/puzzle/scene';
import type { ToolHost } from '../../model/tool';
import { FITTED } from '../../../canvas/viewport';
import { Game } from '../../../game/game';
import { Player } from '../../../game/player';

/** Whether a game is on, and which. It only ever reads the outline, so playing edits nothing. */
export class Play {
  player: Player | undefined;

  constructor(private readonly host: Pick<ToolHost, 'viewStage' | 'size' | 'camera'>) {}

  /** The puzzle that a new game would be of. */
  get puzzle(): Scene | undefined {
    const { scene } = this.host.viewStage;
    return scene?.view === 'puzzle' ? scene : undefined;
  }

  start(seed: number): void {
    const { puzzle, host } = this;
    if (!puzzle) return;
    host.camera = FITTED;
    this.player = new Player(new Game(puzzle, seed, host.size), host);
  }

  /** Another shape or grid starts the game anew. A typo, a new title or another view does not. */
  follow(): void {
    const { player, puzzle } = this;
    if (player && puzzle && !isSameCut(puzzle, player.game.scene)) this.start(player.game.seed);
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

import { isSavedGame } from '../game/saved-game';
import type { SavedGame } from '../game/saved-game';

/** One puzzle's progress, in the browser's storage. That may be shut off, or full, and the game must go on. */
export class ProgressStore {
  isWorking = true;
  private readonly key: string;

  constructor(puzzleId: string) {
    this.key = `jigwin:${puzzleId}`;
  }

  read(): SavedGame | undefined {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(this.key) ?? 'null');
      return isSavedGame(stored) ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  write(game: SavedGame): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(game));
      this.isWorking = true;
    } catch {
      this.isWorking = false;
    }
  }

  /** The same puzzle is open in another tab, and was played there. */
  onChange(listener: () => void): void {
    addEventListener('storage', ({ key }) => {
      if (key === this.key) listener();
    });
  }
}

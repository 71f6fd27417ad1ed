import type * as vscode from 'vscode';

const INDEX = 'games';
const MOST_GAMES = 20;

/** The games played last in puzzle editors. They are kept by cut, so they outlast a tab and a file's name. */
export class SavedGames {
  constructor(private readonly storage: vscode.Memento) {}

  get(key: string): unknown {
    return this.storage.get(`game ${key}`);
  }

  async set(key: string, game: unknown): Promise<void> {
    const keys = [key, ...this.storage.get<string[]>(INDEX, []).filter((other) => other !== key)];
    await Promise.all([
      ...keys.splice(MOST_GAMES).map((old) => this.storage.update(`game ${old}`, undefined)),
      this.storage.update(INDEX, keys),
      this.storage.update(`game ${key}`, game),
    ]);
  }
}

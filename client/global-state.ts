import type * as vscode from 'vscode';

/**
 * The editor sends each write of the global state back, and that echo undoes any change made in the meantime. So
 * changes wait here until the write before them is done.
 */
export function withOrderedWrites(state: vscode.Memento): vscode.Memento {
  const waiting = new Map<string, unknown>();
  let lastWrite = Promise.resolve();
  const valueOf = (key: string): unknown => (waiting.has(key) ? waiting.get(key) : state.get(key));

  async function write(): Promise<void> {
    const changes = [...waiting];
    await Promise.all(changes.map(([key, value]) => state.update(key, value)));
    for (const [key, value] of changes) if (waiting.get(key) === value) waiting.delete(key);
  }

  return {
    keys: () =>
      [...new Set([...state.keys(), ...waiting.keys()])].filter((key) => valueOf(key) !== undefined),
    get: (key: string, fallback?: unknown) => valueOf(key) ?? fallback,
    update(key, value) {
      waiting.set(key, value);
      return (lastWrite = lastWrite.then(write, write));
    },
  };
}

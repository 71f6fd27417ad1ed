const MOST_STEPS = 200;

/** A value with undo and redo, for work that is not in the text. */
export class UndoHistory<Value> {
  private past: Value[] = [];
  private future: Value[] = [];

  constructor(public value: Value) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** What an undo would bring back. */
  get previous(): Value | undefined {
    return this.past.at(-1);
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** One undo step. */
  push(value: Value): void {
    this.past.push(this.value);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
    this.value = value;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Value[], to: Value[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.value);
    this.value = value;
  }
}

/** A value with undo and redo, for a tool's work that is not in the text yet. */
export class UndoHistory<Value> {
  private past: Value[] = [];
  private future: Value[] = [];

  constructor(public value: Value) {}

  /** One undo step. */
  push(value: Value): void {
    this.past.push(this.value);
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

/** The last result of one step, which is done again only if an input is no longer the very same. */
export class Memo<Result> {
  private last?: { readonly inputs: readonly unknown[]; readonly result: Result };

  get(inputs: readonly unknown[], compute: () => Result): Result {
    if (this.last?.inputs.every((input, i) => input === inputs[i])) return this.last.result;
    this.last = { inputs, result: compute() };
    return this.last.result;
  }
}

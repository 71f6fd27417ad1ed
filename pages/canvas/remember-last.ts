/** Computes anew only when an argument is not the very one of the call before. */
export function rememberLast<Arguments extends readonly unknown[], Result>(
  compute: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  let last: { readonly values: Arguments; readonly result: Result } | undefined;
  return (...values) => {
    if (
      last?.values.length !== values.length ||
      !last.values.every((value, index) => Object.is(value, values[index]))
    ) {
      last = { values, result: compute(...values) };
    }
    return last.result;
  };
}

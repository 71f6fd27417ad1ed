/** Has `work` run, but never twice at once. Calls that come during a run share one more. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting: Promise<void> | undefined;
  const start = (): Promise<void> => {
    waiting = undefined;
    return work();
  };
  return () => (waiting ??= last = last.then(start, start));
}

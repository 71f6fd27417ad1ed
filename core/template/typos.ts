/** Whether the two are equal but for one character added, dropped, replaced or swapped with its neighbour. */
export function isWithinOneTypo(written: string, meant: string): boolean {
  let at = 0;
  while (at < meant.length && written[at] === meant[at]) at++;
  const matchAfter = (inWritten: number, inMeant: number): boolean =>
    written.slice(at + inWritten) === meant.slice(at + inMeant);
  const isSwapped = written[at] === meant[at + 1] && written[at + 1] === meant[at] && matchAfter(2, 2);
  return matchAfter(1, 0) || matchAfter(0, 1) || matchAfter(1, 1) || isSwapped;
}

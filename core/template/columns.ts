/** One absurdly long number must not push every other row across the page. */
const WIDEST_CELL = 32;

/** Lines rows up on their decimal points. The padding follows the commas, so a row starts with its id. */
export class ColumnAligner {
  /** For each column after the id: the most characters from the previous column's point to its own. */
  private readonly pitches: number[] = [];

  measure(cells: readonly string[]): void {
    for (let i = 1; i < cells.length; i++) {
      const pitch = pitchOf(cells[i - 1], cells[i], i);
      if (pitch <= WIDEST_CELL) this.pitches[i] = Math.max(this.pitches[i] ?? 0, pitch);
    }
  }

  /** The comma and blanks that go before the cell. */
  gapBefore(cells: readonly string[], column: number): string {
    const padding = (this.pitches[column] ?? 0) - pitchOf(cells[column - 1], cells[column], column);
    return ', ' + ' '.repeat(Math.max(0, padding));
  }

  join(cells: readonly string[]): string {
    return cells.map((cell, column) => (column ? this.gapBefore(cells, column) : '') + cell).join('');
  }
}

function pitchOf(previous: string, cell: string, column: number): number {
  return previous.length - (column === 1 ? 0 : wholeLength(previous)) + wholeLength(cell);
}

function wholeLength(number: string): number {
  const point = number.indexOf('.');
  return point < 0 ? number.length : point;
}

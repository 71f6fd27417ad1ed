/** Between vertices and the lines that their rows stand on. `lines` holds each row's line, ascending. */

export interface LineSpan {
  readonly first: number;
  readonly last: number;
}

/** The vertices whose rows stand on any of the lines, ascending. */
export function verticesOn(lines: readonly number[], spans: readonly LineSpan[]): number[] {
  const vertices: number[] = [];
  let vertex = 0;
  for (const { first, last } of spans.toSorted((a, b) => a.first - b.first)) {
    for (; vertex < lines.length && lines[vertex] <= last; vertex++) {
      if (lines[vertex] >= first) vertices.push(vertex);
    }
  }
  return vertices;
}

/** One span for each run of consecutive vertices. */
export function spansOf(lines: readonly number[], vertices: readonly number[]): LineSpan[] {
  const sorted = vertices.toSorted((a, b) => a - b);
  const spans: LineSpan[] = [];
  let start = 0;
  sorted.forEach((vertex, index) => {
    if (sorted[index + 1] === vertex + 1) return;
    spans.push({ first: lines[sorted[start]], last: lines[vertex] });
    start = index + 1;
  });
  return spans;
}

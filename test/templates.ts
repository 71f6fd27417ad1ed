/** Texts to start a test from, and plain ways to say what came of them. */
import { checkText } from '../core/check/check';
import { vertexCount } from '../core/geometry/polygon';
import { roundTo } from '../core/template/number';
import { SIGNATURE, writeTemplate } from '../core/template/write';

export const HEAD = [SIGNATURE, 'Title: Sample', 'Corners: 1,3,4,6'];
export const ROWS = [
  '1, 0.0, 0.0',
  '2, 0.5, -0.25',
  '3, 1.0, 0.0',
  '4, 1.0, 1.0',
  '5, 0.5, 0.75',
  '6, 0.0, 1.0',
];
export const POINTS = [0, 0, 0.5, -0.25, 1, 0, 1, 1, 0.5, 0.75, 0, 1];

export const textOf = (lines, lineBreak = '\n') => lines.map((line) => line + lineBreak).join('');

/** A clean template of nine lines, with some replaced by their number: by null, one line or several. */
export function sample(replacements = {}, lineBreak = '\n') {
  const lines = [...HEAD, ...ROWS].flatMap((line, index) =>
    index + 1 in replacements ? (replacements[index + 1] ?? []) : line,
  );
  return textOf(lines, lineBreak);
}

export const withRows = (rows, corners = '1,3,4,6') =>
  textOf([...HEAD.slice(0, 2), `Corners: ${corners}`, ...rows]);

/** Each problem as its code, its line and the text that it marks. */
export function problemsIn(text, levels = {}) {
  const { template, problems } = checkText(text, levels);
  return problems.map(
    ({ code, span }) =>
      `${code} ${template.lines.lineAt(span.start) + 1}: ${text.slice(span.start, span.end)}`,
  );
}

/** A template of the outline, to six decimals, with its diagonal extremes as corners. */
export function templateOf(outline, lineBreak = '\r\n') {
  const points = outline.map((value) => roundTo(value, 6));
  const extreme = (dx, dy) => {
    let best = 0;
    const reach = (vertex) => dx * points[2 * vertex] + dy * points[2 * vertex + 1];
    for (let vertex = 1; vertex < vertexCount(points); vertex++)
      if (reach(vertex) > reach(best)) best = vertex;
    return best;
  };
  const corners = [extreme(-1, -1), extreme(1, -1), extreme(1, 1), extreme(-1, 1)];
  return writeTemplate({ title: 'Sample', points, corners }, lineBreak);
}

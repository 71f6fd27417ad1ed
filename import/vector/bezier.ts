/** One step of a path: its letter, then its control points and its end, in absolute coordinates. */
export type PathStep = readonly [command: 'M' | 'L' | 'Q' | 'C' | 'Z', ...coordinates: number[]];

const MOST_SEGMENTS = 200;

/** Each subpath as x0, y0, x1, y1…, straying from its curves by no more than the tolerance. A closed one ends where it starts. */
export function flattenPath(steps: readonly PathStep[], tolerance: number): number[][] {
  const lines: number[][] = [];
  for (const [command, ...coordinates] of steps) {
    const line = lines.at(-1);
    if (command === 'M' || !line) lines.push(coordinates);
    else if (command === 'L') line.push(...coordinates);
    else if (command === 'Z') line.push(line[0], line[1]);
    else line.push(...flattenBezier([...line.slice(-2), ...coordinates], tolerance));
  }
  return lines;
}

/** The points after the first. */
function flattenBezier(controls: readonly number[], tolerance: number): number[] {
  let bend = 0;
  for (let i = 0; i + 5 < controls.length; i += 2) {
    const [x, y] = [i, i + 1].map((at) => controls[at] - 2 * controls[at + 2] + controls[at + 4]);
    bend = Math.max(bend, Math.hypot(x, y));
  }
  const segments = Math.min(MOST_SEGMENTS, Math.ceil(Math.sqrt((0.75 * bend) / tolerance)) || 1);
  return Array.from({ length: segments }, (_, step) => pointOnBezier(controls, (step + 1) / segments)).flat();
}

/** De Casteljau's construction. */
function pointOnBezier(controls: readonly number[], t: number): readonly number[] {
  if (controls.length <= 2) return controls;
  return pointOnBezier(
    controls.slice(2).map((next, i) => (1 - t) * controls[i] + t * next),
    t,
  );
}

/** Thin parts by brute force, which shares no code with the search that the checker uses. */
import { buildScene } from '../core/puzzle/scene';
import { pairs } from './oracle';

/** How far apart the samples lie, and so how much too wide a part may be measured. In cells. */
export const SAMPLING = 0.004;

/** The least distance between two samples of the ring that are 0.3 apart along it both ways. */
export function narrowestBySampling(ring) {
  const corners = pairs(ring);
  const [xs, ys, places] = [[], [], []];
  let length = 0;
  corners.forEach(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const edge = Math.hypot(toX - x, toY - y);
    const steps = Math.ceil(edge / SAMPLING);
    for (let step = 0; step < steps; step++) {
      xs.push(x + ((toX - x) * step) / steps);
      ys.push(y + ((toY - y) * step) / steps);
      places.push(length + (edge * step) / steps);
    }
    length += edge;
  });
  let least = Infinity;
  for (let a = 0; a < xs.length; a++) {
    for (let b = a + 1; b < xs.length && places[b] - places[a] <= length - 0.3; b++) {
      const [dx, dy] = [xs[a] - xs[b], ys[a] - ys[b]];
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (places[b] - places[a] >= 0.3) least = Math.min(least, distance);
      // The next samples cannot come closer faster than the ring runs.
      if (distance > least) b += Math.floor((distance - least) / SAMPLING);
    }
  }
  return least;
}

/** The narrowest part of the piece itself, and of all nine pieces. */
export function narrowestOnBoard({ points, corners }) {
  const { pieces } = buildScene({ points, corners }, { view: 'neighbours' });
  const widths = pieces.map((piece) => narrowestBySampling(piece.points));
  return { own: widths[4], all: Math.min(...widths) };
}

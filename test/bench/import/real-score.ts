/** Compares an outline with a reference. A ring is a list of [x, y]. It shares no code with the tracer. */

const LEAST_IOU = 0.85;
/** A share of the reference's longer side. */
const MOST_DISTANCE = 0.06;
/** Areas are counted on a grid with this many cells along its longer side. */
const GRID = 600;

export function boundsOf(ring) {
  const [xs, ys] = [0, 1].map((axis) => ring.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** The ring, moved and scaled evenly so that its bounding box begins where the other's does and is as long. */
export function fittedTo(other, ring) {
  const [from, to] = [ring, other].map(boundsOf);
  const scale = Math.max(to.width, to.height) / Math.max(from.width, from.height);
  return ring.map(([x, y]) => [to.left + scale * (x - from.left), to.top + scale * (y - from.top)]);
}

/** Whether the outline is right, by which figures, and the click that a user would make next. */
export function compare(outline, reference) {
  const { left, top, width, height } = boundsOf([...outline, ...reference]);
  const cell = Math.max(width, height) / (GRID - 4);
  const [found, wanted] = [outline, reference].map((ring) =>
    maskOf(ring.map(([x, y]) => [2 + (x - left) / cell, 2 + (y - top) / cell])),
  );
  let [both, either] = [0, 0];
  for (let i = 0; i < found.length; i++) {
    both += found[i] & wanted[i];
    either += found[i] | wanted[i];
  }
  const size = Math.max(boundsOf(reference).width, boundsOf(reference).height);
  const step = size / GRID;
  const distance = Math.max(farthest(outline, reference, step), farthest(reference, outline, step)) / size;
  const iou = both / either;
  const nextClick = () => {
    const missed = deepest(wanted.map((value, i) => value & (1 - found[i])));
    const surplus = deepest(found.map((value, i) => value & (1 - wanted[i])));
    const { pixel } = missed.depth >= surplus.depth ? missed : surplus;
    return {
      kind: missed.depth >= surplus.depth ? 'keep' : 'drop',
      point: { x: left + ((pixel % GRID) - 1.5) * cell, y: top + (Math.floor(pixel / GRID) - 1.5) * cell },
    };
  };
  return { iou, distance, isRight: iou >= LEAST_IOU && distance <= MOST_DISTANCE, nextClick };
}

const edgesOf = (ring) => ring.map((point, i) => [...ring.at(i - 1), ...point]);

function maskOf(ring) {
  const mask = new Uint8Array(GRID * GRID);
  const edges = edgesOf(ring);
  for (let row = 0; row < GRID; row++) {
    const y = row + 0.5;
    const crossings = edges
      .filter(([, y1, , y2]) => y1 <= y !== y2 <= y)
      .map(([x1, y1, x2, y2]) => Math.round(x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)))
      .sort((a, b) => a - b);
    for (let i = 0; i < crossings.length; i += 2)
      mask.fill(1, row * GRID + crossings[i], row * GRID + crossings[i + 1]);
  }
  return mask;
}

/** How far a point on the first ring lies from the second at most. */
function farthest(ring, other, step) {
  const edges = edgesOf(other);
  let most = 0;
  for (const [x1, y1, x2, y2] of edgesOf(ring)) {
    const count = Math.ceil(Math.hypot(x2 - x1, y2 - y1) / step);
    for (let i = 0; i < count; i++) {
      const [x, y] = [x1 + ((x2 - x1) * i) / count, y1 + ((y2 - y1) * i) / count];
      most = Math.max(
        most,
        edges.reduce((least, edge) => Math.min(least, squaredDistance(x, y, edge)), Infinity),
      );
    }
  }
  return Math.sqrt(most);
}

function squaredDistance(x, y, edge) {
  const dx = edge[2] - edge[0];
  const dy = edge[3] - edge[1];
  const along = Math.max(
    0,
    Math.min(1, ((x - edge[0]) * dx + (y - edge[1]) * dy) / (dx * dx + dy * dy || 1)),
  );
  return (x - edge[0] - along * dx) ** 2 + (y - edge[1] - along * dy) ** 2;
}

/** By a chamfer distance transform. The mask has a blank margin. */
function deepest(mask) {
  const depths = Float32Array.from(mask, (value) => value * GRID);
  for (const sign of [1, -1]) {
    for (let i = sign > 0 ? 0 : mask.length - 1; i >= 0 && i < mask.length; i += sign) {
      if (!mask[i]) continue;
      const straight = Math.min(depths[i - sign], depths[i - sign * GRID]);
      const diagonal = Math.min(depths[i - sign * (GRID - 1)], depths[i - sign * (GRID + 1)]);
      depths[i] = Math.min(depths[i], straight + 1, diagonal + Math.SQRT2);
    }
  }
  const pixel = depths.reduce((best, depth, i) => (depth > depths[best] ? i : best), 0);
  return { pixel, depth: depths[pixel] };
}

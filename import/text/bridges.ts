/** Ties letters, accents and lines into one piece. */
import { distance } from '../../core/geometry/polygon';
import type { Point } from '../../core/geometry/polygon';
import { EM, bar, grown, partsOf, unite } from './figures';
import type { Contours } from './figures';
import type { TextLayout } from './layout';

/** Where a bridge can end, with all its width inside a part. */
interface BridgeEnd {
  readonly places: readonly (Point & { readonly rise: number })[];
  readonly width: number;
}

interface Bridge {
  readonly from: Point;
  readonly to: Point;
  readonly width: number;
  readonly cost: number;
}

/** As a share of the stroke. A bridge that is narrower than the strokes is not taken for one of them. */
const BRIDGE_WIDTH = 0.8;
/** What a bridge's distance from a baseline costs, against its length. Low down, it makes no other letter of two. */
const COST_OF_RISE = 0.3;
const PLACE_SPACING = 0.025 * EM;

/** With the fewest and shortest bridges, as a spanning tree. */
export function joined({ figure, baselines, stroke }: TextLayout): Contours {
  const [first, ...others] = partsOf(figure).map((part) =>
    bridgeEndOf(part, BRIDGE_WIDTH * stroke, baselines),
  );
  const waiting = new Map(others.map((end) => [end, bridgeBetween(first, end)]));
  const bars: Contours[] = [];
  while (waiting.size > 0) {
    const [next, bridge] = [...waiting].reduce((best, other) =>
      other[1].cost < best[1].cost ? other : best,
    );
    waiting.delete(next);
    bars.push(bar(bridge.from, bridge.to, bridge.width));
    for (const [end, known] of waiting) {
      const shorter = bridgeBetween(next, end);
      if (shorter.cost < known.cost) waiting.set(end, shorter);
    }
  }
  return unite([figure, ...bars]);
}

/** A small part, such as a dot, takes a narrower bridge. */
function bridgeEndOf(part: Contours, width: number, baselines: readonly number[]): BridgeEnd {
  const core = width > 1 ? grown(part, -width / 2) : part;
  if (core.length === 0) return bridgeEndOf(part, 0.8 * width, baselines);
  const riseOf = (y: number): number =>
    Math.min(...baselines.map((line) => (line > y - EM / 4 ? Math.abs(line - width / 2 - y) : EM)));
  return { width, places: core.flatMap(placesAlong).map((place) => ({ ...place, rise: riseOf(place.y) })) };
}

function placesAlong(ring: readonly Point[]): Point[] {
  return ring.flatMap((from, i) => {
    const to = ring[(i + 1) % ring.length];
    const steps = Math.ceil(distance(from, to) / PLACE_SPACING);
    return Array.from({ length: steps }, (_, step) => ({
      x: Math.round(from.x + ((to.x - from.x) * step) / steps),
      y: Math.round(from.y + ((to.y - from.y) * step) / steps),
    }));
  });
}

function bridgeBetween(a: BridgeEnd, b: BridgeEnd): Bridge {
  const width = Math.min(a.width, b.width);
  let best: Bridge = { from: a.places[0], to: b.places[0], width, cost: Infinity };
  for (const from of a.places) {
    for (const to of b.places) {
      if (Math.abs(from.x - to.x) >= best.cost) continue;
      const cost = distance(from, to) + (COST_OF_RISE * (from.rise + to.rise)) / 2;
      if (cost < best.cost) best = { from, to, width, cost };
    }
  }
  return best;
}

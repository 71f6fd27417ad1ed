import type { Point, Points } from '../geometry/polygon';
import { Polyline } from '../geometry/polyline';
import { layEdge } from './edge';
import type { EdgePattern, TabSide } from './edge';

/** An edge that joins a corner of the fun piece to the grid. */
export interface Spoke {
  readonly from: Point;
  readonly to: Point;
  /** The side that the checkerboard gives its tab. */
  readonly side: TabSide;
}

export type SpokeForm = 'standard' | 'flipped' | 'straight';

export interface LaidSpoke {
  readonly form: SpokeForm;
  readonly line: Points;
}

/** Each cost outweighs eight of the one before it. */
const COSTS = { standard: 0, flipped: 1, straight: 9, blocked: 81 };

/**
 * Lays all spokes together so that none meets an obstacle or another spoke: with the fewest straight,
 * then the fewest flipped. Where nothing is clear, as at a tucked corner, a spoke is straight anyway.
 */
export function laySpokes(
  spokes: readonly Spoke[],
  obstacles: readonly Polyline[],
  pattern: EdgePattern,
): LaidSpoke[] {
  const choices = spokes.map(({ from, to, side }) => [
    new Choice('standard', layEdge(pattern, from, to, side), obstacles),
    new Choice('flipped', layEdge(pattern, from, to, side === 1 ? -1 : 1), obstacles),
    new Choice('straight', layEdge(pattern, from, to, 0), obstacles),
  ]);
  let best: Choice[] = [];
  let bestCost = Infinity;
  const extend = (chosen: Choice[], cost: number): void => {
    if (chosen.length === spokes.length) {
      [best, bestCost] = [chosen, cost];
      return;
    }
    for (const choice of choices[chosen.length]) {
      // Asked first, since it spares most choices the walk along the outline.
      if (cost + COSTS[choice.form] >= bestCost) break;
      const total = cost + choice.cost();
      if (total < bestCost && chosen.every((other) => choice.goesWith(other))) {
        extend([...chosen, choice], total);
      }
    }
  };
  extend([], 0);
  return best;
}

/** One way to lay one spoke. It looks for what is in its way only when asked, and only once. */
class Choice implements LaidSpoke {
  private readonly polyline: Polyline;
  private readonly verdicts = new Map<Choice, boolean>();
  private isClear: boolean | undefined;

  constructor(
    readonly form: SpokeForm,
    readonly line: Points,
    private readonly obstacles: readonly Polyline[],
  ) {
    this.polyline = new Polyline(line);
  }

  cost(): number {
    this.isClear ??= this.obstacles.every((obstacle) => !obstacle.meet(this.line));
    if (this.isClear) return COSTS[this.form];
    return this.form === 'straight' ? COSTS.blocked : Infinity;
  }

  goesWith(other: Choice): boolean {
    if (this.form === 'straight' && other.form === 'straight') return true;
    const verdict = this.verdicts.get(other) ?? !other.polyline.meet(this.line);
    this.verdicts.set(other, verdict);
    return verdict;
  }
}

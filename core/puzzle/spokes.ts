import { decimated } from '../geometry/decimate';
import { SectionedLine } from '../geometry/gaps';
import { vertexIndexOf } from '../geometry/polygon';
import type { Point, Points } from '../geometry/polygon';
import { Polyline } from '../geometry/polyline';
import { layEdge } from './edge';
import type { EdgePattern, TabSide } from './edge';
import { LONGEST_STURDY_OUTLINE, THIN_TOLERANCE, thinSearch } from './thin-limits';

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

/** Each cost outweighs all that the ones before it can add up to. */
const COSTS = { standard: 0, flipped: 1, straight: 9, pinch: 81, blocked: 81 * 37 };
const THIN = thinSearch();

/**
 * Lays all spokes together so that none meets an obstacle or another spoke: with the fewest that leave a
 * neighbour a thin part, then the fewest straight, then the fewest flipped. Where nothing is clear, as at
 * a tucked corner, a spoke is straight anyway.
 */
export function laySpokes(
  spokes: readonly Spoke[],
  obstacles: readonly Polyline[],
  pattern: EdgePattern,
): LaidSpoke[] {
  const ends = spokes.flatMap(({ from, to }) => [from, to]);
  const cuts = obstacles.map((polyline) => ({ polyline, sections: measured(polyline, ends) }));
  const options = spokes.map(({ from, to, side }) => [
    new SpokeOption('standard', layEdge(pattern, from, to, side), cuts),
    new SpokeOption('flipped', layEdge(pattern, from, to, side === 1 ? -1 : 1), cuts),
    new SpokeOption('straight', layEdge(pattern, from, to, 0), cuts),
  ]);
  // What each spoke must cost whatever the others do is left out, or it would defeat the pruning.
  const floors = options.map((forms) =>
    forms.reduce(
      (least, option) => (COSTS[option.form] < least ? Math.min(least, option.cost()) : least),
      Infinity,
    ),
  );
  let best: SpokeOption[] = [];
  let bestCost = Infinity;
  const extend = (chosen: SpokeOption[], cost: number): void => {
    if (chosen.length === spokes.length) {
      [best, bestCost] = [chosen, cost];
      return;
    }
    const base = cost - floors[chosen.length];
    for (const option of options[chosen.length]) {
      // Asked first, since it spares most options the walk along the outline.
      if (base + COSTS[option.form] >= bestCost) break;
      let total = base + option.cost();
      for (let i = 0; i < chosen.length && total < bestCost; i++) total += option.costBeside(chosen[i]);
      if (total < bestCost) extend([...chosen, option], total);
    }
  };
  extend([], 0);
  return best;
}

/** A cut, as it is tested for meeting another and for coming close to it. */
interface Cut {
  readonly polyline: Polyline;
  readonly sections: SectionedLine;
}

/** A dense outline is measured on fewer vertices, among them those where spokes end. */
function measured({ points, kind }: Polyline, ends: readonly Point[]): SectionedLine {
  if (kind === 'open') return new SectionedLine(points, kind, THIN.step);
  const joints = ends.map((end) => vertexIndexOf(points, end)).filter((vertex) => vertex >= 0);
  return new SectionedLine(decimated(points, THIN_TOLERANCE / 2, joints), kind, THIN.step);
}

/** One way to lay one spoke. It looks for what is in its way only when asked, and only once. */
class SpokeOption implements LaidSpoke {
  private readonly costsBeside = new Map<SpokeOption, number>();
  private ownCost: number | undefined;
  private ownCut: Cut | undefined;

  constructor(
    readonly form: SpokeForm,
    readonly line: Points,
    private readonly obstacles: readonly Cut[],
  ) {}

  cost(): number {
    return (this.ownCost ??= this.costAmongObstacles());
  }

  costBeside(other: SpokeOption): number {
    const cost = this.costsBeside.get(other) ?? this.measureCostBeside(other);
    this.costsBeside.set(other, cost);
    return cost;
  }

  private get cut(): Cut {
    const { line } = this;
    return (this.ownCut ??= {
      polyline: new Polyline(line),
      sections: new SectionedLine(line, 'open', THIN.step),
    });
  }

  private costAmongObstacles(): number {
    if (this.obstacles.some(({ polyline }) => polyline.meet(this.line)))
      return this.form === 'straight' ? COSTS.blocked : Infinity;
    return COSTS[this.form] + (this.obstacles.some((cut) => this.pinches(cut)) ? COSTS.pinch : 0);
  }

  private measureCostBeside({ form, cut }: SpokeOption): number {
    if (cut.polyline.meet(this.line)) return this.form === 'straight' && form === 'straight' ? 0 : Infinity;
    return this.pinches(cut) ? COSTS.pinch : 0;
  }

  private pinches({ sections }: Cut): boolean {
    return sections.length <= LONGEST_STURDY_OUTLINE && this.cut.sections.hasGapWith(sections, THIN);
  }
}

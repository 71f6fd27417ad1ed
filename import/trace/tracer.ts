import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import type { Points } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import { faintDoubt, frameDoubt, threadDoubt } from './doubts';
import type { Drawing } from './drawing';
import { Memo } from './memo';
import type { TraceDoubt, TraceNote, TraceWarning } from '../notes';
import { FigureJoiner, silhouetteOf } from './outline/silhouette';
import type { JoinedFigure, Silhouette } from './outline/silhouette';
import { pieceFromSilhouette } from './piece';
import type { PieceShape } from './piece';
import { DEFAULT_MAX_VERTICES } from '../settings';
import type { TraceSettings } from '../settings';
import { withMinWidth } from './sturdy';
import { SubjectFinder } from './subject/subject-finder';
import type { Subject } from './subject/subject-finder';
import { DROPPED_INSIDE, LEAK_CLOSED, holesNote, marksLeftOutNote } from './wording';

export { NoInk } from './subject/subject-finder';

/** One way to read a picture, for the user to choose. */
export interface CandidateOutline {
  /** A few plain words, such as "Without the frame". */
  readonly label: string;
  /** A rough outline for a thumbnail, in the drawing's units. */
  readonly outline: Points;
}

export interface TraceResult {
  /** One, or with `split` one for each drawing, in reading order. */
  readonly shapes: readonly PieceShape[];
  readonly notes: readonly TraceNote[];
  readonly doubt?: TraceDoubt;
  readonly warning?: TraceWarning;
  /**
   * The good readings that differ, the best first, if there are two or more. The setting `candidate` counts them
   * from 1. The list depends only on the drawing, `crop` and `threshold`.
   */
  readonly candidates?: readonly CandidateOutline[];
  /** The one given, or else the one chosen. Absent for a photo's cut-out, which has no threshold and no joining. */
  readonly threshold?: number;
}

/** A share of the ink's longer side: a little more than the width under which a part counts as thin. */
const SLIT_WIDTH = 0.035;

/** Traces one drawing again and again, and redoes only the steps that a changed setting touches. */
export class Tracer {
  private readonly finder: SubjectFinder;
  private readonly steps = {
    joiners: new Memo<readonly FigureJoiner[]>(),
    join: new Memo<readonly JoinedFigure[]>(),
    holes: new Memo<readonly Silhouette[]>(),
    fit: new Memo<readonly (PieceShape | undefined)[]>(),
  };

  constructor(drawing: Drawing) {
    this.finder = new SubjectFinder(drawing);
  }

  /** Throws a `Refusal` if there is no outline, which is a `NoInk` if the drawing is empty. */
  trace(settings: TraceSettings = {}): TraceResult {
    const { steps } = this;
    const { maxVertices = DEFAULT_MAX_VERTICES, minWidth, drop = [] } = settings;
    const subject = this.finder.find(settings);
    const { figures, reaches } = subject;
    const slit = settings.holes === 'open' ? SLIT_WIDTH : undefined;
    const joiners = steps.joiners.get([figures], () => figures.map((figure) => new FigureJoiner(figure)));
    const joined = steps.join.get([joiners, reaches.join()], () =>
      joiners.map((joiner, i) => joiner.join(reaches[i])),
    );
    const silhouettes = steps.holes.get([joined, slit], () =>
      joined.map((figure) => silhouetteOf(figure, slit)),
    );
    const fitted = steps.fit.get([silhouettes, maxVertices], () => fitEach(silhouettes, maxVertices));
    const traced = fitted.filter((shape) => shape !== undefined);
    const { shapes, notes: thinNotes } = withMinWidth(traced, { minWidth, maxVertices });

    const notes = [...subject.notes, ...thinNotes];
    if (shapes.length < fitted.length) notes.push(marksLeftOutNote(fitted.length - shapes.length));
    if (joined.some(({ hadLeak }) => hadLeak)) notes.push(LEAK_CLOSED);
    const filledHoles = silhouettes.reduce((sum, silhouette) => sum + silhouette.filledHoles, 0);
    if (filledHoles > 0) notes.push(holesNote(filledHoles));
    if (!slit && shapes.some(({ points }) => drop.some(({ x, y }) => pointInPolygon(points, x, y))))
      notes.push(DROPPED_INSIDE);
    const doubt = subject.doubt ?? judge(traced, subject, settings);
    return { shapes, notes, doubt, warning: doubt, threshold: subject.threshold };
  }
}

/** Of several, one that can be no piece is left out. */
function fitEach(silhouettes: readonly Silhouette[], maxVertices: number): (PieceShape | undefined)[] {
  const refusals: Refusal[] = [];
  const shapes = silhouettes.map((silhouette) => {
    try {
      return pieceFromSilhouette(silhouette, maxVertices);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      return undefined;
    }
  });
  if (refusals.length === shapes.length) throw refusals[0];
  return shapes;
}

function judge(
  shapes: readonly PieceShape[],
  { figures, survey }: Subject,
  { keep = [], threshold }: TraceSettings,
): TraceDoubt | undefined {
  if (figures.length === 1) {
    const [{ points }] = shapes;
    const faint = threshold === undefined ? faintDoubt(survey) : undefined;
    return (
      threadDoubt(points) ?? faint ?? (keep.length > 0 ? undefined : frameDoubt(points, figures[0], survey))
    );
  }
  const doubts = shapes.map(({ points }) => threadDoubt(points));
  const index = doubts.findIndex((doubt) => doubt !== undefined);
  const doubt = doubts[index];
  return doubt && { ...doubt, message: `Piece ${index + 1}: ${doubt.message}` };
}

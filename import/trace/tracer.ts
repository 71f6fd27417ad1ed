import { pointInPolygon } from '../../core/geometry/point-in-polygon';
import { boundingBox, longerSide, signedArea } from '../../core/geometry/polygon';
import type { Points } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import type { TraceNote, TraceWarning } from '../notes';
import { DEFAULT_JOIN, DEFAULT_MAX_VERTICES } from '../settings';
import type { TraceSettings } from '../settings';
import { boxAround } from './bitmap/boxes';
import { boxToDrawing, toDrawing } from './drawing';
import type { Drawing } from './drawing';
import { Memo } from './memo';
import { DROPPED_INSIDE, THREAD, holesNote, marksLeftOutNote } from './messages';
import { silhouetteOf } from './outline/silhouette';
import type { Silhouette } from './outline/silhouette';
import { pieceFromSilhouette } from './piece';
import type { PieceShape } from './piece';
import { withMinWidth } from './sturdy';
import type { Candidate } from './subject/candidates';
import { SubjectFinder } from './subject/subject-finder';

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
  readonly warning?: TraceWarning;
  /**
   * The good readings that differ, the best first, if there are two or more. The setting `candidate` counts them
   * from 1. The list depends only on the drawing and `crop`.
   */
  readonly candidates?: readonly CandidateOutline[];
  /** The one given, or else the one chosen. Absent for a photo's cut-out, which has no threshold and no joining. */
  readonly threshold?: number;
}

/** A thread is on average narrower than this share of its length. */
const THREAD_WIDTH = 0.022;
const THUMBNAIL_VERTICES = 100;

/** Traces one drawing again and again, and redoes only the steps that a changed setting touches. */
export class Tracer {
  private readonly finder: SubjectFinder;
  private readonly steps = {
    join: new Memo<readonly Silhouette[]>(),
    fit: new Memo<readonly (PieceShape | undefined)[]>(),
    thumbnails: new Memo<readonly CandidateOutline[] | undefined>(),
  };

  constructor(drawing: Drawing) {
    this.finder = new SubjectFinder(drawing);
  }

  /** Throws a `Refusal` if there is no outline, which is a `NoInk` if the drawing is empty. */
  trace(settings: TraceSettings = {}): TraceResult {
    const { steps } = this;
    const { maxVertices = DEFAULT_MAX_VERTICES, minWidth, drop = [] } = settings;
    const subject = this.finder.find(settings);
    const { figures, reaches, candidates } = subject;
    const opensHoles = settings.holes === 'open';
    const silhouettes = steps.join.get([figures, reaches.join(), opensHoles], () =>
      figures.map((figure, i) => silhouetteOf(figure, reaches[i], opensHoles)),
    );
    const fitted = steps.fit.get([silhouettes, maxVertices], () => fitEach(silhouettes, maxVertices));
    const traced = fitted.filter((shape) => shape !== undefined);
    const { shapes, notes: thinNotes } = withMinWidth(traced, { minWidth, maxVertices });

    const notes = [...subject.notes, ...thinNotes];
    if (shapes.length < fitted.length) notes.push(marksLeftOutNote(fitted.length - shapes.length));
    const filledHoles = silhouettes.reduce((sum, silhouette) => sum + silhouette.filledHoles, 0);
    if (opensHoles && filledHoles > 0) notes.push(holesNote(filledHoles));
    if (shapes.some(({ points }) => drop.some(({ x, y }) => pointInPolygon(points, x, y))))
      notes.push(DROPPED_INSIDE);
    return {
      shapes,
      notes,
      warning: threadWarning(traced) ?? subject.warning,
      threshold: subject.threshold,
      candidates: steps.thumbnails.get([candidates], () =>
        candidates.length > 1 ? candidates.map(thumbnailOf) : undefined,
      ),
    };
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

function thumbnailOf({ label, figure }: Candidate): CandidateOutline {
  if (figure.parts.length === 0) return { label, outline: new Float64Array() };
  const size = longerSide(boxToDrawing(figure.rendering, boxAround(figure.parts)));
  const { outlineWith } = silhouetteOf(figure, (size * DEFAULT_JOIN) / 100, false);
  return { label, outline: toDrawing(figure.rendering, outlineWith(THUMBNAIL_VERTICES)) };
}

function threadWarning(shapes: readonly PieceShape[]): TraceWarning | undefined {
  const index = shapes.findIndex(({ points }) => {
    let perimeter = 0;
    for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2)
      perimeter += Math.hypot(points[to] - points[from], points[to + 1] - points[from + 1]);
    return (2 * signedArea(points)) / perimeter < THREAD_WIDTH * longerSide(boundingBox(points));
  });
  if (index < 0) return undefined;
  return shapes.length > 1 ? { ...THREAD, message: `Piece ${index + 1}: ${THREAD.message}` } : THREAD;
}

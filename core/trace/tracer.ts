import type { Drawing } from './drawing';
import type { TraceDoubt, TraceNote } from './notes';
import { pieceFromSilhouette } from './piece';
import type { PieceShape } from './piece';
import type { TraceSettings } from './settings';
import { findSilhouette } from './silhouette';

export { NoInk } from './silhouette';

export interface TraceResult {
  /** One, or with `split` one for each drawing, in reading order. */
  readonly shapes: readonly PieceShape[];
  readonly notes: readonly TraceNote[];
  readonly doubt?: TraceDoubt;
  /** The one given, or else the one chosen. Absent for a photo's cut-out, which has no threshold and no joining. */
  readonly threshold?: number;
}

/** Traces one drawing again and again, as its settings change. */
export class Tracer {
  constructor(private readonly drawing: Drawing) {}

  /** Throws a `Refusal` if there is no outline, which is a `NoInk` if the drawing is empty. */
  trace(settings: TraceSettings = {}): TraceResult {
    const silhouette = findSilhouette(this.drawing, settings);
    return {
      shapes: [pieceFromSilhouette(silhouette, settings.maxVertices)],
      notes: silhouette.notes.map((message) => ({ message, remedies: [] })),
      threshold: silhouette.threshold,
    };
  }
}

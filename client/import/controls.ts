import { vertexCount } from '../../core/geometry/polygon';
import { Refusal } from '../../core/refusal';
import type { ImportResult } from '../../import/jobs';
import type { TraceSettings } from '../../import/settings';
import type { PieceShape } from '../../import/trace/piece';
import type { TraceState } from '../../pages/preview/import/messages';
import type { DrawingWorker } from './drawing-worker';

const fullDetails = new WeakMap<DrawingWorker, number>();

/** Which controls suit a drawing with these settings, and where they stand until the user moves them. */
export async function controlsFor(
  drawing: DrawingWorker,
  settings: TraceSettings,
  part: number | undefined,
): Promise<Omit<TraceState, 'settings'>> {
  const tracePlainly = (): Promise<ImportResult> =>
    drawing.trace({ split: settings.split, font: settings.font });
  // A changed drawing may not suit the old settings, and the controls are needed to change them.
  const { offered, candidates, threshold, defaults } = await drawing.trace(settings).catch(tracePlainly);
  // A list or a text has a number of vertices of its own, to which Detail must be able to return.
  if (!offered.includes('crop') && !fullDetails.has(drawing))
    fullDetails.set(drawing, vertexCount(shapeOf(await tracePlainly(), part).points));
  // A photo's cut-out has no threshold, and no parts to join.
  const isPhoto = offered.includes('threshold') && threshold === undefined;
  return {
    offered: offered.filter((name) => !isPhoto || (name !== 'threshold' && name !== 'join')),
    candidates,
    defaults: { ...defaults, threshold, maxVertices: fullDetails.get(drawing) },
  };
}

/** `part` is which ring of a split list a template was made from. */
export function shapeOf({ pieces }: ImportResult, part = 0): PieceShape {
  const piece = pieces.at(part);
  if (!piece) throw new Refusal('The list no longer has this ring.');
  return piece.shape;
}

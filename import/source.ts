import type { Box } from '../core/geometry/polygon';
import type { PagePicture } from './jobs';
import type { TraceNote } from './notes';
import type { TraceSettings } from './settings';
import type { Drawing } from './trace/drawing';
import { Tracer } from './trace/tracer';
import type { TraceResult } from './trace/tracer';

type PictureMaker = () => PagePicture | Promise<PagePicture>;

/** What an importer makes of a file. The file is read once, and can be traced many times. */
export interface ImportSource {
  /** Throws a `Refusal` if there is no outline. */
  trace(settings: TraceSettings): TraceResult;
  /** What to show behind the piece. The picture fills the box, which is in the piece's units. */
  readonly backdrop?: { readonly box: Box; readonly picture: PictureMaker };
  /** What was left out of the file or assumed about it. These are added to every result. */
  readonly notes?: readonly string[];
  /** Like the notes, but for what may have changed the outline. */
  readonly warnings?: readonly string[];
  /** The title and author that the file itself gives. */
  readonly title?: string;
  readonly author?: string;
}

export function drawingSource(drawing: Drawing, picture: PictureMaker): ImportSource {
  const tracer = new Tracer(drawing);
  return { backdrop: { box: drawing.box, picture }, trace: (settings) => tracer.trace(settings) };
}

/** A note that no setting would change. */
export function plainNote(message: string): TraceNote {
  return { message, remedies: [] };
}

import type { Box } from '../core/geometry/polygon';
import { Refusal } from '../core/refusal';
import type { Drawing } from './trace/drawing';
import type { TraceNote } from './notes';
import type { TraceSettings } from './settings';
import { NoInk, Tracer } from './trace/tracer';
import type { TraceResult } from './trace/tracer';
import type { PagePicture } from './jobs';

/** What an importer makes of a file. It is read once, and can be traced again and again. */
export interface ImportSource {
  /** Throws a `Refusal` if there is no outline. */
  trace(settings: TraceSettings): TraceResult;
  /** What to show behind the piece. The picture fills the box, which is in the piece's units. */
  readonly backdrop?: { readonly box: Box; picture(): PagePicture | Promise<PagePicture> };
  /** Those that the file itself gives. */
  readonly title?: string;
  readonly author?: string;
}

/** `omissions` tell the user what the file holds that the drawing does not show. */
export function drawingSource(
  drawing: Drawing,
  omissions: readonly string[],
  picture: () => PagePicture | Promise<PagePicture>,
): ImportSource {
  const tracer = new Tracer(drawing);
  return {
    backdrop: { box: drawing.box, picture },
    trace: (settings) => {
      try {
        const result = tracer.trace(settings);
        return { ...result, notes: [...omissions.map(plainNote), ...result.notes] };
      } catch (error) {
        if (!(error instanceof NoInk) || omissions.length === 0) throw error;
        throw new Refusal(['There is nothing to trace.', ...omissions].join(' '));
      }
    },
  };
}

/** One that no setting would change. */
export function plainNote(message: string): TraceNote {
  return { message, remedies: [] };
}

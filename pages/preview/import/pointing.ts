/** How a box and a brush change the settings of a trace. Places are in the drawing's units. */
import { distance } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import type { TraceSettings } from '../../../import/settings';
import { contains } from '../../canvas/viewport';

export type MarkKind = 'keep' | 'drop';

export const NO_POINTING: TraceSettings = { crop: undefined, keep: undefined, drop: undefined };

/** Marks outside the new box are removed. */
export function withBox(settings: TraceSettings, crop: Box): TraceSettings {
  return { ...withMarks(settings, (point) => contains(crop, point)), crop };
}

/** A stroke replaces the marks that it overlaps. `radius` is a mark's. */
export function withStroke(
  settings: TraceSettings,
  kind: MarkKind,
  stroke: readonly Point[],
  radius: number,
): TraceSettings {
  const rest = withoutMarksNear(settings, stroke, 2 * radius);
  return stroke.length > 0 ? { ...rest, [kind]: [...(rest[kind] ?? []), ...stroke] } : rest;
}

export function withoutMarksNear(
  settings: TraceSettings,
  places: readonly Point[],
  radius: number,
): TraceSettings {
  return withMarks(settings, (point) => places.every((place) => distance(point, place) > radius));
}

export function isPointed({ crop, keep, drop }: TraceSettings): boolean {
  return (crop ?? keep ?? drop) !== undefined;
}

/** An empty list is left out, so that the settings are those of a trace without marks. */
function withMarks(settings: TraceSettings, stays: (point: Point) => boolean): TraceSettings {
  const [keep, drop] = [settings.keep, settings.drop].map((points) =>
    points?.some(stays) ? points.filter(stays) : undefined,
  );
  return { ...settings, keep, drop };
}

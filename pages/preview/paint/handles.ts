/** What tools offer the pointer to take hold of. */
import { vertexAt } from '../../../core/geometry/polygon';
import type { Box, Point } from '../../../core/geometry/polygon';
import type { EditorState } from '../model/editor-state';
import { handleAt } from '../model/handles';
import type { HandleHit } from '../model/handles';
import type { Painter } from '../model/interaction';
import { paintGuides } from './marks';

/** In pixels. */
export const HANDLE_RADIUS = { plain: 2.75, corner: 4, selected: 4.5, midpoint: 2.5, halo: 8 };

/** The selected vertices and the one in hand, and with `all` the others and the corners' labels. */
export function paintHandles(painter: Painter, state: EditorState, all: boolean): void {
  const { layer, theme } = painter;
  const { handles, selection, outline, active, guides } = state;
  if (active !== undefined && guides) paintGuides(painter, vertexAt(outline.points, active), guides);
  if (all) {
    painter.showLabels(handles.labels);
    for (const handle of handles.vertices.filter(({ vertex }) => !selection.has(vertex))) {
      layer.circles([handle], HANDLE_RADIUS[outline.corners?.includes(handle.vertex) ? 'corner' : 'plain']);
      // One by one, since a single path of many circles is slow to fill.
      layer.finish({ fill: theme.handle, stroke: theme.outline, width: 1.25 });
    }
  }
  layer.circles(
    handles.vertices.filter(({ vertex }) => selection.has(vertex)),
    HANDLE_RADIUS.selected,
  );
  layer.finish({ fill: theme.selection, stroke: theme.handle, width: 1.5 });

  const hit = all ? hovered(painter, state) : undefined;
  const litVertex = active ?? (hit?.kind === 'vertex' ? hit.handle.vertex : undefined);
  const lit = handles.vertices.find(({ vertex }) => vertex === litVertex);
  if (!lit) return;
  layer.circles([lit], HANDLE_RADIUS.halo);
  layer.finish({ stroke: theme.selection, width: 2, alpha: 0.7 });
  painter.showReading(lit);
}

export function paintMidpoints(painter: Painter, state: EditorState): void {
  const { layer, theme, pointer, isDragging } = painter;
  if (!pointer || isDragging) return;
  layer.circles(state.handles.midpoints, HANDLE_RADIUS.midpoint);
  layer.finish({ fill: theme.piece, stroke: theme.outline });

  const hit = hovered(painter, state);
  if (hit?.kind !== 'midpoint') return;
  const { x, y } = hit.handle;
  layer.circles([hit.handle], 6.5);
  layer.finish({ fill: theme.selection });
  layer.trace(Float64Array.of(x - 3, y, x + 3, y));
  layer.trace(Float64Array.of(x, y - 3, x, y + 3));
  layer.finish({ stroke: theme.handle, width: 1.5 });
}

export function paintMarquee({ layer, theme }: Painter, { left, top, right, bottom }: Box): void {
  for (const paint of [{ fill: theme.selection, alpha: 0.15 }, { stroke: theme.selection }]) {
    layer.context.rect(left, top, right - left, bottom - top);
    layer.finish(paint);
  }
}

/** A box on the screen, with a square at each of the places by which it is scaled. */
export function paintFrame({ layer, theme }: Painter, box: Box, handles: readonly Point[]): void {
  layer.context.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  layer.finish({ stroke: theme.selection, width: 1.5 });
  for (const { x, y } of handles) layer.context.rect(x - 4, y - 4, 8, 8);
  layer.finish({ fill: theme.handle, stroke: theme.selection, width: 1.5 });
}

function hovered({ pointer, isDragging }: Painter, { handles }: EditorState): HandleHit | undefined {
  return pointer && !isDragging ? handleAt(handles, pointer) : undefined;
}

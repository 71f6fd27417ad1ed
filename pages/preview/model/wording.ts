/** What the page says of a session, to the eye and to a screen reader. */
import type { SnapshotProblem } from '../../../core/check/snapshot';
import { plural } from '../../../core/check/words';
import { vertexAt, vertexCount } from '../../../core/geometry/polygon';
import { UNCHANGED } from '../../../core/puzzle/normalize';
import type { Outline, Scene } from '../../../core/puzzle/scene';
import { CORNER_NAMES } from '../../../core/template/corners';
import { formatNumber } from '../../../core/template/number';
import { FITTED } from '../../canvas/viewport';
import type { Session } from './session';

/** What stands in front of the picture, or in its place. */
export type Notice =
  | { readonly kind: 'empty' }
  | { readonly kind: 'message'; readonly text: string }
  | { readonly kind: 'obstacle'; readonly problem: SnapshotProblem };

export function noticeOf({ editor: { text }, editsText }: Session): Notice | undefined {
  if (text === undefined) return { kind: 'message', text: 'Reading the template…' };
  if (typeof text === 'string') return { kind: 'message', text };
  if (!editsText) return undefined;
  if (text.blank) return { kind: 'empty' };
  return text.obstacle ? { kind: 'obstacle', problem: text.obstacle } : undefined;
}

/** "7: 0.25, 1", as in the row. */
export function vertexReading({ points }: Outline, vertex: number, ids: Float64Array): string {
  const { x, y } = vertexAt(points, vertex);
  // While a vertex is being inserted, the ids are yet to be renumbered.
  const id = ids.length === vertexCount(points) ? ids[vertex] : vertex + 1;
  return `${id}: ${formatNumber(x)}, ${formatNumber(y)}`;
}

export function describeSelection({ editor: { snapshot }, state, showsSelection }: Session): string {
  if (!state || !snapshot || !showsSelection) return '';
  const { selection, outline, active } = state;
  // During a drag the tooltip says it, and a screen reader is spared every step.
  if (selection.size === 0 || active !== undefined) return '';
  if (selection.size > 1) return `${selection.size} vertices selected`;
  const [vertex] = selection;
  const corner = CORNER_NAMES.find((_, slot) => outline.corners?.[slot] === vertex);
  return `Vertex ${vertexReading(outline, vertex, snapshot.ids)}${corner ? ` (${corner})` : ''}`;
}

/** Why the picture is not quite the text as written. */
export function remarkOn({ editor, stage }: Session): string {
  if (!stage.view || !stage.scene || !editor.isLive) return '';
  const guess = editor.snapshot?.guess;
  if (guess) return `The point on line ${guess.line + 1} is a guess`;
  if (!editor.outline?.corners) return 'Shown alone, for want of four valid corners';
  const { symmetry } = stage.transform;
  return symmetry === UNCHANGED ? '' : `Shown ${symmetry.description}`;
}

/** What is on screen, but in no exported board. */
export function omittedFromExport({ interactions, camera, backdrop, stage }: Session): string[] {
  return [
    ...interactions.map(({ description }) => description?.omittedFromExport),
    camera.zoom === FITTED.zoom ? undefined : 'the zoom',
    backdrop && stage.view !== 'puzzle' ? 'the picture behind the piece' : undefined,
  ].filter((what) => what !== undefined);
}

/** The picture's text alternative. */
export function describePicture(session: Session): string {
  const { editor, stage, interactions } = session;
  const { snapshot } = editor;
  const description = interactions[0].description?.picture;
  if (description) return description;
  if (!editor.outline || !snapshot || !stage.scene) return 'Nothing is drawn.';
  if (!editor.isLive) return 'The last outline that could be drawn.';
  const { points, corners, crossings } = editor.outline;
  const vertices = plural(vertexCount(points), 'vertex', 'vertices');
  const sentences = [
    `${snapshot.title ?? 'Untitled'}, a piece of ${vertices}, ${settingOf(stage.scene)}`,
    corners &&
      `Corners: ${corners.map((vertex, slot) => `${CORNER_NAMES[slot]} ${snapshot.ids[vertex]}`).join(', ')}`,
    crossings.length > 0 && `The outline meets itself in ${plural(vertexCount(crossings), 'place')}`,
    remarkOn(session),
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

function settingOf({ view, width, height }: Scene): string {
  if (view === 'puzzle') return `in a puzzle of ${width} by ${height}`;
  return view === 'piece' ? 'alone' : 'among its eight neighbours';
}

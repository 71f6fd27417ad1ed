import type { Point } from '../../../core/geometry/polygon';
import type { MirrorAxis } from '../../../core/geometry/symmetry';
import { arrowSteps } from '../../canvas/input';
import type { KeyPress } from '../../canvas/input';
import { FITTED, ZOOM_PER_STEP } from '../../canvas/viewport';
import { ARROW_KEYS } from './keys';
import type { KeyBinding } from './keys';
import type { Session } from './session';

/** A change to how the piece is shown or handled, which leaves the text alone. */
export interface ViewAction extends Pick<KeyBinding, 'does' | 'how' | 'keys'> {
  readonly button?: { readonly place: 'toolbox' | 'zoom'; readonly icon: string };
  /** Makes its button a toggle. */
  readonly isOn?: (session: Session) => boolean;
  readonly run: (session: Session, key?: KeyPress) => void;
}

/** The toolbar's buttons, the keys and their help follow from this list. */
export const VIEW_ACTIONS: readonly ViewAction[] = [
  {
    does: 'Mirror left and right',
    how: 'M',
    keys: ['m'],
    button: { place: 'toolbox', icon: 'M8 1.5v1.5M8 5v2M8 9v2M8 13v1.5M5.5 4v8h-4zM10.5 4v8h4z' },
    isOn: ({ mirrored }) => mirrored === 'x',
    run: (session, key) => toggleMirror(session, key?.shift ? 'y' : 'x'),
  },
  {
    does: 'Mirror top and bottom',
    how: 'Shift+M',
    button: { place: 'toolbox', icon: 'M1.5 8H3M5 8h2M9 8h2M13 8h1.5M4 5.5h8v-4zM4 10.5h8v4z' },
    isOn: ({ mirrored }) => mirrored === 'y',
    run: (session) => toggleMirror(session, 'y'),
  },
  {
    does: 'Snap to the grid and to vertices',
    how: 'G',
    keys: ['g'],
    button: {
      place: 'toolbox',
      icon: 'M2.5 2.5h3.5V8a2 2 0 0 0 4 0V2.5h3.5V8a5.5 5.5 0 0 1-11 0zM2.5 5.5H6M10 5.5h3.5',
    },
    isOn: ({ snapping }) => snapping,
    run: (session) => (session.snapping = !session.snapping),
  },
  {
    does: 'Zoom out',
    how: 'Wheel, or −',
    keys: ['-'],
    button: { place: 'zoom', icon: 'M3 8.5h11' },
    run: (session, key) => zoom(session, 1 / ZOOM_PER_STEP, key && selectedPlace(session)),
  },
  {
    does: 'Zoom in',
    how: 'Wheel, or +',
    keys: ['+', '='],
    button: { place: 'zoom', icon: 'M3 8.5h11M8.5 3v11' },
    run: (session, key) => zoom(session, ZOOM_PER_STEP, key && selectedPlace(session)),
  },
  {
    does: 'Zoom to fit',
    how: '0',
    keys: ['0'],
    button: { place: 'zoom', icon: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10' },
    run: (session) => (session.camera = FITTED),
  },
  {
    does: 'Pan',
    how: 'Middle button, or Ctrl+arrows',
    keys: ARROW_KEYS.flatMap((arrow) => [arrow, `Ctrl+${arrow}`]),
    run: (session, key) => {
      const steps = key && arrowSteps({ name: key.name });
      if (steps) session.camera = session.viewport.stepped(steps);
    },
  },
];

/** The picture holds still under a gesture. */
export function zoom(session: Session, factor: number, anchor?: Point): void {
  if (!session.editor.proposal) session.camera = session.viewport.zoomed(factor, anchor);
}

function toggleMirror(session: Session, coordinate: MirrorAxis): void {
  session.mirrored = session.mirrored === coordinate ? undefined : coordinate;
}

/** Where the keyboard is at work, which is what its zoom should close in on. */
function selectedPlace({ state, showsSelection }: Session): Point | undefined {
  if (!state || !showsSelection) return undefined;
  return state.handles.vertices.findLast(({ vertex }) => state.selection.has(vertex));
}

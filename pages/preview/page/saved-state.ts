import type { Box, Point } from '../../../core/geometry/polygon';
import type { ViewSettings } from '../messages';
import type { Session } from '../model/session';
import type { Camera } from '../model/viewport';
import type { Pictures } from './pictures';

/** What outlasts a reload of the window. Pictures are kept by their URIs, and read again. */
export interface SavedState {
  readonly settings: ViewSettings;
  readonly snapping: boolean;
  readonly camera: Camera;
  readonly pen?: { readonly points: readonly Point[]; readonly sheet: Box };
  readonly puzzlePicture?: string;
  readonly backdrop?: { readonly uri: string; readonly box: Box };
  readonly backdropOpacity: number;
}

export function stateOf(session: Session, pictures: Pictures): SavedState {
  const { settings, snapping, camera, pen, sheet, backdrop } = session;
  const backdropUri = pictures.backdrop?.uri;
  return {
    settings,
    snapping,
    camera,
    pen: pen && { points: pen.points, sheet },
    puzzlePicture: pictures.puzzle?.uri ?? undefined,
    backdrop: backdrop && backdropUri ? { uri: backdropUri, box: backdrop.box } : undefined,
    backdropOpacity: pictures.backdropOpacity,
  };
}

/** All but the pictures themselves, which the host must send. */
export function restore(state: SavedState, session: Session, pictures: Pictures): void {
  if (state.pen) session.takePen(state.pen.points, state.pen.sheet);
  session.settings = state.settings;
  session.snapping = state.snapping;
  session.camera = state.camera;
  pictures.backdropOpacity = state.backdropOpacity;
}

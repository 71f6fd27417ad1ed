import type { MirrorAxis } from '../../../core/geometry/symmetry';
import type { Camera } from '../../canvas/viewport';
import type { ViewSettings } from '../messages';
import type { Session } from '../model/session';
import type { SavedPictures } from './picture-loader';

/** What outlasts a reload of the window. */
export interface PreviewState extends SavedPictures {
  readonly version: 1;
  readonly settings: Pick<ViewSettings, 'view' | 'grid'>;
  readonly snapping: boolean;
  readonly mirrored?: MirrorAxis;
  readonly showsTrueSize?: boolean;
  readonly camera: Camera;
  /** The ids of the tools that are picked, the active one last. */
  readonly picked: readonly string[];
  /** Each tool's own, by its id. */
  readonly tools: Readonly<Record<string, unknown>>;
}

/** As release 0.1.0 wrote it. */
interface UnversionedState extends Omit<PreviewState, 'version' | 'picked' | 'tools'> {
  readonly pen?: unknown;
}

export type StoredState = PreviewState | UnversionedState;

export function stateOf(
  { settings, snapping, mirrored, showsTrueSize, camera, tools }: Session,
  pictures: SavedPictures,
): PreviewState {
  const work = Object.fromEntries(tools.all.map((tool) => [tool.id, tool.save?.()]));
  const { view, grid } = settings;
  return {
    version: 1,
    settings: { view, grid },
    snapping,
    mirrored,
    showsTrueSize,
    camera,
    picked: tools.ids,
    tools: work,
    ...pictures,
  };
}

/** All but the pictures, which the host must send. */
export function restore(stored: StoredState, session: Session): void {
  const {
    settings,
    snapping,
    mirrored,
    showsTrueSize = false,
    camera,
    picked,
    tools,
  } = 'version' in stored ? stored : upgraded(stored);
  Object.assign(session, { settings, snapping, mirrored, showsTrueSize, camera });
  for (const tool of session.tools.all) if (tools[tool.id] !== undefined) tool.restore?.(tools[tool.id]);
  session.tools.ids = picked;
}

function upgraded({ pen, ...rest }: UnversionedState): PreviewState {
  return { ...rest, version: 1, picked: pen ? ['pen'] : [], tools: { pen } };
}

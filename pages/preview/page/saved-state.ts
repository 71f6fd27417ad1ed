/** What outlasts a reload of the window. */
import * as v from 'valibot';
import { DEFAULT_GRID, DEFAULT_VIEW, isGrid, VIEWS } from '../../../core/puzzle/scene';
import { FITTED } from '../../canvas/viewport';
import type { Session } from '../model/session';
import { STORED_BOX, STORED_NUMBER } from '../model/stored';
import type { Backdrop } from './backdrop';
import type { Plugin } from './plugin';
import type { PuzzlePicture } from './puzzle-picture';

/** A field that is damaged falls back to its default, and the others are kept. */
const STATE = v.object({
  /** Release 0.1.0 wrote none. */
  version: v.optional(v.literal(1)),
  settings: v.fallback(
    v.object({
      view: v.fallback(v.picklist(VIEWS), DEFAULT_VIEW),
      grid: v.fallback(
        v.pipe(v.object({ columns: v.number(), rows: v.number() }), v.check(isGrid)),
        DEFAULT_GRID,
      ),
    }),
    { view: DEFAULT_VIEW, grid: DEFAULT_GRID },
  ),
  snapping: v.fallback(v.boolean(), true),
  mirrored: v.fallback(v.optional(v.picklist(['x', 'y'])), undefined),
  showsTrueSize: v.fallback(v.boolean(), false),
  camera: v.fallback(
    v.object({ zoom: v.pipe(STORED_NUMBER, v.gtValue(0)), x: STORED_NUMBER, y: STORED_NUMBER }),
    FITTED,
  ),
  /** The ids of the active tool and of the plugin whose mode has the pane. */
  picked: v.fallback(v.array(v.string()), []),
  /** What each tool and plugin has saved, by its id. */
  tools: v.fallback(v.record(v.string(), v.unknown()), {}),
  /** Where release 0.1.0 kept the pen's drawing, while the pen was active. */
  pen: v.optional(v.unknown()),
  puzzlePicture: v.fallback(v.optional(v.string()), undefined),
  backdrop: v.fallback(v.optional(v.object({ uri: v.string(), box: STORED_BOX })), undefined),
  backdropOpacity: v.fallback(v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))), undefined),
});

export type PreviewState = v.InferOutput<typeof STATE>;

/** The parts of the page that have something to store. */
export interface StateOwners {
  readonly session: Session;
  readonly plugins: readonly Omit<Plugin, 'rows'>[];
  readonly backdrop: Backdrop;
  readonly puzzlePicture: PuzzlePicture;
}

export function stateOf({ session, plugins, backdrop, puzzlePicture }: StateOwners): PreviewState {
  const { settings, snapping, mirrored, showsTrueSize, camera, enteredMode, backdrop: box } = session;
  const { uri } = backdrop.chosen;
  const entered = plugins.filter(({ mode }) => mode && mode === enteredMode);
  return {
    version: 1,
    settings,
    snapping,
    mirrored,
    showsTrueSize,
    camera,
    picked: [session.tool, ...entered].map(({ id }) => id),
    tools: Object.fromEntries([...session.tools, ...plugins].map((owner) => [owner.id, owner.save?.()])),
    puzzlePicture: puzzlePicture.chosen.uri,
    backdrop: uri && box ? { uri, box } : undefined,
    backdropOpacity: backdrop.opacity,
  };
}

/** Does nothing if it is no state of the preview, or one of a later version. */
export function restore(stored: unknown, { session, plugins, backdrop, puzzlePicture }: StateOwners): void {
  const { success, output: state } = v.safeParse(STATE, stored);
  if (!success) return;
  const { settings, snapping, mirrored, showsTrueSize, camera } = state;
  Object.assign(session, { settings, snapping, mirrored, showsTrueSize, camera });

  if (state.puzzlePicture) puzzlePicture.chosen.restore(state.puzzlePicture);
  if (state.backdrop) backdrop.chosen.restore(state.backdrop.uri);
  session.backdrop = state.backdrop?.box ?? session.backdrop;
  backdrop.opacity = state.backdropOpacity ?? backdrop.opacity;

  const { picked, tools }: Pick<PreviewState, 'picked' | 'tools'> = state.pen
    ? { picked: ['pen'], tools: { pen: state.pen } }
    : state;
  for (const owner of [...session.tools, ...plugins]) {
    if (tools[owner.id] !== undefined) owner.restore?.(tools[owner.id]);
  }
  session.tool = session.tools.find(({ id }) => picked.includes(id)) ?? session.tool;
  session.enteredMode = plugins.findLast(({ id, mode }) => mode && picked.includes(id))?.mode;
}

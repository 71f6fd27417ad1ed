/** The bar above the board: the modes, and the controls of the one that is on. */
import { WHOLE_PICTURE } from '../../core/jigsaw/crop';
import { PUZZLE_LIMITS } from '../../core/jigsaw/puzzle-file';
import { button, element, group, iconButton, setHidden, setPressed, setText } from '../dom';
import { randomSeed } from '../game/player';
import type { Player } from '../game/player';
import type { Arranger } from './arranger';
import type { Cropper } from './cropper';
import type { Fields } from './fields';
import type { FromPuzzlePage } from './messages';
import type { PuzzleGame } from './puzzle-game';
import type { PuzzleState } from './puzzle-state';

export const MODES = { arrange: 'Arrange', crop: 'Crop', play: 'Play' } as const;
export type PuzzleMode = keyof typeof MODES;

interface ToolbarHost {
  readonly state: PuzzleState;
  readonly fields: Fields;
  readonly arranger: Arranger;
  readonly cropper: Cropper;
  readonly play: PuzzleGame;
  readonly mode: PuzzleMode;
  readonly post: (message: FromPuzzlePage) => void;
  setMode(mode: PuzzleMode): void;
}

const ICONS = {
  mirror: 'M8 1.5v13M5.5 4v8h-4zM10.5 4v8h4z',
  edit: 'M2.5 13.5l.7-3 8-8 2.3 2.3-8 8zM9.7 4l2.3 2.3',
  remove: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9M6.7 7v4M9.3 7v4',
};

export function toolbar(page: ToolbarHost): HTMLElement {
  const { fields, arranger, state } = page;
  const modes = Object.entries(MODES).map(([mode, label]) => {
    const made = button(label, () => page.setMode(mode as PuzzleMode));
    fields.onRender(() => setPressed(made, page.mode === mode));
    return made;
  });
  const shownIf = (isShown: () => boolean, controls: HTMLElement): HTMLElement => {
    fields.onRender(() => setHidden(controls, !isShown()));
    return controls;
  };
  const hint = element('span', { className: 'hint' });
  fields.onRender(() => {
    const hasPieces = state.puzzle.pieces.length > 0;
    setText(
      hint,
      hasPieces
        ? 'Click a fun piece to move, resize or turn it.'
        : 'Drag a fun piece from below onto the board.',
    );
  });
  return element(
    'header',
    {},
    group('Mode', 'modes', ...modes),
    shownIf(() => page.mode === 'arrange' && !arranger.piece, hint),
    shownIf(() => page.mode === 'arrange' && arranger.piece !== undefined, pieceControls(page)),
    shownIf(() => page.mode === 'crop' && state.puzzle.picture !== undefined, cropControls(page)),
    shownIf(() => page.mode === 'play' && page.play.player !== undefined, gameControls(page)),
  );
}

function pieceControls({ fields, arranger, state, post }: ToolbarHost): HTMLElement {
  const name = element('strong', { role: 'status' });
  fields.onRender(() => setText(name, arranger.piece ? state.nameOf(arranger.piece) : ''));
  return group(
    'Selected piece',
    'controls',
    name,
    fields.number('Size', {
      ...PUZZLE_LIMITS.size,
      step: 0.05,
      get: () => arranger.piece && Number(arranger.piece.size.toFixed(2)),
      set: (size) => arranger.change({ size }),
    }),
    fields.number('Angle', {
      least: -360,
      most: 360,
      step: 5,
      get: () => arranger.piece?.angle,
      set: (angle) => arranger.change({ angle }),
    }),
    iconButton(ICONS.mirror, 'Mirror (M)', () => arranger.mirror()),
    iconButton(ICONS.edit, 'Open its template', () => {
      if (arranger.piece) post({ type: 'openTemplate', path: arranger.piece.template });
    }),
    iconButton(ICONS.remove, 'Remove (Delete)', () => arranger.remove()),
  );
}

function cropControls({ fields, cropper, state }: ToolbarHost): HTMLElement {
  return group(
    'Crop',
    'controls',
    fields.slider('Zoom', {
      ...PUZZLE_LIMITS.zoom,
      step: 0.01,
      get: () => state.puzzle.crop.zoom,
      set: (zoom) => cropper.change({ zoom }),
    }),
    button('Reset', () => state.commit({ ...state.puzzle, crop: WHOLE_PICTURE })),
    element('span', { className: 'hint' }, 'Drag the picture under the board.'),
  );
}

function gameControls({ fields, play }: ToolbarHost): HTMLElement {
  const control = (
    label: string,
    title: string,
    run: (player: Player) => void,
    isOn?: (player: Player) => boolean,
  ): HTMLElement => {
    const made = Object.assign(
      button(label, () => play.player && run(play.player)),
      { title },
    );
    if (isOn) fields.onRender(() => play.player && setPressed(made, isOn(play.player)));
    return made;
  };
  const [progress, timer] = [element('span', { role: 'status' }), element('span', { role: 'timer' })];
  fields.onRender(() => {
    setText(progress, play.player?.progress ?? '');
    setText(timer, play.player?.history.clock.text ?? '');
  });
  return group(
    'Game',
    'controls',
    control('Scatter', 'Start again. Ctrl+Z brings this game back.', (player) => player.restart()),
    control(
      'Turned',
      'Start again with the pieces turned. A click or R turns one.',
      (player) => player.restart(randomSeed(), !player.game.startsTurned),
      ({ game }) => game.startsTurned,
    ),
    control(
      'Faint picture',
      'Show the picture faintly on the board',
      (player) => player.togglePicture(),
      ({ showsPicture }) => showsPicture,
    ),
    control(
      'Border first',
      'Put the inner pieces aside until the border is whole',
      (player) => player.toggleBorderFirst(),
      ({ game }) => game.borderFirst,
    ),
    timer,
    progress,
  );
}

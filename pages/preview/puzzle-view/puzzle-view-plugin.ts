import { GRID_LIMITS } from '../../../core/puzzle/scene';
import { clamp } from '../../canvas/viewport';
import { button, CLOSE_ICON, element, group, iconButton, setHidden, setText } from '../../dom';
import type { ModeHost } from '../model/mode';
import type { ChosenPicture } from '../page/chosen-picture';
import { controlGroup } from '../page/controls';
import type { Part } from '../page/controls';
import type { Plugin, PluginHost } from '../page/plugin';
import { PlayMode } from './play-mode';

/** The Puzzle view's controls, and its game. */
export class PuzzleViewPlugin implements Plugin {
  readonly id = 'play';
  readonly mode: PlayMode;
  readonly rows: readonly Part[];

  constructor({ session, puzzlePicture, control }: PluginHost) {
    const mode = (this.mode = new PlayMode(session, () => puzzlePicture.picture));
    const grid = controlGroup('Grid', 'field', [
      gridInput(session, 'columns', 'Columns'),
      gridInput(session, 'rows', 'Rows'),
    ]);
    grid.element.lastChild?.before('×');
    grid.element.prepend('Grid');
    const isPlaying = (): boolean => session.mode === mode;
    const parts = [
      grid,
      pictureChooser(puzzlePicture.chosen),
      control({
        kind: 'button',
        label: 'Play',
        primary: true,
        run: () => session.enter(mode),
        isEnabled: () => mode.isAvailable,
        isShown: () => !isPlaying(),
      }),
      control({ kind: 'button', label: 'Stop', run: () => session.leave(), isShown: isPlaying }),
      control({
        kind: 'button',
        label: 'Make a Puzzle…',
        title: 'Start a puzzle file with this piece, to add more pieces and give away',
        run: () => session.post({ type: 'newPuzzle' }),
        isShown: () => !isPlaying(),
      }),
    ];
    this.rows = [controlGroup('Puzzle', 'options', parts, () => session.stage.view === 'puzzle')];
  }

  save(): unknown {
    return this.mode.play.save();
  }

  restore(saved: unknown): void {
    this.mode.play.restore(saved);
  }
}

function pictureChooser(chosen: ChosenPicture): Part {
  const choose = button('', () => chosen.choose(), 'picture-name');
  choose.title = 'Cut your own picture';
  const reset = iconButton(CLOSE_ICON, 'Use the default picture', () => chosen.remove());
  return {
    element: group('Picture', 'field', choose, reset),
    render() {
      setText(choose, chosen.name ?? 'Picture…');
      setHidden(reset, !chosen.uri);
    },
  };
}

function gridInput(session: ModeHost, side: 'columns' | 'rows', ariaLabel: string): Part {
  const { least, most } = GRID_LIMITS;
  const title = `${ariaLabel}, from ${least} to ${most}`;
  const input = element('input', { type: 'number', min: String(least), max: String(most), ariaLabel, title });
  const apply = (count: number): void => {
    const { grid } = session.settings;
    if (count !== grid[side]) session.show({ grid: { ...grid, [side]: count } });
  };
  // A half-typed number, such as the 1 of 12, is left alone until the field is left.
  input.addEventListener('input', () => {
    if (input.value && input.validity.valid) apply(input.valueAsNumber);
  });
  input.addEventListener('change', () => {
    if (input.value) apply(clamp(Math.round(input.valueAsNumber), least, most));
    input.valueAsNumber = session.settings.grid[side];
  });
  return {
    element: input,
    render() {
      if (document.activeElement !== input) input.valueAsNumber = session.settings.grid[side];
    },
  };
}

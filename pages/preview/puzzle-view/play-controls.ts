import { GREATEST_SEED } from '../../game/player';
import type { Player } from '../../game/player';
import type { Control } from '../model/control';

/** Play's row of the toolbar. There is no player until the puzzle has been cut. */
export function playControls(player: () => Player | undefined): Control[] {
  const startsTurned = (): boolean => player()?.game.startsTurned ?? false;
  return [
    { kind: 'button', label: 'Scatter', title: 'Start again', run: () => player()?.restart() },
    {
      kind: 'number',
      label: 'Seed',
      title: 'The same seed scatters the same way',
      min: 0,
      max: GREATEST_SEED,
      get: () => player()?.game.seed ?? 0,
      set: (seed) => player()?.restart(seed),
    },
    {
      kind: 'button',
      label: 'Turned',
      title: 'Start again with the pieces turned. A click or R turns one.',
      run: () => player()?.restart(player()?.game.seed, !startsTurned()),
      isPressed: startsTurned,
    },
    {
      kind: 'button',
      label: 'Faint picture',
      title: 'Show the picture faintly on the board',
      run: () => player()?.togglePicture(),
      isPressed: () => player()?.showsPicture ?? false,
    },
    {
      kind: 'button',
      label: 'Border first',
      title: 'Put the inner pieces aside until the border is whole',
      run: () => player()?.toggleBorderFirst(),
      isPressed: () => player()?.game.borderFirst ?? false,
    },
    { kind: 'status', role: 'timer', text: () => player()?.history.clock.text ?? '' },
    { kind: 'status', text: () => player()?.progress ?? '' },
  ];
}

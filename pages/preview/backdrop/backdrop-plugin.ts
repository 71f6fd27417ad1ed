import { CLOSE_ICON } from '../../dom';
import { toggleMode } from '../model/mode';
import { controlGroup } from '../page/controls';
import type { Part } from '../page/controls';
import type { Plugin, PluginHost } from '../page/plugin';
import { PlacePictureMode } from './place-picture-mode';

/** The controls of the picture behind the piece. */
export class BackdropPlugin implements Plugin {
  readonly id = 'place-picture';
  readonly mode: PlacePictureMode;
  readonly rows: readonly Part[];

  constructor({ session, backdrop, control }: PluginHost) {
    const mode = (this.mode = new PlacePictureMode(session));
    const opacity = control({
      kind: 'slider',
      label: 'Opacity',
      min: 0,
      max: 1,
      step: 0.05,
      get: () => backdrop.opacity,
      set: (value) => (backdrop.opacity = value),
    });
    const place = control({
      kind: 'button',
      label: mode.label,
      run: () => toggleMode(session, mode),
      isPressed: () => session.mode === mode,
    });
    const remove = control({
      kind: 'button',
      label: 'Remove the picture',
      icon: CLOSE_ICON,
      run: () => {
        if (session.mode === mode) session.leave();
        backdrop.removeChosen();
      },
    });
    // An imported drawing stays where it was traced.
    const placing = controlGroup('Placing', 'field', [place, remove], () => !!backdrop.chosen.uri);
    const isShown = (): boolean => session.backdrop !== undefined && session.stage.view !== 'puzzle';
    this.rows = [controlGroup('Picture behind the piece', 'options', [opacity, placing], isShown)];
  }
}

import { CLOSE_ICON } from '../../dom';
import type { ButtonControl } from '../model/control';
import type { Session } from '../model/session';
import { controlGroup } from './controls';
import type { Part } from './controls';
import type { Pictures } from './pictures';
import type { Toolbar } from './toolbar';

export function backdropButton(session: Session, pictures: Pictures): ButtonControl {
  return {
    kind: 'button',
    label: 'Put a picture behind the piece',
    icon: 'M1.5 2.5h13v11h-13zM1.5 11.5l4-4 3.5 3.5 2-2 3.5 3.5M10.5 5.5h1',
    run: () => session.post({ type: 'choosePicture', use: 'backdrop' }),
    isPressed: () => pictures.backdrop !== undefined,
    isEnabled: () => session.canDraw,
  };
}

/** The controls of the picture behind the piece. */
export function backdropRow(session: Session, pictures: Pictures, toolbar: Toolbar): Part {
  const opacity = toolbar.control({
    kind: 'slider',
    label: 'Opacity',
    min: 0,
    max: 1,
    step: 0.05,
    get: () => pictures.backdropOpacity,
    set: (value) => (pictures.backdropOpacity = value),
  });
  const remove = toolbar.control({
    kind: 'button',
    label: 'Remove the picture',
    icon: CLOSE_ICON,
    run: () => {
      pictures.remove('backdrop');
      session.backdrop = undefined;
    },
  });
  // An imported drawing stays where it was traced.
  const isChosen = (): boolean => Boolean(pictures.backdrop?.uri);
  return controlGroup(
    'Picture behind the piece',
    'options',
    [opacity, controlGroup('Placing', 'field', [...toolbar.toolButtons('backdrop'), remove], isChosen)],
    () => pictures.backdrop !== undefined && session.stage.view !== 'puzzle',
  );
}

import { VIEWS } from '../../../core/puzzle/scene';
import type { View } from '../../../core/puzzle/scene';
import { element } from '../../dom';
import type { ButtonControl, Control } from '../model/control';
import type { InputRouter } from '../model/input-router';
import type { Session } from '../model/session';
import { VIEW_ACTIONS } from '../model/view-actions';
import type { Backdrop } from './backdrop';
import { controlGroup, controlPart } from './controls';
import type { Part, Perform } from './controls';
import { keyHelp } from './key-help';
import type { Plugin } from './plugin';
import { shapeMenu } from './shape-menu';

const VIEW_NAMES: Readonly<Record<View, string>> = {
  piece: 'Piece',
  neighbours: 'Neighbours',
  puzzle: 'Puzzle',
};

/** The bar above the picture, the rows of controls under it, and the toolbox beside the picture. */
export class Toolbar {
  readonly header = element('header');
  readonly toolbox = element('nav', { className: 'toolbox', ariaLabel: 'Toolbox' });
  private readonly parts: readonly Part[];

  constructor(
    session: Session,
    input: InputRouter,
    backdrop: Backdrop,
    plugins: readonly Plugin[],
    perform: Perform,
  ) {
    const partOf = (control: Control): Part => controlPart(control, perform);
    const zoom = controlGroup('Zoom', 'icons', [...viewButtons(session, 'zoom').map(partOf), keyHelp(input)]);
    const interactions = [...session.tools, ...plugins.flatMap(({ mode }) => mode ?? [])];
    const rows = [
      controlGroup('Preview', 'bar', [partOf(viewChoice(session)), zoom]),
      ...plugins.flatMap((plugin) => plugin.rows),
      ...interactions.flatMap((owner) => {
        const parts = owner.controls?.map(partOf);
        const isShown = (): boolean => session.interactions.includes(owner);
        return parts ? controlGroup(`${owner.label} controls`, 'options', parts, isShown) : [];
      }),
    ];
    const boxed = [
      controlGroup('Tools', 'icons', [...toolButtons(session).map(partOf), shapeMenu(session, perform)]),
      controlGroup(
        'Aids',
        'icons',
        [...viewButtons(session, 'toolbox'), backdropButton(session, backdrop)].map(partOf),
      ),
    ];
    this.header.append(...rows.map((row) => row.element));
    this.toolbox.append(...boxed.map((group) => group.element));
    this.parts = [...rows, ...boxed];
  }

  render(): void {
    for (const part of this.parts) part.render();
  }
}

function viewChoice(session: Session): Control {
  const options = VIEWS.map((view): ButtonControl => ({
    kind: 'button',
    label: VIEW_NAMES[view],
    run: () => session.show({ view }),
    isPressed: () => (session.stage.view ?? 'piece') === view,
    isEnabled: () => session.stage.view !== undefined,
  }));
  return { kind: 'choice', label: 'View', options };
}

function toolButtons(session: Session): ButtonControl[] {
  return session.tools.map((tool) => {
    const isPressed = (): boolean => session.tool === tool && !session.mode;
    return {
      kind: 'button',
      label: tool.label,
      title: `${tool.label} (${tool.button.key.toUpperCase()})`,
      icon: tool.button.icon,
      run: () => (isPressed() ? session.leave() : session.pick(tool)),
      isPressed,
      isEnabled: () => session.canDraw,
    };
  });
}

function viewButtons(session: Session, place: 'toolbox' | 'zoom'): ButtonControl[] {
  return VIEW_ACTIONS.filter(({ button }) => button?.place === place).map(
    ({ does, how, button, isOn, run }) => ({
      kind: 'button',
      label: does,
      title: `${does} (${how})`,
      icon: button?.icon,
      run: () => run(session),
      isPressed: isOn && (() => isOn(session)),
    }),
  );
}

function backdropButton(session: Session, backdrop: Backdrop): ButtonControl {
  return {
    kind: 'button',
    label: 'Put a picture behind the piece',
    icon: 'M1.5 2.5h13v11h-13zM1.5 11.5l4-4 3.5 3.5 2-2 3.5 3.5M10.5 5.5h1',
    run: () => backdrop.chosen.choose(),
    isPressed: () => backdrop.picture !== undefined,
    isEnabled: () => session.canDraw,
  };
}

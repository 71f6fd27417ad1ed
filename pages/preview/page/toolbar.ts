import { VIEWS } from '../../../core/puzzle/scene';
import type { View } from '../../../core/puzzle/scene';
import { element } from '../../dom';
import type { ButtonControl, Control } from '../model/control';
import type { InputRouter } from '../model/input-router';
import type { Session } from '../model/session';
import type { Tool, ToolButton } from '../model/tool';
import { VIEW_ACTIONS } from '../model/view-actions';
import { controlGroup, controlPart } from './controls';
import type { Part, Perform } from './controls';
import { keyHelp } from './key-help';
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
  private readonly parts: Part[] = [];
  private readonly toolRows: readonly Part[];

  constructor(
    private readonly session: Session,
    private readonly input: InputRouter,
    private readonly perform: Perform,
  ) {
    const views = VIEWS.map((view): ButtonControl => ({
      kind: 'button',
      label: VIEW_NAMES[view],
      run: () => session.show({ view }),
      isPressed: () => (session.stage.view ?? 'piece') === view,
      isEnabled: () => session.stage.view !== undefined,
    }));
    const zoom = controlGroup('Zoom', 'icons', [...this.actionButtons('zoom'), keyHelp(input)]);
    const viewChoice = this.control({ kind: 'choice', label: 'View', options: views });
    this.add(this.header, controlGroup('Preview', 'bar', [viewChoice, zoom]));
    this.add(
      this.toolbox,
      controlGroup('Tools', 'icons', [...this.toolButtons('toolbox'), shapeMenu(session, perform)]),
    );
    this.add(this.toolbox, controlGroup('Aids', 'icons', this.actionButtons('toolbox')));
    this.toolRows = session.tools.all.flatMap((tool) => {
      const parts = tool.controls?.map((control) => this.control(control));
      const isShown = (): boolean => session.tools.available.includes(tool);
      return parts ? controlGroup(`${tool.id} controls`, 'options', parts, isShown) : [];
    });
    for (const row of this.toolRows) this.add(this.header, row);
  }

  /** Above the tools' own rows. */
  addRow(row: Part): void {
    this.parts.push(row);
    this.header.insertBefore(row.element, this.toolRows[0].element);
  }

  addToToolbox(control: ButtonControl): void {
    this.add(this.toolbox, this.control(control));
  }

  control(control: Control): Part {
    return controlPart(control, this.perform);
  }

  /** The buttons of the tools that ask for this place. */
  toolButtons(place: ToolButton['place']): Part[] {
    return this.session.tools.all
      .filter(({ button }) => button.place === place)
      .flatMap((tool) => this.buttonsOf(tool))
      .map((control) => this.control(control));
  }

  render(): void {
    for (const part of this.parts) part.render();
  }

  private buttonsOf(tool: Tool): ButtonControl[] {
    const { label, button } = tool;
    const isPressed = (): boolean => this.session.tools.active === tool;
    const common = {
      kind: 'button',
      label,
      run: () => this.input.toggle(tool),
      isEnabled: () => tool.isAvailable,
    } as const;
    if (button.place === 'toolbox') {
      return [{ ...common, isPressed, icon: button.icon, title: `${label} (${button.key.toUpperCase()})` }];
    }
    if (button.label === undefined) return [{ ...common, isPressed }];
    return [
      { ...common, primary: true, isShown: () => !isPressed() },
      { ...common, label: button.label, isShown: isPressed },
    ];
  }

  private actionButtons(place: 'toolbox' | 'zoom'): Part[] {
    const { session } = this;
    return VIEW_ACTIONS.filter(({ button }) => button?.place === place).map(
      ({ does, how, button, isOn, run }) =>
        this.control({
          kind: 'button',
          label: does,
          title: `${does} (${how})`,
          icon: button?.icon,
          run: () => run(session),
          isPressed: isOn && (() => isOn(session)),
        }),
    );
  }

  private add(parent: HTMLElement, part: Part): void {
    this.parts.push(part);
    parent.append(part.element);
  }
}
